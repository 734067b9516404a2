"""Practice, play and real cards, for a person at a terminal."""
