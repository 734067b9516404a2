"""`play duet`, the editions and the levels, with scripted typing."""

import shutil
from pathlib import Path

import pytest
from rich.cells import cell_len

from cluesmith import agents
from cluesmith.engine import GiveClue, Guess, InputError, Pass, deal, default_deck
from cluesmith.engine.cards import face_of
from cluesmith.engine.games.codenames.variants import VARIANTS, CodenamesVariant, KeyCounts
from cluesmith.engine.variants import Grid

SAMPLES = Path(__file__).parents[1] / "samples"
CLEARED = "(The screen is cleared here.)"
DUET = deal("duet", seed=1)


def cards(north=None, south=None):
    sides = zip(DUET.words, *DUET.key, strict=True)
    return [word for word, n, s in sides if north in (None, n) and south in (None, s)]


class Partner:
    """It always passes, and guesses the first agent on North's side."""

    def __init__(self, unsure):
        self.unsure = unsure

    def clue(self, request, rng):
        return {"passes": True, "why": "Nothing fits."}

    def guess(self, request, rng):
        word = next(word for word in cards("agent") if word in request.board)
        return {"guesses": [word], "unsure": self.unsure}


@pytest.fixture
def seat_bot(monkeypatch):
    return lambda bot: monkeypatch.setattr(agents, "make_agent", lambda spec, **_: bot)


def test_a_person_sees_their_own_side_and_never_the_bots(terminal):
    out = terminal.run("play duet --seed 1 --option tokens=10 --option mistakes=2", ["partner"])
    assert all(f"A {word.upper()} " in out for word in cards("agent"))
    assert all(f"- {word.upper()} " in out for word in cards("bystander"))
    assert "Tokens: 10 of 10. Mistakes allowed: 2." in out
    assert "Meant" not in out
    (first,) = terminal.game.moves
    assert (first.seat.team, type(first.action)) == ("south", GiveClue)
    assert first.action.clue in terminal.run("play duet", resume=True)


def test_two_people_win_with_their_sides_hidden_from_each_other(terminal):
    miss = cards("bystander", "bystander")[0]
    typed = ["", "zqa 1", "", miss, "zqb 9", "", *cards(south="agent")]
    typed += ["zqc 6", "", miss, *cards("agent", "bystander"), *cards("agent", "assassin")]
    out = terminal.run("play duet --seed 1 --seat all", typed)
    north, south, north_again, south_again, *_ = out.split(CLEARED)
    secret = cards("assassin", "bystander")[0].upper()
    assert [f"X {secret}" in part for part in (north, south)] == [True, False]
    assert "you missed" in south
    assert "partner missed" in north_again
    assert "Every agent on South's side is found." in south_again + north_again
    assert "a bystander that you have guessed before" in south_again
    assert f"X/- {secret}" in out
    assert terminal.game.outcome.score == 3 * 6 + 2
    assert "Both win: every agent is found. Score: 20." in out


def test_a_pass_is_confirmed(terminal, seat_bot):
    seat_bot(Partner(unsure=True))
    terminal.run("play duet --seed 1", ["pass", "no"])
    assert not terminal.game.moves
    assert "Sudden death" in terminal.run("play duet --seed 1", ["pass", "yes"])
    assert [move.action for move in terminal.game.moves] == [Pass(), Pass()]


def test_in_sudden_death_an_unsure_bot_waits_until_it_is_asked(terminal, seat_bot):
    seat_bot(Partner(unsure=True))
    mine, miss = cards("bystander", "agent")[0], cards("bystander", "bystander")[0]
    out = terminal.run("play duet --seed 1", ["pass", "yes", mine, "partner", miss])
    guessed = [(move.seat.team, move.action.word) for move in terminal.game.moves[2:]]
    assert guessed == [("north", mine), ("south", cards("agent")[0]), ("north", miss)]
    assert "lets you go first" in out
    assert "Nothing fits." in out.partition("What the bots meant")[2]
    assert terminal.game.outcome.reason == "time"


