"""Zombie Dice."""
