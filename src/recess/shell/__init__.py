"""The screens that all games share, and the arcade that holds them."""
