"""What is declared: maps, towers, enemies, waves, and the circuits that are taught."""
