"""How large a photo may be."""

from ...engine.messages import say

MAX_BYTES = 20_000_000
MAX_PIXELS = 65_000_000
TOO_MANY_BYTES = say("A photo is at most {most#} bytes.", most=MAX_BYTES)
TOO_MANY_PIXELS = say("A photo has at most {most#} pixels.", most=MAX_PIXELS)
