"""A tournament's settings, checked and worked out: from a game's number to its deal and seats."""

import logging
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ..agents.driver import Occasion
from ..agents.seat_ids import opaque
from ..embeddings.listening import unknown_cards
from ..engine.decks import Deck, notes_of
from ..engine.errors import InputError
from ..engine.languages import ENGLISH, chosen_language, language_of
from ..engine.options import Options
from ..engine.rules import Setup, deal, variant_of
from ..engine.seats import PlayerRole, Seat
from ..engine.text import tidy
from ..engine.variants import Variant
from ..engine.words import listed_words, read_blocked, read_words
from .lineups import Lineup, Player, label_of, named_lineups
from .pairings import (
    CROSS_PLAY,
    FORMATS,
    ROUND_ROBIN,
    SELF_PLAY,
    Pairing,
    Side,
    has_interceptors,
    pairings,
    seating_order,
)
from .presets import COMPETITION, COMPETITION_POOL_DIGEST, PRESETS, competition_board, digest_of
from .settings import Settings
from .tags import MAX_SERIES, Tag

DEFAULT_DEALS = 20
MOST_UNDECIDED = 1_000  # deals, unless their number is given
MAX_GAMES = 10_000_000
MAX_AGENTS = 32
# A manifest leaves these out while they are not set.
LATER_SETTINGS = ("series", "probes", "shared_process", "until_decided")

log = logging.getLogger("cluesmith")


@dataclass(frozen=True)
class Fixture:
    """One game, ready to play."""

    setup: Setup
    players: dict[Seat, Player]
    seed: str
    tag: Tag


@dataclass(frozen=True)
class Schedule:
    """All of a tournament's games, deal by deal, so that a stopped run treats pairings alike."""

    name: str
    variant: Variant
    format: str
    preset: str | None
    lineups: dict[str, Lineup]
    pairings: tuple[Pairing, ...]
    games: int
    seed: int
    words: tuple[str, ...]
    options: Options
    lexicon: Path | None
    block: tuple[str, ...]
    series: int | None = None
    probes: bool = False
    shared_process: bool = False
    until_decided: bool = False

    def series_of(self, number: int) -> range:
        """The games of that game's series, in order. Outside a series, the game alone."""
        step, length = len(self.pairings), self.series or 1
        first = number - number // step % length * step
        return range(first, first + length * step, step)

    def begins_series(self, number: int) -> bool:
        return self.series_of(number)[0] == number

    def occasion(self, number: int) -> Occasion:
        series, run = self.series_of(number), (self.seed, self.name, self.variant.name)
        return Occasion(
            game_id=opaque("game", run, number),
            series_id=opaque("series", run, series[0]) if self.series else None,
            games_left=len(series) - series.index(number) - 1,
            probes=self.probes,
        )

    def fixture(self, number: int) -> Fixture:
        deal_number, at = divmod(number, len(self.pairings))
        pairing, seed = self.pairings[at], f"{self.seed} {deal_number}"
        setup = self._deal(deal_number, seed)
        teams = seating_order(setup)
        sides = dict(zip(teams, pairing.sides, strict=True))
        players, labels = {}, {}
        for seat in setup.seats:
            assert seat.team
            role = next(role for role in self.variant.roles if role == seat.role)
            players[seat], labels[str(seat)] = self._seated(sides[seat.team], role)
        tag = Tag(
            name=self.name,
            format=self.format,
            agents=tuple(self.lineups),
            games=self.games,
            game=number,
            deal=deal_number,
            home=teams[pairing.home],
            teams={team: side.name for team, side in sides.items()},
            seats=labels,
            series=self.series,
            until_decided=self.until_decided or None,
        )
        return Fixture(setup, players, seed, tag)

    def needs(self) -> Iterator[tuple[Player, str]]:
        """Each player with a role that it must play."""
        for at in range(len(self.pairings)):
            yield from ((player, seat.role) for seat, player in self.fixture(at).players.items())

    def settings(self) -> dict[str, Any]:
        """Everything that decides the games, as JSON."""
        notes = [f"{card} {note}" for card, note in notes_of(self.words).items()]
        # With the numbers that are not set, so that a resumed run sees one come or go.
        applying = {name: getattr(self.options, name) for name in self.variant.options}
        return {
            "name": self.name,
            "game": self.variant.game,
            "variant": self.variant.name,
            "format": self.format,
            "preset": self.preset,
            "agents": [
                {
                    "name": name,
                    **{role: label_of(lineup.player(role)) for role in self.variant.roles},
                }
                for name, lineup in self.lineups.items()
            ],
            "games": self.games,
            "seed": self.seed,
            **({} if self.options.language == ENGLISH else {"language": self.options.language}),
            "options": self.options.to_json() | applying,
            "deck": {"words": len(self.words), "digest": digest_of([*self.words, *notes])},
            "block": {"words": len(self.block), "digest": digest_of(self.block)},
            **{name: getattr(self, name) for name in LATER_SETTINGS if getattr(self, name)},
        }

    def _deal(self, number: int, seed: str) -> Setup:
        if self.preset == COMPETITION:
            board = competition_board(self.words, number, self.options)
            return replace(board, about=notes_of(self.words))
        variant = self.variant
        words = self.words if isinstance(self.words, Deck) else None  # Saves a check.
        about = notes_of(self.words)
        return deal(
            variant.game, variant.name, words=words, options=self.options, seed=seed, about=about
        )

    def _seated(self, side: Side, role: PlayerRole) -> tuple[Player, str]:
        """The player and its label: its entry's name, unless it is one part of a mixed entry."""
        name = side.sources[role]
        lineup = self.lineups[name]
        mixed = len(set(lineup.labels(self.variant.roles))) > 1
        player = lineup.player(role)
        return player, label_of(player) if mixed and self.format != CROSS_PLAY else name


