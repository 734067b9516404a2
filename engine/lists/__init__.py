"""The formats that word lists come in. `engine.words` chooses among them."""
