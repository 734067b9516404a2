"""What `default` does in positions where a good player's choice is plain."""

import numpy as np
import pytest

from cluesmith.agents import make_agent, respond
from cluesmith.agents.clue_filter import ClueFilter
from cluesmith.agents.planning.codenames.forecast import forecast
from cluesmith.embeddings import load_lexicon
from cluesmith.embeddings.lexicon_listener import listener_of
from cluesmith.engine import deal, judge_codenames_clue

SEA = {
    "own": ["whale", "shark", "dolphin", "piano"],
    "opponent": ["castle", "desk", "tractor", "lemon"],
    "bystander": ["fork", "tower"],
    "assassin": ["moon"],
}
TABLE = [word for words in SEA.values() for word in words]


def answer(ask, spec="default", block=(), **fields):
    given = respond(make_agent(spec, block=block), {"ask": ask, **fields})
    assert "error" not in given, given
    return given


def boards(count, **changes):
    for seed in range(count):
        setup = deal("codenames", seed=seed)
        sides = dict(zip((*setup.teams, "bystander", "assassin"), SEA, strict=True))
        yield {
            name: [w for w, k in zip(setup.words, setup.key, strict=True) if k == key][
                : changes.get(name)
            ]
            for key, name in sides.items()
        }


def test_the_forecast_matches_a_simulated_guesser():
    own, wrong = np.float32([[5], [3], [1]]), np.float32([[2], [0.5]])
    noisy = np.vstack([own, wrong]).T + np.random.default_rng(0).gumbel(size=(40_000, 5))
    runs = (noisy[:, :3] > noisy[:, 3:].max(axis=1, keepdims=True)).sum(axis=1)
    assert forecast(own, wrong, 3).runs[:, 0] == pytest.approx(
        [(runs >= k).mean() for k in range(4)], abs=0.01
    )


def test_the_spymaster_joins_what_belongs_together_and_gives_its_reasons():
    clue = answer("clue", **SEA)
    assert set(clue["targets"]) == {"whale", "shark", "dolphin"}
    assert clue["number"] == 3
    assert [chance["word"] for chance in clue["chances"]] == clue["targets"]
    assert clue["risk"]["word"] in SEA[clue["risk"]["side"]]
    assert (
        answer("guess", board=sorted(TABLE), clue=clue["clue"], number=3)["guesses"][0]
        in clue["targets"]
    )


def test_no_reason_claims_certainty():
    sure = [
        answer("clue", own=["piano"], assassin=["whale"]),
        answer("guess", board=["piano", "whale"], clue="keyboard", number=1),
    ]
    assert all("over 99%" in given["why"] for given in sure)


def test_the_assassin_weighs_more_than_a_bystander():
    def tempted(side):
        total = 0
        for board in boards(40):
            word = answer("clue", **board)["risk"]["word"]
            board = {name: [w for w in words if w != word] for name, words in board.items()}
            board[side].append(word)
            clue = answer("clue", **board)
            table = [w for words in board.values() for w in words]
            ranking = answer("guess", board=table, clue=clue["clue"], number=clue["number"])[
                "ranking"
            ]
            total += next(scored["p"] for scored in ranking if scored["word"] == word)
        return total

    assert tempted("assassin") < 0.7 * tempted("bystander")


def test_styles_differ_in_daring():
    cautious, balanced, bold = (
        sum(answer("clue", f"default,style={style}", **board)["number"] for board in boards(15))
        for style in ("cautious", "balanced", "bold")
    )
    assert cautious < balanced < bold


def test_the_spymaster_is_bolder_when_the_opponent_is_about_to_finish():
    def words(opponent):
        total = 0
        for board in boards(25, own=4):
            board["bystander"] += board["opponent"][opponent:]
            total += answer("clue", **{**board, "opponent": board["opponent"][:opponent]})["number"]
        return total

    assert words(opponent=1) > words(opponent=8)


