"""What is declared rather than computed: items, their patterns and the semesters."""
