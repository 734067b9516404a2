"""Decrypto's 24 codes, and how people write them."""

import re
from itertools import permutations

from .actions import Code
from .errors import MalformedAction
from .text import fold

CODES: tuple[Code, ...] = tuple(permutations((1, 2, 3, 4), 3))
CODE_RULE = "a code is three different digits from 1 to 4, such as 3-1-4"


def checked_code(code: object) -> Code:
    if isinstance(code, tuple | list) and all(type(d) is int for d in code):
        digits = tuple(code)
        if digits in CODES:
            return digits
    raise MalformedAction(CODE_RULE)


def parse_code(text: str) -> Code:
    """Reads 314, 3-1-4, 3.1.4, 3 1 4 and the like."""
    digits = re.sub(r"[\W_]", "", fold(text))
    if not re.fullmatch(r"[1-4]{3}", digits):
        raise MalformedAction(CODE_RULE)
    return checked_code([int(digit) for digit in digits])


def format_code(code: Code) -> str:
    return "-".join(map(str, code))
