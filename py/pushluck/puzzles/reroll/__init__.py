"""Keep what shows, or roll again."""
