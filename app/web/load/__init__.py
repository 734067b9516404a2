"""The load benchmark: `python -m cluesmith.app.web.load`."""
