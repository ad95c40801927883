"""The screens and dialogs that all games share."""
