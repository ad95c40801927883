"""The rules of the defence and of the lab. Nothing here draws, sounds or keeps time."""
