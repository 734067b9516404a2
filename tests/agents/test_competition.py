import json
import re
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from cluesmith.agents import ClueRequest, GuessRequest, ask, make_agent, play_game
from cluesmith.agents.outside.competition import CluesmithCodemaster, CluesmithGuesser, entrants
from cluesmith.agents.roles import ROLE_METHODS, AgentFailure, plays
from cluesmith.engine import InputError, deal, judge_codenames_clue
from cluesmith.engine.rules import variant_of

LETTERS = {
    "built": "B",
    "set_game_state": "s",
    "set_board": "b",
    "set_move_history": "h",
    "set_clue": "c",
    "get_clue": "G",
    "get_answer": "A",
    "keep_guessing": "k",
}


def their_key(setup):
    names = {setup.starts: "Red", "bystander": "Civilian", "assassin": "Assassin"}
    return [names.get(identity, "Blue") for identity in setup.key]


def test_bots_get_their_frameworks_calls_and_are_told_only_the_truth(seat, bots, tmp_path):
    trace = tmp_path / "trace"
    agent = seat(f"competition:{bots}/players/pair_2024.py,trace={trace}")
    chances = 0
    for seed in range(6):
        trace.write_text("")
        game = play_game(setup := deal("codenames", seed=seed), agent, seed=seed)
        assert not any(move.faults for move in game.moves)
        calls = [json.loads(line) for line in trace.read_text().splitlines()]
        key, words = their_key(setup), [word.upper() for word in setup.words]
        rows = []
        for turn in game.state.turns:
            team = "Red" if turn.team == setup.starts else "Blue"
            rows.append([f"{team}_Codemaster", turn.clue, 2])
            for card in turn.guesses:
                was, more = key[setup.words.index(card.word)], card != turn.guesses[-1]
                rows.append([f"{team}_Guesser", card.word.upper(), f"*{was}*", more])
        for _, _, call, *given in calls:
            if call == "set_move_history":
                assert given[0] == rows[: len(given[0])]
            elif call in ("set_board", "set_game_state"):
                assert all(w in (words[at], f"*{key[at]}*") for at, w in enumerate(given[0]))
                assert given[1:] == [key] * (call == "set_game_state")
        for team, colour in zip(setup.teams, ("Red", "Blue"), strict=True):
            turns = [turn for turn in game.state.turns if turn.team == team]
            master, guesser = (
                "".join(LETTERS[call[2]] for call in calls if call[:2] == [bot, colour])
                for bot in ("AICodemaster", "AIGuesser")
            )
            assert master == ("Bs" + "hsG" * len(turns) if turns else "")
            assert re.fullmatch("(Bb(c(hbAk?)+)+)?", guesser)
            right = sum(card.identity == team for turn in turns for card in turn.guesses)
            won_by_a_guess = game.outcome.winner == team == game.moves[-1].seat.team
            assert guesser.count("k") == right - won_by_a_guess
            assert guesser.count("A") == sum(len(turn.guesses) for turn in turns)
            chances += right
    assert chances


def test_each_duet_player_has_bots_of_its_own(seat, bots, tmp_path):
    trace = tmp_path / "trace"
    master = seat(f"competition:{bots}/players/pair_2024.py,trace={trace}")
    setup = deal("duet", seed=1)

    class Safe:
        def guess(self, request, rng):
            both = zip(setup.words, *setup.key, strict=True)
            return {
                "guesses": [
                    w for w, *was in both if was == ["bystander"] * 2 and w in request.board
                ][:1]
            }

    seats = {s: master if s.role == "spymaster" else Safe() for s in setup.seats}
    trace.write_text("")
    game = play_game(setup, seats, seed=1)
    calls = [json.loads(line) for line in trace.read_text().splitlines()]
    assert len(game.state.history) == 9
    assert sum(call[2] == "built" for call in calls) == 2
    names = {"agent": "Red", "bystander": "Civilian", "assassin": "Assassin"}
    keys = {tuple(call[4]) for call in calls if call[2] == "set_game_state"}
    assert keys == {tuple(map(names.get, side)) for side in setup.key}


