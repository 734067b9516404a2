"""Builds the referee's table of word forms from WordNet, SCOWL and word vectors."""
