"""Codenames Duet: two players, each with one side of the key, against the timer."""
