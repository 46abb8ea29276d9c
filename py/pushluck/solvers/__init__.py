"""Solvers know the protocols, and no game."""
