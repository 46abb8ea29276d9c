"""A game at the table: play, real dice, advice, the computer and the review. It names no game."""
