"""What is declared rather than computed: the floors, the zombies and the story."""
