"""What the reports of all games on a grid of cards share."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ...engine.actions import GiveClue
from ...engine.cards import face_of
from ...engine.game import Game
from ...engine.text import tidy
from ...engine.variants import Grid


def clue_rows(game: Game, turns: Sequence[Any]) -> Iterator[dict[str, Any]]:
    """A CSV row for each of a game's turns."""
    notes = ((m.action.clue, m.note) for m in game.moves if isinstance(m.action, GiveClue))
    for number, turn in enumerate(turns, 1):
        # A clue that was refused on appeal is a move but not a turn, so match them by their text.
        given = (note for clue, note in notes if tidy(clue) == turn.clue)
        note = None if turn.clue is None else next(given, None)
        targets = note.get("targets") if note else None
        yield guess_cells(turn.team, turn.guesses) | {
            "turn": number,
            "illegal": turn.illegal,
            "clue": turn.clue,
            "clue_number": turn.number,
            "targets": "; ".join(map(str, targets)) if isinstance(targets, list) else None,
        }


def guess_cells(team: str, guesses: Sequence[Any]) -> dict[str, Any]:
    """For guesses, each with a `word` and an `identity`, at this team's agents."""
    return {
        "team": team,
        "guesses": "; ".join(guess.word for guess in guesses),
        "revealed": "; ".join(guess.identity for guess in guesses),
        "found": sum(guess.identity in (team, "agent") for guess in guesses),
    }


def viewer_grid(
    cards: Sequence[str], grid: Grid, keys: Mapping[str, Sequence[str]]
) -> dict[str, Any]:
    """The viewer draws the cards once for each of `keys`, under its title."""
    faces = ((card, face_of(card)) for card in cards)
    return {
        "cards": [(" ".join(f.things), f.emoji) if f else (tidy(card),) for card, f in faces],
        "columns": grid.columns,
        "keys": list(keys.items()),
    }
