"""Builds a pack's forms.txt: each lemma's frequency, inflections, bases and parts."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, combinations
from math import log10

from rapidfuzz.distance import Prefix

from ..engine.errors import InputError, MissingExtra
from ..engine.forms import DERIVATION, PART, forms
from ..engine.languages import PackLanguage
from ..engine.packs import FORMS_FILE
from ..engine.text import fold, lowered
from .lexicon import load_lexicon
from .lexicon_listener import listener_of

_HEADER = "# Built by `cluesmith language build`: lemma, Zipf frequency, forms, ~bases, +parts.\n"
_FORMS_READ = 200_000  # the commonest in wordfreq
_RAREST = 1e-8
# An affix relates two words only if their glosses are this strongly linked: casa has no casino.
_RELATED = 4.0
_SURE_PART = 4  # letters. Two parts so long are no accident, whatever they mean.

Links = dict[str, set[str]]


def build_table(language: PackLanguage) -> int:
    """Stores the table in the pack's folder, and returns the number of forms in it."""
    frequencies, inflections, participles = _inflections(language)
    lemmas = [lemma for lemma in sorted(language.pack.entries) if lemma.isalpha()]
    zipf = {lemma: f"{9 + log10(max(frequencies[lemma], _RAREST)):.1f}" for lemma in lemmas}

    def store(links: Links) -> None:
        rows = ([w, zipf[w], *sorted(inflections[w]), *sorted(links[w])] for w in zipf)
        text = _HEADER + "".join(" ".join(row) + "\n" for row in rows)
        (language.pack.folder / FORMS_FILE).write_text(text, "utf-8")

    store(defaultdict(set))  # The parts of a compound are found by their inflections.
    store(_links(PackLanguage(language.pack), lemmas, participles))
    return sum(map(len, inflections.values()))


def _inflections(language: PackLanguage) -> tuple[dict[str, float], Links, Links]:
    """Last come the lemmas of the forms that are entries too, as gekocht is."""
    try:
        from simplemma import lemmatize
        from wordfreq import get_frequency_dict
    except ImportError:
        raise MissingExtra("models", "Building a language's word forms") from None
    entries, code = language.pack.entries, language.code
    frequencies, inflections = defaultdict[str, float](float), defaultdict[str, set[str]](set)
    participles = defaultdict[str, set[str]](set)
    try:
        common = [*get_frequency_dict(code).items()][:_FORMS_READ]
        for word, frequency in ((lowered(w), f) for w, f in common if w.isalpha()):
            # wordfreq has no capitals and no ß, and either may change the lemma.
            spellings = {word, word.replace("ss", "ß")}
            found = {
                (spelling, lowered(lemmatize(form, code)))
                for spelling in spellings
                for form in (spelling, spelling.capitalize())
            } | {(spelling, spelling) for spelling in spellings}
            for form, lemma in found:
                if lemma in entries and (form == lemma or form not in entries):
                    frequencies[lemma] += frequency
                if lemma in entries and _is_inflection(language, form, lemma):
                    inflections[lemma].add(form)
                elif lemma in entries and form in entries and fold(form) != fold(lemma):
                    participles[form].add(lemma)
    except (LookupError, ValueError):
        raise InputError(f"wordfreq or simplemma has no data for {code!r}") from None
    return frequencies, inflections, participles


def _is_inflection(language: PackLanguage, form: str, lemma: str) -> bool:
    """A form that is an entry too, as vino is of venir, is that entry and no more."""
    return form not in language.pack.entries and fold(form) != fold(lemma)


def _links(language: PackLanguage, lemmas: list[str], participles: Links) -> Links:
    links = defaultdict[str, set[str]](set)
    unrelated = {frozenset(lowered(line).split()) for line in language.pack.lines("unrelated.txt")}
    for word, mark, others in chain(
        _listed_links(language),
        _ruled_links(language, lemmas, participles),
        _glossed_links(language, lemmas),
    ):
        if all(other != word and {word, other} not in unrelated for other in others):
            links[word].update(mark + x for x in others if PART + x not in links[word])
    return links


def _listed_links(language: PackLanguage) -> Iterator[tuple[str, str, list[str]]]:
    for line in map(lowered, language.pack.lines("families.txt")):
        compound, colon, parts = line.partition(":")
        if colon:
            yield compound.strip(), PART, parts.split()
        else:
            head, *relatives = line.split()
            yield from ((relative, DERIVATION, [head]) for relative in relatives)


def _ruled_links(
    language: PackLanguage, lemmas: list[str], participles: Links
) -> Iterator[tuple[str, str, list[str]]]:
    listener = listener_of(load_lexicon()).for_pack(language)
    for word in lemmas:
        if language.is_grammar(word):
            continue
        table = language.table
        bases = [*table.bases(word), *table.bases_within(word), *participles[word]]
        splits = table.splits(word, 2)
        others = [*{*bases, *(part for parts in splits for part in parts)}]
        strengths = dict(zip(others, listener.strengths([word], others)[0].tolist(), strict=True))
        related = [base for base in bases if strengths[base] >= _RELATED]
        yield from ((word, DERIVATION, [base]) for base in related)
        if credible := [ps for ps in splits if _is_compound(language, word, ps, strengths)]:
            yield word, PART, [*max(credible, key=lambda parts: sum(map(len, parts)))]


def _is_compound(
    language: PackLanguage, word: str, parts: tuple[str, str], strengths: dict[str, float]
) -> bool:
    """The more the word's meaning has of its parts, the shorter they may be."""
    entries, last = language.pack.entries, parts[1]
    related, shortest = sum(strengths[part] >= _RELATED for part in parts), min(map(len, parts))
    # A compound is the same kind of word as its last part: romantisch is no Tisch.
    alike = entries[word].shown[0].isupper() == entries[last].shown[0].isupper()
    plain = (
        alike
        and word.endswith(last)
        and word.removesuffix(last) not in language.pack.facts.prefixes
    )
    if last in language.pack.facts.suffixes:
        return False
    return related == 2 or (plain and shortest >= _SURE_PART - related)


def _glossed_links(
    language: PackLanguage, lemmas: list[str]
) -> Iterator[tuple[str, str, list[str]]]:
    """Words that start alike, and whose glosses are one family in English, are one here too."""
    families = defaultdict(list)
    for lemma in sorted(lemmas, key=len):
        main = language.pack.entries[lemma].senses[:1]
        for stem in {stem for sense in main for stem in forms(fold(sense[0])).stems}:
            families[stem].append(lemma)
    prefixes = language.pack.facts.prefixes
    for family in families.values():
        for short, long in combinations(family, 2):
            shared = fold(short)[: Prefix.similarity(fold(short), fold(long))]
            prefix = max((p for p in prefixes if shared.startswith(fold(p))), key=len, default="")
            if fold(short) != fold(long) and len(shared) >= max(
                _SURE_PART, len(short) - 3, len(prefix) + 3
            ):
                yield long, DERIVATION, [short]
