"""docs/commands.md lists them."""
