"""The arcade around the games: its loop, its screens and its class client."""
