"""What all the environments share. A move of several words takes a step for each."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any, ClassVar, Final, Generic, Literal, TypeVar, cast

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from ...agents.briefing import request_for
from ...agents.seat_ids import seat_names
from ...embeddings import load_lexicon
from ...embeddings.lexicon_listener import listener_of
from ...engine.actions import Action
from ...engine.errors import InputError, MalformedAction
from ...engine.game import Game
from ...engine.languages import chosen_language, language_of
from ...engine.options import Options
from ...engine.rules import View, deal, variant_of
from ...engine.seats import SPECTATOR, Seat
from .vocabulary import NOTHING, Mask, vocabulary_of

V = TypeVar("V", bound=View)
Fields = dict[str, tuple[tuple[int, ...], int]]  # each array's shape, and its highest value

HAND_OVER: Final = "hand over"  # lets the next seat that may move go first
Choice = Action | Literal["hand over"] | None

_LONGEST_DRAFT = 3


class GameEnv(AECEnv, Generic[V]):  # type: ignore[misc]
    """`actions[n]` is what action n stands for: the words come first, so n is a word's number."""

    game_name: ClassVar[str]
    other_actions: ClassVar[tuple[Any, ...]]

    game: Game  # with every secret: for the record, not for a policy
    agent_selection: str
    _seats: dict[str, Seat]
    _draft: list[int]  # the steps so far of the move in hand

    def __init__(
        self,
        variant: str | None = None,
        *,
        words: Sequence[str] | None = None,
        clues: Sequence[str] | None = None,
        options: Options | None = None,
        render_mode: str | None = None,
        language: str | None = None,
    ) -> None:
        super().__init__()
        if render_mode not in (None, "ansi"):
            raise InputError(f"render_mode is 'ansi' or None, not {render_mode!r}")
        self.render_mode = render_mode
        self.metadata = {
            "name": f"{self.game_name}_v0",
            "render_modes": ["ansi"],
            "is_parallelizable": False,
        }
        options = options or Options()
        language = chosen_language(language or options.language)
        self._variant, self._options = variant, replace(options, language=language)
        facts = variant_of(self.game_name, variant)
        self._deck = language_of(language).deck(facts.deck) if words is None else tuple(words)
        # A shorter variant's arrays keep the shape of its game's default one.
        self._most_rounds = max(facts.rounds, variant_of(self.game_name).rounds)
        self._rng = Random()
        self._deal()
        clues = listener_of(load_lexicon()).in_language(language).clues if clues is None else clues
        self._vocabulary = vocabulary_of((*self._deck, *clues), language)
        self.words = self._vocabulary.words
        self.actions = (*self.words, *self.other_actions)
        self.possible_agents = list(self._seats)
        self.action_spaces = {name: spaces.Discrete(len(self.actions)) for name in self._seats}
        self.observation_spaces = {name: self._observation_space() for name in self._seats}

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng.seed(int(seed))
        self._deal()
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self._select()

    def observe(self, agent: str) -> dict[str, Any]:
        view, mine = self._view(agent), agent == self.agent_selection
        seen = {
            name: np.full(shape, NOTHING, np.int32) for name, (shape, _) in self._shapes().items()
        }
        self._fill(seen, view)
        mask = np.zeros(len(self.actions), np.int8)
        if mine and view.seat in view.waiting:
            seen["draft"][: len(self._draft)] = self._draft
            self._allow(mask, view)
        return {"observation": seen, "action_mask": mask}

    def step(self, action: int | None) -> None:
        """An action that the mask rules out raises MalformedAction, and changes nothing."""
        agent = self.agent_selection
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        view, mask = self._view(agent), np.zeros(len(self.actions), np.int8)
        self._allow(mask, view)
        if action is None or action not in self.action_spaces[agent] or not mask[action]:
            raise MalformedAction(f"the action {action!r} is not open to {agent}: see action_mask")
        draft = [*self._draft, int(action)]
        move = self._move(view, [self.actions[at] for at in draft])
        if move == HAND_OVER:
            self._select(skipped=self.game.waiting.index(view.seat) + 1)
            return
        if move:
            self.game, draft = self.game.play(view.seat, move), []
        self._draft = draft
        if outcome := self.game.outcome:
            for name, seat in self._seats.items():
                self.terminations[name] = True
                assert seat.team
                self.rewards[name] = 2 * self.game.rules.payoff(outcome, seat.team) - 1
            self._accumulate_rewards()
        self._select()

    def render(self) -> str | None:
        """What a spectator sees."""
        return self._render(cast(V, self.game.view(SPECTATOR))) if self.render_mode else None

    def close(self) -> None:
        pass

    def _deal(self) -> None:
        seed = self._rng.getrandbits(128)
        setup = deal(
            self.game_name, self._variant, words=self._deck, options=self._options, seed=seed
        )
        self.game = Game.start(setup)
        self._seats = seat_names(setup)
        self._draft = []

    def _select(self, skipped: int = 0) -> None:
        """The first seat that the game waits for acts, after any that have handed over."""
        self.infos: dict[str, dict[str, Any]] = {name: {} for name in self.agents}
        for name, seat in self._seats.items():
            if seat in self.game.waiting[skipped : skipped + 1]:
                self.agent_selection = name
                self.infos[name]["request"] = request_for(self._view(name)).to_json()

    def _view(self, agent: str) -> V:
        return cast(V, self.game.view(self._seats[agent]))

    def _shapes(self) -> Fields:
        return {**self._fields(), "draft": ((_LONGEST_DRAFT,), len(self.words))}

    def _observation_space(self) -> spaces.Dict:
        boxes: dict[str, spaces.Space[Any]] = {
            name: spaces.Box(NOTHING, highest, shape, np.int32)
            for name, (shape, highest) in self._shapes().items()
        }
        mask = spaces.Box(0, 1, (len(self.actions),), np.int8)
        return spaces.Dict({"observation": spaces.Dict(boxes), "action_mask": mask})

    @abstractmethod
    def _fields(self) -> Fields: ...

    @abstractmethod
    def _fill(self, seen: dict[str, Any], view: V) -> None:
        """Writes the observation, from the seat's view and nothing else."""

    @abstractmethod
    def _allow(self, mask: Mask, view: V) -> None:
        """Sets the mask to 1 for each action that is open to the seat."""

    @abstractmethod
    def _move(self, view: V, chosen: list[Any]) -> Choice:
        """The move that these choices make, or None if it needs more."""

    @abstractmethod
    def _render(self, view: V) -> str: ...
