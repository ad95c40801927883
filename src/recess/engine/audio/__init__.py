"""How a view asks for sounds."""
