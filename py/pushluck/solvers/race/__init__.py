"""Races to a goal, for one player or for many, from a turn that the kernel can solve."""
