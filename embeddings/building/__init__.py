"""Builds a lexicon. Nothing here is imported in play."""
