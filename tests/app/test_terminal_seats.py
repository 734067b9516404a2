"""`play` in every variant and seat, in this process, with scripted typing."""

import pytest
from rich.cells import cell_len

from cluesmith.app.terminal.per_game import play_of
from cluesmith.app.terminal.seating import Seating
from cluesmith.engine import InputError, Seat, deal
from cluesmith.engine.rules import all_variants

CLEARED = "(The screen is cleared here.)"
# Lines that end in typing or a path, which the terminal wraps.
TYPED = ("Clue for", "Your ", "For ", "Cover ", "The record", "White's four", "Black's four")


@pytest.fixture
def play(terminal):
    def play(setup, seats, typed, seed=1):
        command = ["play", setup.game, "--variant", setup.variant, "--agent", "cosine"]
        command += [word for seat in seats for word in ("--seat", seat)]
        out = terminal.run([*command, "--seed", str(seed)], typed)
        return terminal.game, out

    return play


def anything(setup):
    """Sooner or later one of these lines suits whatever is asked."""
    for n in range(60):
        yield from (f"zq{'x' * n} 1", *setup.words) if setup.facts.grid else ()
        yield from (f"zq{'x' * n}", "123", f"a, b, c, d{n + 5}")


@pytest.mark.parametrize("variant", all_variants().values(), ids=all_variants())
def test_every_seat_can_finish_a_game(play, variant):
    setup = deal(variant.game, variant.name, seed=5)
    for seat in (*map(str, play_of(variant.game).positions(setup)), "all"):
        finished, out = play(setup, [seat], anything(setup), seed=5)
        assert finished.outcome and finished.outcome.reason != "forfeit"
        assert (CLEARED in out) == (seat == "all")
        assert all(cell_len(line) <= 80 for line in out.splitlines() if not line.startswith(TYPED))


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
        seating = Seating.parse(names, play_of("codenames").prepare(setup, names))
        assert seating.people == (Seat(team, "spymaster"), Seat(team, "guesser"))
    with pytest.raises(InputError, match="no seat 'encryptor': choose "):
        Seating.parse(["encryptor"], setup)
