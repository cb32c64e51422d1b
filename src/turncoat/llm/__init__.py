"""A language model as a player, behind any endpoint that speaks OpenAI's chat protocol."""
