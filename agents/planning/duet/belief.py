"""What a player can tell of the partner's side of the key, from its own side and from the clues.

Every key has one make-up. So the cards of each kind on the own side hold a known number of the
partner's agents, and one of the partner's assassins. The clues shift the odds within that.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from ....embeddings.arrays import Flags, Reals
from ....embeddings.choice import meant
from ....engine.games.duet.variants import MAKE_UP, Identity
from ....engine.text import text_key
from ...requests import PastTurn, Revealed
from ..codenames.memory import RECENT_TURNS, noticed, revealed_in
from ..codenames.profile import Profile

_KINDS: dict[str, Identity] = {"own": "agent", "bystander": "bystander", "assassin": "assassin"}
_NEVER = -30.0  # log odds


@dataclass(frozen=True)
class _Group:
    """Cards that hold a known number of the partner's agents and assassins."""

    members: Flags
    agents: int
    assassins: float


class Belief:
    """Arrays have an entry for each of `cards`, which holds the covered ones too."""

    def __init__(
        self,
        profile: Profile,
        cards: Sequence[str],
        key: Sequence[Revealed],
        heard: Sequence[PastTurn],
        given: Sequence[PastTurn],
        rng: Random,
    ) -> None:
        """`heard` holds the partner's turns, with any in play, and `given` this player's."""
        results = [card for turn in heard for card in revealed_in(turn)]
        every = [*cards, *(card.word for card in (*results, *key))]
        self.cards = [*{text_key(word): word for word in reversed(every)}.values()][::-1]
        self._places = {text_key(word): at for at, word in enumerate(self.cards)}
        self._found = self._flags([card.word for card in results if card.was == "own"])
        self._open = ~self._flags([card.word for card in results])
        self._groups = self._grouped(key)
        self.unread = profile.listener.unknown((), self.cards) or ()

        self.clues: list[str] = []
        self._numbers: list[int] = []
        strengths = []
        self._warned = np.zeros(len(self.cards))  # log odds against, from clues with the number 0
        self._assassin_odds = np.ones(len(self.cards))
        oldest = len(heard) - (RECENT_TURNS if profile.skill.remembers else 1)
        for at, turn in enumerate(heard):
            if at < oldest or not turn.clue or not profile.listener.knows(turn.clue):
                continue
            strength = profile.hears(turn.clue, self.cards, rng)
            strength[self._flags(_out_of_play(heard, given, at))] = _NEVER
            if turn.number == 0:
                self._warned += np.log1p(-noticed(strength))
            else:
                self._assassin_odds *= 1 - profile.settings.duet_assassin_avoided * noticed(
                    strength
                )
                self.clues.append(turn.clue)
                clear = (strength >= profile.settings.clear_link).sum()
                self._numbers.append(turn.number if isinstance(turn.number, int) else max(clear, 1))
                strengths.append(strength)
        self._strengths = np.array(strengths).reshape(-1, len(self.cards))
        self._evidence = np.zeros_like(self._strengths)  # each clue's log odds for an agent
        self.meant = np.zeros_like(self._strengths)  # by clue: the chance that it meant each card
        self._weigh_clues()
        self._weigh_clues()

    def place(self, word: str) -> int:
        return self._places[text_key(word)]

    def chances(self) -> tuple[Reals, Reals]:
        """Each card's chance of being the partner's agent, and of being its assassin."""
        agent = self._agent_chances(self._evidence.sum(axis=0))
        odds, assassin = self._assassin_odds * self._open * (1 - agent) + 1e-9, np.zeros(len(agent))
        for group in self._groups:
            shares = odds * group.members / odds[group.members].sum()
            assassin += group.assassins * shares
        return agent, np.minimum(assassin, 1 - agent)

    def suppose_found(self, word: str) -> None:
        self._found[self.place(word)], self._open[self.place(word)] = True, False
        self._weigh_clues()

    def _weigh_clues(self) -> None:
        """Each clue is read in the light of all the others: one round of belief propagation."""
        priors = self._agent_chances(self._evidence.sum(axis=0) - self._evidence) + 1e-12
        for at, number in enumerate(self._numbers):
            self.meant[at] = meant(self._strengths[at] + np.log(priors[at]), number)[0]
        # A card that the clue means is an agent. One that it does not mean keeps its prior odds.
        self._evidence = np.log1p(self.meant / ((1 + 1e-6 - self.meant) * priors))

    def _agent_chances(self, evidence: Reals) -> Reals:
        chances = np.zeros_like(evidence) + self._found
        for group in self._groups:
            members = group.members & self._open
            hidden = group.agents - (group.members & self._found).sum()
            if hidden > 0 and members.any() and evidence.size:
                chances[..., members] = meant((evidence + self._warned)[..., members], hidden)[0]
        return chances

    def _grouped(self, key: Sequence[Revealed]) -> list[_Group]:
        kinds = {
            kind: self._flags([c.word for c in key if c.was == s]) for s, kind in _KINDS.items()
        }
        sizes = {kind: sum(n for (own, _), n in MAKE_UP.items() if own == kind) for kind in kinds}
        whole = len(self.cards) == sum(sizes.values())
        if whole and all(kinds[kind].sum() == size for kind, size in sizes.items()):
            return [
                _Group(members, MAKE_UP[kind, "agent"], MAKE_UP[kind, "assassin"])
                for kind, members in kinds.items()
            ]
        # Without a whole side of the key, only the shares of a usual board are known.
        share, found = len(self.cards) / sum(sizes.values()), int(self._found.sum())
        agents = max(round(share * sizes["agent"]), found + max(1, self._open.sum() // 2))
        return [_Group(np.ones(len(self.cards), bool), agents, share * sizes["assassin"])]

    def _flags(self, words: Sequence[str]) -> Flags:
        flags = np.zeros(len(self.cards), bool)
        flags[[self.place(word) for word in words if text_key(word) in self._places]] = True
        return flags


def _out_of_play(heard: Sequence[PastTurn], given: Sequence[PastTurn], at: int) -> list[str]:
    """The cards that the partner's turn `at` could not mean. The players take turns about."""
    later = sum(turn.clue is not None for turn in heard[at + 1 :])
    clued = [turn for turn in given if turn.clue is not None]
    found = (card for turn in clued[: max(len(clued) - later, 0)] for card in turn.guesses)
    touched = (card for turn in heard[:at] for card in turn.guesses)
    return [*(card.word for card in found if card.was == "own"), *(card.word for card in touched)]