def test_a_team_that_keeps_missing_gets_smaller_numbers_than_one_that_keeps_finding():
    def words(was):
        history = [
            {"team": "own", "clue": clue, "number": 0, "guesses": [{"word": word, "was": was}]}
            for clue, word in (("zzqx", "qqa"), ("zzqy", "qqb"), ("zzqz", "qqc"))
        ]
        return sum(answer("clue", history=history, **board)["number"] for board in boards(25))

    assert words("bystander") < 0.9 * words("own")


def test_on_its_last_turn_the_spymaster_tries_for_every_word():
    last = {"variant": "co-op", "opponent": ["train"], "assassin": ["needle"]}
    assert answer("clue", own=["lemon", "robot"], bystander=["shoe"], **last)["number"] == 2
    assert answer("clue", own=["dog", "cat", "horse", "cow", "pig", "sheep"], **last)["number"] == 6


def test_it_starts_plainer_with_a_team_that_missed_in_earlier_games():
    def words(**partner):
        return sum(answer("clue", partner=partner, **board)["number"] for board in boards(15))

    assert words(right=20, wrong=12) < 0.9 * words(right=30, wrong=1)


@pytest.mark.parametrize("own", [2, 3, 5])
def test_with_the_rivals_on_their_last_card_the_number_lets_the_team_finish(own):
    for board in boards(6, own=own, opponent=1):
        assert answer("clue", **board)["number"] == own


@pytest.mark.parametrize("rivals", [1, 2])
def test_the_guesser_goes_on_when_the_rivals_are_about_to_win(rivals):
    board = ["piano", "fork", "tower", "moon", "desk", "whale", "lemon", "shoe", "castle"]
    asked = {"board": board, "clue": "Chopin", "number": 3}
    assert len(answer("guess", remaining={"own": 3, "opponent": rivals}, **asked)["guesses"]) == 3


def test_it_clues_and_guesses_either_thing_on_a_picture():
    own = ["🐙🎸 octopus guitar", "🍌🎺 banana trumpet"]
    others = ["🦊🧲 fox magnet", "🍕🚀 pizza rocket", "🐝🔑 bee key"]
    clue = answer("clue", variant="pictures", own=own, opponent=others)
    assert set(clue["targets"]) == set(own)
    for word, cards in (("music", own), ("tentacle", own[:1]), ("rocket", others[1:2])):
        asked = {"board": own + others, "clue": word, "number": len(cards)}
        assert set(answer("guess", variant="pictures", **asked)["guesses"]) == set(cards)


def test_a_weaker_level_gives_smaller_clues_that_are_still_real_links():
    listener, numbers = listener_of(load_lexicon()), []
    for level in ("easy", "normal", "expert"):
        clues = [answer("clue", f"default,level={level}", **board) for board in boards(15)]
        numbers.append(sum(clue["number"] for clue in clues))
        assert all(listener.seen([c["clue"]], c["targets"]).min() > 0.5 for c in clues)
    assert numbers[0] < numbers[1] < numbers[2]


def test_a_beginner_mixes_up_cards_that_fit_but_takes_none_that_does_not():
    asked = {"board": TABLE, "clue": "ocean", "number": 1}
    firsts = {
        answer("guess", "default,level=easy", seed=s, **asked)["guesses"][0] for s in range(20)
    }
    assert len(firsts) > 1
    assert firsts <= {"whale", "shark", "dolphin"}


def test_a_clue_that_failed_is_not_given_again_in_any_form():
    first = answer("clue", **SEA)["clue"]
    history = [
        {
            "team": "own",
            "clue": first,
            "number": 3,
            "guesses": [{"word": "boat", "was": "bystander"}],
        }
    ]
    second = answer("clue", **SEA, history=history)
    assert judge_codenames_clue(second["clue"], [first]).legal
    assert f"missed on '{first}'" in second["why"]


@pytest.mark.parametrize("spec", ["default", "cosine"])
def test_a_block_list_holds(spec):
    clue = answer("clue", spec, **SEA)["clue"]
    assert answer("clue", spec, block=[clue.upper()], **SEA)["clue"] != clue