def test_in_sudden_death_a_sure_bot_goes_first(terminal, seat_bot):
    seat_bot(Partner(unsure=False))
    terminal.run("play duet --seed 1", ["pass", "yes"])
    assert [move.action for move in terminal.game.moves[2:]] == [*map(Guess, cards("agent"))]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("play duet --option tokens=40", "from 6 to 12"),
        ("play duet --option mistakes=many", "from 0 to 12"),
        ("play codenames --option tokens=10", "codenames has no option tokens"),
        ("play duet --seat spymaster", "choose north, south or all"),
        ("play duet --level easy", "--partner-level"),
        ("play codenames --level hard", "choose easy, normal, expert"),
        ("play codenames --level easy --agent cosine", "only the agent 'default' has levels"),
        ("play codenames --variant family --words WORDS", "15 different words, and at least 16"),
        ("hint --variant co-op", "cannot follow co-op"),
        ("hint --variant family --as duet", "--as takes spymaster, guesser with"),
    ],
)
def test_bad_options_name_their_cause(terminal, tmp_path, command, cause):
    (words := tmp_path / "words.txt").write_text("\n".join(default_deck()[:15]))
    with pytest.raises(InputError, match=cause):
        terminal.run(command.replace("WORDS", str(words)))


def test_pictures_line_up_and_go_by_either_name(terminal):
    setup = deal("codenames", "pictures", seed=1)
    own = [word for word, was in zip(setup.words, setup.key, strict=True) if was == setup.starts]
    first, second = map(face_of, own[:2])
    typed = [first.things[0], second.things[1].upper()]
    out = terminal.run("play codenames --variant pictures --seed 1 --agent cosine", typed)
    assert [m.action.word for m in terminal.game.moves if m.seat.role == "guesser"][:2] == own[:2]
    rows = [line for line in out.splitlines() if line.startswith("│")]
    assert any(first.emoji in row for row in rows)
    assert len({tuple(map(cell_len, row.split("│"))) for row in rows}) == 1


def test_a_new_grid_is_one_entry_of_data(terminal, monkeypatch):
    tiny = CodenamesVariant(
        name="tiny", title="Tiny", description="", grid=Grid(3, 2), key=KeyCounts(3, 2, 0, 1)
    )
    monkeypatch.setitem(VARIANTS, "tiny", tiny)
    words = deal("codenames", "tiny", seed=1).words
    out = terminal.run("play codenames --variant tiny --seed 1", words)
    assert terminal.game.outcome
    assert {line.count("│") for line in out.splitlines() if "│" in line} == {4}

    out = terminal.run("hint --variant tiny --as guesser", [", ".join(words), "no", words[0]])
    assert "Left: ours 2, theirs 3." in out
    assert "Was it ours, theirs or the assassin?" in out
    wrong, right = ["a1, a2", "b1, b2", "c1"], ["a1, a2", "b1, b2, b3", "c1"]
    out = " ".join(terminal.run("hint --variant tiny --as spymaster", wrong + right).split())
    assert "Tiny has 3 and 2 agents, 0 bystanders and 1 assassin. This key has 2 and 2" in out
    assert "Left: ours 2, theirs 3." in out


@pytest.fixture
def levels_played(terminal, monkeypatch):
    """The spec of each team's bots, as the moves that they make show it."""

    class Named:
        def __init__(self, spec, **_):
            self.spec = spec

        def clue(self, request, rng):
            return {"clue": "zq" + "x" * len(request.spent), "number": 1, "why": self.spec}

        def guess(self, request, rng):
            return {"guesses": request.board[-1:], "why": self.spec}

    monkeypatch.setattr(agents, "make_agent", Named)

    def played(command, typed, resume=False):
        terminal.run(command, typed, resume)
        return {move.seat.team: move.note["why"] for move in terminal.game.moves if move.note}

    return played


@pytest.mark.parametrize(
    ("flags", "partner", "opponent"),
    [
        ("", "default,level=expert", "default,level=normal"),
        ("--level easy", "default,level=expert", "default,level=easy"),
        (
            "--partner-level easy --opponent-level expert",
            "default,level=easy",
            "default,level=expert",
        ),
        ("--agent default,level=easy", "default,level=easy", "default,level=easy"),
        (
            "--agent default,style=bold",
            "default,style=bold,level=expert",
            "default,style=bold,level=normal",
        ),
        ("--agent cosine", "cosine", "cosine"),
    ],
)
def test_levels_reach_their_seats_and_are_saved(levels_played, terminal, flags, partner, opponent):
    setup = deal("codenames", seed=1)
    terminal.run(f"play codenames --seed 1 {flags}")
    miss = setup.words[setup.key.index("bystander")]
    played = levels_played("play codenames", [miss], resume=True)
    assert played == dict(zip(setup.teams, (partner, opponent), strict=True))


def test_a_partner_in_duet_plays_its_best(levels_played):
    assert levels_played("play duet", ["partner"]) == {"south": "default,level=expert"}


def test_the_bots_of_a_released_save_stay_experts(terminal):
    shutil.copy(SAMPLES / "saved-play-v1.json", terminal.file)
    assert "Bots: Blue expert, Red expert." in terminal.run(
        "play codenames --agent default", resume=True
    )
