"""One folder for each game. `engine.rules` registers them."""
