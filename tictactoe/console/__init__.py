"""The game in a terminal: all of it for a person, and the handout's dialogue for a pipe."""
