"""The pages that follow a live game: who won, and the questions that were missed."""
