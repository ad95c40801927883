"""Electro Defense: a tower defence in which every tower is a load in a real circuit."""
