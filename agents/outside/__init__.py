"""Agents that are not ours: Python classes, programs, language models and competition bots."""