def test_a_guesser_keeps_its_instance_through_sudden_death(seat, bots, tmp_path):
    trace = tmp_path / "trace"
    agent = seat(f"competition:{bots}/players/pair_2024.py,trace={trace}")
    asked = {"variant": "duet", "clue": "sea", "number": 1, "sudden_death": True}
    asked["layout"] = board = ("whale", "ship", "fire")
    trace.write_text("")
    (first,) = ask(agent, GuessRequest(board=board, **asked)).guesses
    history = [{"covered": {"word": first, "was": "own"}}]
    ask(agent, GuessRequest(board=[w for w in board if w != first], history=history, **asked))
    assert trace.read_text().count('"built"') == 1


@pytest.mark.parametrize("variant", ["duet", "pictures", "family"])
def test_bots_play_the_later_variants_on_25_plain_words(variant, seat, bots, tmp_path):
    trace = tmp_path / "trace"
    agent = seat(f"competition:{bots}/players/pair_2024.py,trace={trace}")
    for seed in range(3):
        game = play_game(deal(variant_of(None, variant).game, variant, seed=seed), agent, seed=seed)
        assert not any(move.faults for move in game.moves)
    calls = map(json.loads, trace.read_text().splitlines())
    boards = [call[3] for call in calls if call[2] in ("set_board", "set_game_state")]
    assert {len(board) for board in boards} == {25}
    assert all(word.isascii() for board in boards for word in board)


def test_games_played_at_once_equal_games_played_in_turn(seat, bots):
    agent = seat(f"competition:{bots}/players/pair_2024.py")

    def play(seed):
        return play_game(deal("codenames", seed=seed % 2), agent, seed=seed).moves

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(play, range(8))) == list(map(play, range(8)))


def test_a_2019_bot_gets_its_resources_and_is_stopped_at_the_cap(seat, bots):
    file = bots / "players" / "guesser_2019.py"
    agent = seat(f"competition:{file},resources={file}:resources")
    request = GuessRequest(board=("fire", "snow", "Ice Cream", "whale"), clue="cold", number=1)
    assert ask(agent, request).guesses == ("Ice Cream", "snow")
    assert [role for role in ROLE_METHODS if plays(agent, role)] == ["guesser"]


def test_a_framework_folder_is_loaded_with_its_own_base_classes(seat, tmp_path):
    players = tmp_path / "players"
    players.mkdir()
    (players / "__init__.py").write_text("")
    (players / "codemaster.py").write_text(
        "class Codemaster:\n    word = 'theirs'\n    def set_game_state(self, words, key): pass\n"
        "class HumanCodemaster(Codemaster):\n    def get_clue(self): return input()\n"
    )
    (players / "mine.py").write_text(
        "from .codemaster import *\nclass Mine(Codemaster):\n"
        "    def __init__(self, team='Red'): self.team = team\n"
        "    def get_clue(self): return (self.word + self.team, '2') if self.team == 'Red' else 7\n"
    )
    agent = seat(f"competition:{tmp_path}")
    answer = ask(agent, ClueRequest(own=("whale",)))
    assert (answer.clue, answer.number) == ("theirsRed", 2)
    with pytest.raises(AgentFailure, match=r"get_clue\(\) returned 7"):
        ask(agent, ClueRequest(own=("whale",), history=[{"team": "opponent", "clue": "sea"}]))


def test_a_lone_file_finds_its_word_list_and_a_class_can_be_named(seat, bots, tmp_path):
    shutil.copy(bots / "players" / "pair_2024.py", tmp_path / "my-bot.py")
    (tmp_path / "players").mkdir()
    (tmp_path / "players" / "cm_wordlist.txt").write_text("ocean")
    agent = seat(f"competition:{tmp_path}/my-bot.py:AICodemaster")
    assert ask(agent, ClueRequest(own=("whale",))).clue == "ocean"
    assert not plays(agent, "guesser")


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("players/nobody.py", "no file or folder"),
        ("samples.py", "no class with get_clue"),
        ("players", "name one guesser's file: guesser_2019.py, pair_2024.py"),
        ("players/pair_2024.py,framework=2019", "missing 1 required"),
        ("players/pair_2024.py,concurrency=2", "one game at a time"),
    ],
)
def test_a_bad_bot_is_refused_at_once(path, message, bots):
    with pytest.raises(InputError, match=message):
        make_agent(f"competition:{bots}/{path}")


