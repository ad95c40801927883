"""What the server does, with one module for each subject."""
