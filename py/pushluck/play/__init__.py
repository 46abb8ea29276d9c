"""Playing a game. A played game is a spec, a seed and the actions taken; all else follows from those."""
