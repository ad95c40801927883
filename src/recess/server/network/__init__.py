"""How other machines reach the server: ports, HTTPS and request checks."""
