"""Codenames: classic, co-op, single-team and the editions with other grids."""
