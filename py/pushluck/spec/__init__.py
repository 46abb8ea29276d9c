"""From what people type or save to games and positions, and back."""
