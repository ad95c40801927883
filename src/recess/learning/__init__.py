"""What the teaching games share: questions, attempts, a model of the pupil, and before and after tests."""
