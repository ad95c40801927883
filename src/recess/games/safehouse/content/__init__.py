"""What there is to meet, carry and walk through."""