def make_schedule(tournament: Settings) -> Schedule:
    """Raises InputError for settings that cannot be played."""
    if tournament.preset is not None and tournament.preset not in PRESETS:
        raise InputError(f"unknown preset {tournament.preset!r}: choose {' or '.join(PRESETS)}")
    preset = PRESETS.get(tournament.preset or "")
    if preset and tournament.variant not in (None, preset.variant):
        raise InputError(f"the preset {tournament.preset} plays the variant {preset.variant}")
    variant = variant_of(tournament.game or None, preset.variant if preset else tournament.variant)
    lineups = named_lineups(tournament.agents, variant.roles)
    if len(lineups) > MAX_AGENTS:
        raise InputError(f"a tournament has at most {MAX_AGENTS} agents, not {len(lineups)}")
    format = _format(tournament.format, len(lineups), preset.format if preset else ROUND_ROBIN)
    per_deal = pairings(list(lineups), variant, format)
    if tournament.until_decided and format in (SELF_PLAY, CROSS_PLAY):
        raise InputError(
            "--until-decided compares two or more agents, in a round robin or gauntlet"
        )
    options = tournament.options or Options()
    language = chosen_language(str(tournament.language or options.language))
    return Schedule(
        name=tidy(tournament.name or variant.game),
        variant=variant,
        format=format,
        preset=tournament.preset,
        lineups=lineups,
        pairings=per_deal,
        games=_games(tournament, len(per_deal), preset.deals if preset else DEFAULT_DEALS),
        seed=tournament.seed,
        words=_deck(tournament, variant, language),
        options=replace(options, policy="penalise", language=language),
        lexicon=Path(tournament.lexicon).resolve() if tournament.lexicon else None,
        block=tuple(sorted(_block(tournament.block))),
        series=tournament.series,
        probes=tournament.probes and has_interceptors(variant),
        shared_process=tournament.shared_process,
        until_decided=tournament.until_decided,
    )


def _format(format: str | None, agents: int, default: str) -> str:
    if format is not None and format not in FORMATS:
        raise InputError(f"unknown format {format!r}: choose {', '.join(FORMATS)}")
    if agents == 1 and format is not None:
        raise InputError(f"the format {format} needs at least two agents")
    return SELF_PLAY if agents == 1 else format or default


def _games(tournament: Settings, per_deal: int, default_deals: int) -> int:
    games, deals = tournament.games, tournament.deals
    if games is not None and deals is not None:
        raise InputError("give the number of games or the number of deals, not both")
    if (series := tournament.series) is not None and not 2 <= series <= MAX_SERIES:
        raise InputError(f"a series has from 2 to {MAX_SERIES:,} games, not {series:,}")
    if tournament.until_decided:
        default_deals = MOST_UNDECIDED // (series or 1)
    if games is None:
        games = per_deal * (default_deals * (series or 1) if deals is None else deals)
    if series and games % (per_deal * series):
        what, unit = ("games", per_deal * series) if deals is None else ("deals", series)
        raise InputError(f"with series of {series}, the number of {what} is a multiple of {unit}")
    if not 1 <= games <= MAX_GAMES:
        raise InputError(f"a tournament has from 1 to {MAX_GAMES:,} games, not {games:,}")
    if per_deal > 2 and games % per_deal:
        games += -games % per_deal
        log.warning("Playing %d games, so that every pairing plays the same deals.", games)
    return games


def _deck(tournament: Settings, variant: Variant, language: str) -> tuple[str, ...]:
    given, competition = tournament.words, tournament.preset == COMPETITION
    if given is None and competition:
        raise InputError("the competition preset needs your copy of its word pool: give --words")
    if (tournament.column or tournament.pack) and not isinstance(given, str | Path):
        raise InputError("column and pack choose within a word list's file: give words too")
    if given is None:
        return language_of(language).deck(variant.deck)
    words = _words(tournament, variant.cards)
    if competition and digest_of(words) != COMPETITION_POOL_DIGEST:
        log.warning(
            "These %d words are not the competition's 395 in its order, "
            "so the boards are not the published ones.",
            len(words),
        )
    lexicon = Path(tournament.lexicon) if tournament.lexicon else None
    if unknown := unknown_cards(words, words.about, lexicon, language):
        log.warning(
            "The lexicon can make nothing of %d of the %d words, such as '%s'.",
            len(unknown),
            len(words),
            unknown[0],
        )
    return words


def _words(tournament: Settings, minimum: int) -> Deck:
    given, column, pack = tournament.words, tournament.column, tournament.pack
    if not isinstance(given, str | Path):
        return listed_words(given or (), minimum=minimum)
    deck = read_words(Path(given), minimum=minimum, column=column, pack=pack)
    for remark in deck.remarks:
        log.warning("%s: %s", Path(given).name, remark)
    return deck


def _block(given: Collection[str] | Path) -> Deck:
    return read_blocked(Path(given)) if isinstance(given, str | Path) else listed_words(given or ())
