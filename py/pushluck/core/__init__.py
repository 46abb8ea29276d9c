"""What all else is made of: the protocols that solvers read, dice, figures, limits and errors."""
