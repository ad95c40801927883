"""One folder for each game. They never import each other."""
