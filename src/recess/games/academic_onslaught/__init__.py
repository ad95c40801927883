"""Academic Onslaught: catch the work, and dodge the rest."""