@pytest.mark.parametrize(
    ("word", "clue"),
    [("cannon", "canon"), ("car", "carpet"), ("mouse", "mice"), ("ice cream", "cream")],
)
def test_a_bot_gives_no_clue_that_a_table_might_argue_with(word, clue):
    assert ClueFilter(["whale"], [], ()).allows(clue)
    assert not ClueFilter([word], [], ()).allows(clue)


def test_covering_takes_the_lonely_own_word_or_the_opposing_word_in_the_way():
    assert answer("cover", side="own", **SEA)["word"] == "piano"
    crowded = {**SEA, "own": SEA["own"][:3], "opponent": ["desk", "octopus", "castle"]}
    assert answer("cover", side="opponent", variant="co-op", **crowded)["word"] == "octopus"


def test_the_guesser_stops_where_the_links_end():
    assert answer("guess", board=TABLE, clue="Chopin", number=3)["guesses"] == ["piano"]


@pytest.mark.parametrize("number", [2, 9, "unlimited"])
def test_the_guesser_makes_no_blind_guess_on_a_small_board(number):
    guess = answer("guess", board=["whale", "piano", "shark", "shoe"], clue="ocean", number=number)
    assert set(guess["guesses"]) == {"whale", "shark"}


def test_the_guesser_gambles_when_the_game_is_otherwise_lost():
    asked = {"board": TABLE, "clue": "Chopin", "number": 1, "variant": "co-op"}
    assert len(answer("guess", remaining={"own": 2, "opponent": 1}, **asked)["guesses"]) == 2
    assert len(answer("guess", remaining={"own": 2, "opponent": 4}, **asked)["guesses"]) == 1


def test_a_guesser_that_takes_over_in_mid_turn_can_stop():
    assert answer("guess", board=TABLE, clue="citrus", number=1, found=["orange"])["guesses"] == []


def test_the_extra_guess_goes_to_an_earlier_clue():
    missed = {
        "team": "own",
        "clue": "citrus",
        "number": 1,
        "guesses": [{"word": "vase", "was": "bystander"}],
    }
    assert answer("guess", board=TABLE, clue="Chopin", number=1)["guesses"] == ["piano"]
    assert answer("guess", board=TABLE, clue="Chopin", number=1, history=[missed])["guesses"] == [
        "piano",
        "lemon",
    ]


def test_the_opponents_clue_steers_the_guesser_away():
    board = ["lemon", "banana", "desk", "tower", "moon", "fork"]
    first = answer("guess", board=board, clue="fruit", number=1)["guesses"][0]
    theirs = {"team": "opponent", "clue": {"lemon": "sour", "banana": "monkey"}[first], "number": 1}
    assert {
        first,
        answer("guess", board=board, clue="fruit", number=1, history=[theirs])["guesses"][0],
    } == {"lemon", "banana"}


def test_zero_warns_off_and_unlimited_follows_every_link():
    missed = {"team": "own", "clue": "citrus", "number": 1, "guesses": []}
    assert answer("guess", board=TABLE, clue="ocean", number=0, history=[missed])["guesses"] == [
        "lemon"
    ]
    assert "piano" not in answer("guess", board=TABLE, clue="Chopin", number=0)["guesses"]
    unlimited = answer(
        "guess",
        board=TABLE,
        clue="ocean",
        number="unlimited",
        history=[missed],
        remaining={"own": 5, "opponent": 4},
    )
    assert set(unlimited["guesses"]) == {"whale", "shark", "dolphin", "lemon"}


def test_nonsense_is_flagged_and_moves_no_belief():
    guess = answer("guess", board=TABLE, clue="zzqx", number=2)
    assert guess["unknown"] == ["zzqx"]
    assert len(guess["guesses"]) == 1
    assert len({scored["p"] for scored in guess["ranking"]}) == 1
