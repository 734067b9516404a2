"""Practice, play and the table companion, for a person at a terminal."""
