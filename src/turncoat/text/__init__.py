"""Games in plain English, for language models and terminals."""
