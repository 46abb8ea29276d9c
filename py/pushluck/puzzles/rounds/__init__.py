"""Take the face that shows or roll, round after round."""
