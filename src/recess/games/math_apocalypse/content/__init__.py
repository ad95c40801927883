"""What is asked: lessons, the questions that they make, and ways to think about them."""