@pytest.mark.parametrize("teams", [[None], ["Red"], ["Red", "Blue"]])
def test_our_agents_play_by_their_frameworks_order_of_calls(teams):
    setup = deal("codenames", seed=4)
    words, key, rows = [word.upper() for word in setup.words], their_key(setup), []
    pairs = {}
    for team in teams:
        built = ((team,), {}) if team else ((), {"glove_vecs": {}})
        pairs[team] = [c(*built[0], **built[1]) for c in (CluesmithCodemaster, CluesmithGuesser)]
        pairs[team][0].set_game_state(words, key)
        pairs[team][1].set_board(words)

    def over():
        return "*Assassin*" in words or words.count("*Red*") == 9 or words.count("*Blue*") == 8

    for team in teams * 25:
        (master, guesser), colour = pairs[team], team or "Red"
        if team:
            master.set_move_history(rows)
        master.set_game_state(words, key)
        clue, number = master.get_clue()
        assert judge_codenames_clue(clue, [word for word in words if word[0] != "*"]).legal
        assert clue not in [row[1] for row in rows]
        rows.append([f"{colour}_Codemaster", clue, number])
        guesser.set_clue(clue, number)
        going, made = True, 0
        while going:
            if team:
                guesser.set_move_history(rows)
            guesser.set_board(words)
            at = words.index(word := guesser.get_answer())
            words[at], made = f"*{key[at]}*", made + 1
            going = key[at] == colour and not over() and guesser.keep_guessing()
            rows.append([f"{colour}_Guesser", word, words[at], going])
        assert made <= number + 1 or number == 0
        if over():
            break
    assert over()
    assert words.count("*Red*") > words.count("*Civilian*")


def test_our_entrants_come_back_through_the_same_door(seat, tmp_path):
    (tmp_path / "ours.py").write_text(
        "from cluesmith.agents.outside.competition import CluesmithCodemaster, CluesmithGuesser"
    )
    agent = seat(f"competition:{tmp_path}/ours.py,agent=random")
    game = play_game(deal("codenames", seed=1), agent, seed=1)
    assert game.outcome.reason in ("agents", "assassin")
    assert not any(move.faults for move in game.moves)


@pytest.mark.parametrize("constructor", ["def __init__(self, glove_vecs=None): pass", ""])
def test_a_bot_that_is_told_no_team_sees_its_own_as_red(constructor, seat, tmp_path):
    (tmp_path / "old.py").write_text(
        f"from players.codemaster import Codemaster\nclass Old(Codemaster):\n    {constructor}\n"
        "    def set_game_state(self, words, key): self.red = words[key.index('Red')]\n"
        "    def get_clue(self): return self.red, 1\n"
    )
    second = {"opponent": ("fire",), "history": [{"team": "opponent", "clue": "hot", "number": 1}]}
    agent = seat(f"competition:{tmp_path}/old.py")
    assert ask(agent, ClueRequest(own=("whale",), **second)).clue == "WHALE"


@pytest.mark.parametrize(
    ("team", "rows", "variant"),
    [
        ("Red", [], "classic"),
        ("Blue", [], "classic"),
        ("Red", [["Red_Codemaster", "sea", 1]], "single-team"),
        (None, [], "single-team"),
    ],
)
def test_our_codemaster_plays_alone_only_on_evidence(team, rows, variant, monkeypatch):
    class Watched:
        def clue(self, request, rng):
            return {"clue": request.variant, "number": 1}

    monkeypatch.setattr(entrants, "make_agent", lambda spec: Watched())
    master = CluesmithCodemaster(team)
    master.set_game_state(["WHALE", "FIRE"], ["Red", "Blue"])
    master.get_clue()
    master.set_move_history(rows)
    assert master.get_clue() == (variant, 1)
