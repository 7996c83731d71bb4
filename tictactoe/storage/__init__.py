"""What is kept between runs: games, scores and progress in a database, and settings in JSON."""
