"""The second phase: makes legal moves in many games, and notes what comes of each."""
