"""What the board is used for: a game, a review or an exercise. It knows nothing of Tk."""
