"""What players have stored: versioned, written atomically, and never lost to a second window."""
