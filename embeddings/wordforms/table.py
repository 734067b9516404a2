"""Joins what the sources suggest with the corrections, and writes the table."""

import gzip
from collections import defaultdict
from pathlib import Path

from ...engine.forms import COMMON, DERIVATION, HOMOGRAPH, INFLECTION, PART, SPELLING, TABLE_HEADER
from . import corrections
from .compounds import find_compounds
from .derivations import find_derivations
from .inflections import find_inflections
from .sources import Sources
from .spellings import find_spellings

Links = dict[str, set[str]]


def build_table(sources: Sources) -> list[str]:
    """The table's lines, sorted."""
    spellings = _corrected(find_spellings(sources), "spellings")
    inflections = _corrected(find_inflections(sources), "inflections")
    homographs = {word: inflections.pop(word) for word in corrections.entries("homographs")}
    derivations = _corrected(find_derivations(sources, inflections), "derivations")
    suffixed = {word for word, bases in derivations.items() if not all(map(word.endswith, bases))}
    parts = _corrected(find_compounds(sources, suffixed | set(inflections)), "compounds")

    # The referee follows no inflection beyond the first, so unbroken must name break itself.
    for targets in (*derivations.values(), *parts.values()):
        targets.update(*(inflections.get(target, ()) for target in tuple(targets)))

    kinds = {
        SPELLING: spellings,
        INFLECTION: inflections,
        HOMOGRAPH: homographs,
        DERIVATION: derivations,
        PART: parts,
    }
    words = set(sources.words)
    for links in kinds.values():
        words.update(links, *links.values())
    lines = []
    for word in sorted(words):
        marked = [mark + to for mark in kinds for to in sorted(kinds[mark].get(word, ()))]
        common = [COMMON] if sources.is_common(word) else []
        lines.append(" ".join([word, *marked, *common]))
    return lines


def write_table(lines: list[str], path: Path) -> None:
    text = "\n".join([TABLE_HEADER, *lines, ""])
    path.write_bytes(gzip.compress(text.encode("ascii"), mtime=0))


def _corrected(found: Links, kind: str) -> Links:
    links = defaultdict(set, found)
    for entry in corrections.entries("unrelated"):
        word, _, other = entry.partition("/")
        if other:
            links[word].discard(other)
        elif kind in ("derivations", "compounds"):
            links[word].clear()
    if kind == "compounds":
        links.update(corrections.compounds())
    else:
        for word, base in corrections.links(kind):
            links[word].add(base)
    return {word: others - {word} for word, others in links.items() if others - {word}}
