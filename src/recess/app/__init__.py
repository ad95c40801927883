"""The arcade round the games: its loop, its screens and its class client."""
