"""Scores agents on recorded play."""
