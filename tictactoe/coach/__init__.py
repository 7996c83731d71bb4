"""The coach: `advice` and `review` work out the facts, and `words` says them."""
