"""The spymaster and the guesser."""
