"""Rooms in the browser. Nothing here is public but `cluesmith serve` and its addresses."""
