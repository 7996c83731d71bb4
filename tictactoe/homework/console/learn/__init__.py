"""The first phase: finds out how a game is started, how moves are typed, and how it draws them."""
