"""Boolean Bonanza: slide rows and columns of blocks until a line is True."""
