"""Add up rolls, and stop before a bust."""
