"""Specs and links, for every game and puzzle that is registered."""
