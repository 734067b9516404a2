"""What a word of a pack's language is a form of: from its table, or else by its affixes."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import product

from .forms import DERIVATION, INFLECTION, LONGEST_GUESSED, PART, SPELLING
from .packs import FORMS_FILE, Pack
from .text import fold

_SHORTEST_STEM = 3
_SURE_STEM = 5  # So many letters seldom stand inside another word by chance.
_USUAL_FREQUENCY = 4.0  # on the Zipf scale


class PackForms:
    """A line of the table is a lemma, its Zipf frequency, its inflections, and then its links."""

    def __init__(self, pack: Pack) -> None:
        self._pack, self._facts = pack, pack.facts
        self._links: dict[str, list[str]] = {word: [] for word in pack.entries}
        self._frequencies: dict[str, str] = {}
        for lemma, frequency, *rest in (
            line.split(" ") for line in pack.lines(FORMS_FILE) if " " in line
        ):
            self._frequencies[lemma], inflects = frequency, INFLECTION + lemma
            links = self._links.setdefault(lemma, [])
            for item in rest:
                if item[:1] in (DERIVATION, PART):
                    links.append(item)
                else:
                    self._links.setdefault(item, []).append(inflects)
        self.links = lru_cache(maxsize=1 << 14)(self._links_afresh)

    def frequency(self, lemma: str) -> float:
        return float(self._frequencies.get(lemma, _USUAL_FREQUENCY))

    def lists(self, word: str) -> bool:
        return word in self._links

    def spelling(self, word: str) -> str:
        """The listed word that was meant, with its accents. Any other word loses them."""
        return word if word in self._links else [*self._respelled(word), fold(word)][0]

    def bases(self, word: str) -> Iterator[str]:
        """The lemmas that the word could come from by an affix, the likeliest first."""
        yield from self._before_suffix(fold(word))
        for prefix in self._facts.prefixes:
            if word.startswith(prefix) and len(base := word[len(prefix) :]) > _SHORTEST_STEM:
                yield from {base} & self._pack.entries.keys()

    def bases_within(self, word: str) -> Iterator[str]:
        """The lemmas that it could come from by a prefix and a suffix at once: déraciner."""
        bare = fold(word)
        for prefix in map(fold, (*self._facts.prefixes, *self._facts.bound_prefixes)):
            if (rest := bare.removeprefix(prefix)) != bare:
                start = rest[: _SHORTEST_STEM + 1]
                yield from (b for b in self._before_suffix(rest) if fold(b).startswith(start))

    def splits(self, word: str, shortest: int = _SHORTEST_STEM) -> list[tuple[str, str]]:
        """The two lemmas that the word could be a compound of, with the longest last part first."""

        def derived(last: str) -> list[str]:  # as the Sauger of Staubsauger is
            return [*self._before_suffix(fold(last))][:1] if len(last) > _SURE_STEM else []

        plain = [*self._splits(word, shortest, self._lemmas_of)]
        return plain or [*self._splits(word, _SHORTEST_STEM + 1, derived)]

    def _splits(
        self, word: str, shortest: int, lemmas_of: Callable[[str], list[str]]
    ) -> Iterator[tuple[str, str]]:
        for cut in range(shortest, len(word) - shortest + 1) if self._facts.joints else ():
            for joint, last in product(self._facts.joints, lemmas_of(word[cut:])):
                stem = word[:cut].removesuffix(joint)
                if len(stem) + len(joint) == cut and len(stem) >= shortest:
                    firsts = self._lemmas_of(stem) or self._lemmas_at(fold(stem))
                    yield from ((first, last) for first in firsts[:1])

    def _before_suffix(self, bare: str) -> Iterator[str]:
        for suffix in sorted(self._facts.suffixes, key=len):
            if (stem := bare.removesuffix(suffix)) != bare:
                yield from (base for base in self._lemmas_at(stem) if fold(base) != bare)

    def _links_afresh(self, word: str) -> Sequence[str]:
        if word in self._pack.entries:
            return self._links[word]
        others = [other for other in self._respelled(word) if other != word]
        if word in self._links:
            # Maquinas is a form of a verb, and also máquinas typed in haste. Penas is no peñas.
            own = {*self._facts.own_letters}
            others = [other for other in others if own & {*other} == own & {*word}]
        elif not others:
            guessable = word.isalpha() and len(word) <= LONGEST_GUESSED
            return self._guessed_links(word) if guessable else []
        respelled = (link for other in others for link in (SPELLING + other, *self._links[other]))
        return [*respelled, *self._links.get(word, ())]

    def _guessed_links(self, word: str) -> list[str]:
        bare = fold(word)
        if verbs := self._verbs_before_clitics(bare):
            return [INFLECTION + verb for verb in verbs]
        stems = [bare.removesuffix(end) for end in self._facts.inflections if bare.endswith(end)]
        for stem in sorted(stems, key=len, reverse=True):
            for lemma in self._lemmas_at(stem):
                return [INFLECTION + lemma]
        if bases := [*dict.fromkeys(b for x in self._retyped(word) for b in self.bases(x))][:2]:
            return [DERIVATION + base for base in bases]
        for parts in self.splits(word):
            return [PART + part for part in parts]
        for base in self.bases_within(word):
            if len(base) >= _SURE_STEM:
                return [DERIVATION + base]
        # The first part may be a compound too, or a name.
        for cut in range(4, len(word) - 3) if self._facts.joints else ():
            for last in self._lemmas_of(word[cut:]):
                if self.splits(word[:cut]) or self.splits(word[: cut - 1]):
                    return [PART + word[:cut].removesuffix("s"), PART + last]
        # The lemma may be as unknown as the word, and two of its forms must still meet.
        return [INFLECTION + stem for stem in stems if len(stem) > 3 and stem not in self._links]

    def _verbs_before_clitics(self, word: str) -> list[str]:
        """A verb is known by an ending of two letters, such as the ar of dar."""
        for first, second in product(("", *self._facts.clitics), self._facts.clitics):
            if (form := word.removesuffix(first + second)) != word:
                lemmas = self._lemmas_of(form)
                if verbs := [lemma for lemma in lemmas if lemma[-2:] in self._facts.endings]:
                    return verbs
        return []

    def _lemmas_of(self, word: str) -> list[str]:
        """Of a form that is listed, under any spelling. A grammar word makes no compound."""
        entries, form = self._pack.entries, self.spelling(word)
        links = self._links.get(form, ())
        lemmas = [form] if form in entries else [x[1:] for x in links if x[0] == INFLECTION]
        return [lemma for lemma in lemmas if lemma in entries and entries[lemma].senses]

    def _lemmas_at(self, stem: str) -> list[str]:
        """The lemmas that are this bare stem, alone or with an ending."""
        if len(stem) < _SHORTEST_STEM:
            return []
        changes = self._facts.stem_changes.items()
        stems = [stem, *(new.join(stem.rsplit(old, 1)) for old, new in changes if old in stem[-4:])]
        bare = (stem + end for stem in stems for end in ("", *self._facts.endings))
        words = (word for each in bare for word in self._respelled(each))
        return [word for word in words if (entry := self._pack.entries.get(word)) and entry.senses]

    def _respelled(self, word: str) -> list[str]:
        """The listed words that differ from it at most in their accents or a respelling."""
        bare, retyped = fold(word), self._retyped(word)
        plain = [each for each in (bare, *retyped[1:]) if each in self._links]
        # ß is typed as ss as well: Gruesse.
        alike = (each for typed in retyped[1:] for each in self._accented.get(fold(typed), ()))
        plain += [each for each in alike if "ß" in each and each.casefold() in retyped]
        own = {*self._facts.own_letters} & {*word}  # People leave these out, but add none.
        return [each for each in (*plain, *self._accented.get(bare, ())) if own <= {*each}]

    def _retyped(self, word: str) -> list[str]:
        """The word, and then the word with ä for its ae, and so on."""
        retyped = [word]
        for letters, letter in self._facts.respellings.items():
            retyped += [each.replace(letters, letter) for each in retyped if letters in each]
        return retyped

    @cached_property
    def _accented(self) -> dict[str, list[str]]:
        words = [word for word in self._links if not word.isascii() and " " not in word]
        letters = {ord(letter): fold(letter) for letter in set("".join(words))}
        by_bare = defaultdict(list)
        for word in words:
            by_bare[word.translate(letters)].append(word)
        return dict(by_bare)
