"""Academic Onslaught: catch the work that falls, and dodge the distractions."""
