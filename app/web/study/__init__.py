"""Studies with people as participants: `cluesmith study`."""
