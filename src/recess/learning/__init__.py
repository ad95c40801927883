"""What the teaching games share: questions, attempts at them, and what those add up to."""
