"""A self-hosted server for the party games Secret Hitler and Mafia."""
