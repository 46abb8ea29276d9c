"""Pig, and its family: any die, with faces that bust or wipe the score."""
