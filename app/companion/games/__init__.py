"""For each game, a module whose `COMPANION` is its subclass of `Companion`."""
