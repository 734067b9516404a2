"""For each game, a folder with its `PLAY` and `REAL_CARDS`. `per_game` gives their forms."""
