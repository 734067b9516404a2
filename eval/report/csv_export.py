"""One CSV row for each game, and one for each turn or transmission."""

import csv
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any

from ...engine.actions import Code, GiveClue
from ...engine.files import staged
from ...engine.game import Game
from ...engine.games.codenames.state import CodenamesState
from ...engine.games.decrypto.state import DecryptoState
from ...engine.seats import Team, opponent
from ...engine.text import tidy
from ..lineups import ROLES
from ..stats.reading import Visitor
from ..stats.summary import FORFEIT, ILLEGAL_CLUE, Summary
from ..tags import Tag

GAMES_CSV, TURNS_CSV = "games.csv", "turns.csv"

_Row = dict[str, Any]
_KEY = ("tournament", "number", "deal", "game", "variant")
_SIDE = ("team", "name", "giver", "receiver", "interceptor", "win", "clues", "illegal")
_PLAY = ("found", "assassin", "interceptions", "miscommunications")
_GAME_COLUMNS = (
    *_KEY,
    *("winner", "ending", "score", "length", "failed_tries"),
    *(f"{side}_{column}" for side in ("first", "second") for column in (*_SIDE, *_PLAY)),
)
_TURN_COLUMNS = (
    *_KEY,
    *("turn", "team", "giver", "receiver", "interceptor", "illegal"),
    *("clue", "clue_number", "targets", "guesses", "revealed", "found"),
    *("clue_1", "clue_2", "clue_3", "code", "decoded", "intercepted", "miscommunicated", "caught"),
)


@contextmanager
def csv_writer(folder: Path) -> Iterator[Visitor]:
    with ExitStack() as stack:
        writers = []
        for name, columns in ((GAMES_CSV, _GAME_COLUMNS), (TURNS_CSV, _TURN_COLUMNS)):
            draft = stack.enter_context(staged(folder / name))
            # The byte-order mark tells a spreadsheet that this is UTF-8.
            stream = stack.enter_context(draft.open("w", encoding="utf-8-sig", newline=""))
            writers.append(csv.DictWriter(stream, columns))
            writers[-1].writeheader()

        def write(game: Game, summary: Summary) -> None:
            tag = summary.tag
            values = (tag.name, tag.game + 1, tag.deal + 1, summary.game, summary.variant)
            key = _safe(dict(zip(_KEY, values, strict=True)))
            writers[0].writerow(key | _safe(_game_row(game, summary)))
            writers[1].writerows(key | _safe(row) for row in _turn_rows(game, tag))

        yield write


def _game_row(game: Game, summary: Summary) -> _Row:
    assert game.outcome
    failed = (
        n for (*_, kind), n in summary.incidents.items() if kind not in (FORFEIT, ILLEGAL_CLUE)
    )
    row: _Row = {
        "winner": game.outcome.winner,
        "ending": game.outcome.reason,
        "score": game.outcome.score,
        "failed_tries": sum(failed),
    }
    for side, (team, counts) in zip(("first", "second"), summary.sides.items(), strict=False):
        row["length"] = counts.length
        own: _Row = _seats(summary.tag, summary.game, team, team)
        own |= {"name": summary.tag.teams[team], "win": counts.points / 2}
        own |= {"clues": counts.clues, "illegal": counts.illegal}
        if isinstance(game.state, CodenamesState):
            own |= {"found": counts.found, "assassin": counts.assassin}
        else:
            own |= asdict(game.state.tokens(team))
        row |= {f"{side}_{column}": value for column, value in own.items()}
    return row


def _turn_rows(game: Game, tag: Tag) -> Iterable[_Row]:
    if isinstance(game.state, DecryptoState):
        return _transmissions(game.state, tag)
    return _turns(game, game.state, tag)


def _turns(game: Game, state: CodenamesState, tag: Tag) -> Iterator[_Row]:
    notes = ((m.action.clue, m.note) for m in game.moves if isinstance(m.action, GiveClue))
    for number, turn in enumerate(state.turns, 1):
        # A clue that was refused on appeal is a move but not a turn, so match them by their text.
        given = (note for clue, note in notes if tidy(clue) == turn.clue)
        note = None if turn.clue is None else next(given, None)
        targets = note.get("targets") if note else None
        identities = [str(card.identity) for card in turn.guesses]
        yield _seats(tag, "codenames", turn.team, opponent(turn.team)) | {
            "turn": number,
            "illegal": turn.illegal,
            "clue": turn.clue,
            "clue_number": turn.number,
            "targets": "; ".join(map(str, targets)) if isinstance(targets, list) else None,
            "guesses": "; ".join(card.word for card in turn.guesses),
            "revealed": "; ".join(identities),
            "found": identities.count(turn.team),
        }


def _transmissions(state: DecryptoState, tag: Tag) -> Iterator[_Row]:
    for sent in state.history:
        yield _seats(tag, "decrypto", sent.team, opponent(sent.team)) | {
            "turn": sent.round,
            "illegal": sent.illegal,
            **{f"clue_{at}": clue for at, clue in enumerate(sent.clues, 1)},
            "code": _digits(sent.code),
            "decoded": _digits(sent.decoded),
            "intercepted": _digits(sent.intercepted),
            "miscommunicated": int(sent.miscommunicated),
            "caught": int(sent.caught) if sent.interceptable else None,
        }


def _seats(tag: Tag, game: str, team: Team, intercepting: Team) -> _Row:
    giver, receiver = ROLES[game][:2]
    return {
        "team": team,
        "giver": tag.seats.get(f"{team} {giver}"),
        "receiver": tag.seats.get(f"{team} {receiver}"),
        "interceptor": tag.seats.get(f"{intercepting} interceptor"),
    }


def _digits(code: Code | None) -> str:
    return "".join(map(str, code or ()))  # A spreadsheet would take 3-1-4 for a date.


def _safe(row: _Row) -> _Row:
    return {name: _text(cell) if isinstance(cell, str) else cell for name, cell in row.items()}


def _text(cell: str) -> str:
    """Keeps a spreadsheet from running the text as a formula."""
    cell = tidy(cell)
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@")) else cell
