"""The race, from its starting grid to its finish."""
