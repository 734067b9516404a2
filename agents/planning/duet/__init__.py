"""A player of Duet, who gives clues as a spymaster does and guesses with half the key."""
