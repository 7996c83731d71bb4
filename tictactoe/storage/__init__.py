"""What outlives the window: settings, scores and the game in progress."""
