"""`play` in every variant and seat, in this process, with scripted typing."""

import io
import sys
from itertools import count

import pytest

from cluesmith.agents import make_agent
from cluesmith.app.terminal.loading import Loading
from cluesmith.app.terminal.play_game import Table
from cluesmith.app.terminal.saves import SaveFile, SaveOptions
from cluesmith.app.terminal.screen import Screen
from cluesmith.app.terminal.seating import Seating, with_named_team_playing
from cluesmith.engine import Game, InputError, Seat, deal, load_record

VARIANTS = {
    "codenames": ("classic", "co-op", "single-team"),
    "decrypto": ("standard", "three-player", "benchmark"),
}

CLEARED = "(The screen is cleared here.)"
# Lines that end in typing or a path, which the terminal wraps.
TYPED = ("Clue for", "Your ", "For ", "Cover ", "The record", "White's four", "Black's four")


@pytest.fixture
def play(tmp_path, monkeypatch, capsys):
    names = count()

    def play(setup, seats, typed):
        monkeypatch.setenv("COLUMNS", "80")
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("\n".join(typed).encode())))
        screen, file = Screen(), tmp_path / f"{next(names)}.json"
        bot = Loading(lambda: make_agent("cosine"), None)
        table = Table(screen, Game.start(setup), Seating.parse(seats, setup), bot, 1)
        try:
            table.run(SaveFile(screen, "play", SaveOptions(save=file)))
        except EOFError:
            screen.hide_secrets()
        return load_record(file.read_text()), capsys.readouterr().out

    return play


def anything(setup):
    """Sooner or later one of these lines suits whatever is asked."""
    for n in range(60):
        yield from (f"zq{'x' * n} 1", *setup.words) if setup.game == "codenames" else ()
        yield from (f"zq{'x' * n}", "123", f"a, b, c, d{n + 5}")


@pytest.mark.parametrize(
    ("game", "variant"), [(game, variant) for game in VARIANTS for variant in VARIANTS[game]]
)
def test_every_seat_can_finish_a_game(play, game, variant):
    setup = deal(game, variant, seed=5)
    for seat in (*map(str, setup.seats), "all"):
        finished, out = play(setup, [seat], anything(setup))
        assert finished.outcome and finished.outcome.reason != "forfeit"
        assert (CLEARED in out) == (seat == "all")
        assert all(len(line) <= 80 for line in out.splitlines() if not line.startswith(TYPED))


def test_a_refused_clue_stays_between_the_spymasters(play):
    setup = deal("codenames", seed=1)
    typed = ["", "two words 2", "/insist", "", "no", "", "big fish 2", "/insist", "", "yes"]
    game, out = play(setup, ["all"], typed)
    guessers = out.split(CLEARED)[-1]
    assert "does not allow" in out
    assert "two words" not in guessers
    assert '"big fish" for 2. The referee had refused it.' in guessers
    assert game.state.turns[0].insisted


def test_a_challenge_is_ruled_on_by_the_table(play):
    game, _ = play(deal("codenames", seed=1), ["guesser"], ["/challenge", "yes"])
    assert game.state.turns[0].illegal


def test_an_encryptor_may_insist(play):
    setup = deal("decrypto", "three-player", seed=1)
    game, _ = play(setup, ["encryptor"], [setup.keywords[0][0] + "s", "/insist", "b", "c"])
    assert game.state.history[0].insisted


def test_a_level_game_reaches_the_tiebreak(play):
    setup, typed = deal("decrypto", seed=1), []
    for round in range(2):
        wrong = ["".join(map(str, reversed(codes[round]))) for codes in setup.codes]
        typed += [line for t in "xy" for line in ("", *(f"{t}{c}{'z' * round}" for c in "abc"))]
        typed += [line for code in wrong for line in ("", code) * (round + 1)]
    typed += ["", ", ".join(setup.keywords[1]), "", "a b c d"]
    seats = [str(seat) for seat in setup.seats]
    game, out = play(setup, seats, typed)
    assert (game.outcome.winner, game.outcome.reason) == ("white", "tiebreak-keywords")
    assert "4 of 4 right" in out


def test_seats_by_name():
    setup = deal("codenames", "co-op", seed=1)
    for team in ("red", "blue"):
        names = [f"{team.upper()} spymaster", "operative"]
        seating = Seating.parse(names, with_named_team_playing(setup, names))
        assert seating.people == (Seat(team, "spymaster"), Seat(team, "guesser"))
    with pytest.raises(InputError, match="no seat 'encryptor': choose "):
        Seating.parse(["encryptor"], setup)
