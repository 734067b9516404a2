"""Sentences that players read. They are made, stored and sent in English, and a page translates
one by matching it against its template. docs/languages.md describes the catalogues.
"""

import re
from functools import cache

# The mark after a name tells the page what the field holds. With none, it is never translated.
#   # a number    % a chance    * another message    , or ; messages joined by that sign
PLACEHOLDER = re.compile(r"\{(\w+)([#%*,;]?)\}")


def say(template: str, /, **fields: object) -> str:
    """The English. With no fields it only marks the template, so that the tests find it."""
    return _for_format(template).format_map(fields) if fields else template


@cache
def _for_format(template: str) -> str:
    return PLACEHOLDER.sub(lambda found: f"{{{found[1]}{':,' * (found[2] == '#')}}}", template)
