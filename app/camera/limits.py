"""How large a photo may be."""

MAX_BYTES = 20_000_000
MAX_PIXELS = 65_000_000
TOO_MANY_BYTES = f"A photo is at most {MAX_BYTES:,} bytes."
TOO_MANY_PIXELS = f"A photo has at most {MAX_PIXELS:,} pixels."
