"""Duet with real cards follows the engine's game, and keeps the bot's side from its partner."""

import json
from dataclasses import replace
from random import Random

import pytest
from pydantic import ValidationError

from cluesmith.agents import make_agent
from cluesmith.app.companion.games.duet import DuetCompanion, Finish
from cluesmith.engine import (
    CluesmithError,
    EndTurn,
    Game,
    GiveClue,
    Guess,
    IllegalClue,
    InputError,
    Options,
    Pass,
    Seat,
    deal,
)

DUET = deal("duet", seed=1)


def cards(setup, team, identity):
    return [w for w, was in zip(setup.words, setup.side(team), strict=True) if was == identity]


def with_key_card(setup):
    agents, assassins = (cards(setup, "south", kind) for kind in ("agent", "assassin"))
    return DuetCompanion.with_key_card(setup.words, agents, assassins, setup.options)


class Lucky:
    """A partner whose guesses are mostly right, and who sometimes passes."""

    def __init__(self, setup, rng):
        self.setup, self.rng = setup, rng

    def pick(self, side, board):
        safe = [word for word in board if word not in cards(self.setup, side, "assassin")]
        right = [word for word in board if word in cards(self.setup, side, "agent")]
        return self.rng.choice(right if right and self.rng.random() < 0.85 else safe or board)

    def clue(self, request, rng):
        passes = self.rng.random() < 0.1
        return {"clue": "zq", "number": 2, "targets": request.own[:2], "passes": passes}

    def guess(self, request, rng):
        first = self.pick("north", request.board)
        second = self.pick("north", [word for word in request.board if word != first])
        return {"guesses": [first, second], "unsure": self.rng.random() < 0.5}


def persons_move(companion, bot, rng):
    view = companion.view
    if companion.touching:
        setup = bot.setup
        return companion.tell(bot, setup.side("north")[setup.words.index(companion.touching)])
    if len(view.waiting) > 1 and rng.random() < 0.5:
        return companion.hand_over(bot)
    if view.phase == "clue":
        return companion.play(bot, Pass() if rng.random() < 0.1 else GiveClue("zqq", 2))
    if view.phase == "guess" and view.history[-1].guesses and rng.random() < 0.4:
        return companion.play(bot, EndTurn())
    board = [c.word for c in view.cards if not c.covered and "north" not in c.closed_to]
    return companion.play(bot, Guess(bot.pick("south", board).upper()))


@pytest.mark.parametrize("dealt", [False, True])
def test_it_ends_as_the_engines_game_of_the_same_moves_does(dealt):
    endings = set()
    for seed in range(12):
        rng = Random(seed)
        options = Options(tokens=6 + seed % 4, mistakes=seed % 3 or None)
        setup = replace(deal("duet", seed=seed, options=options), starts=None)
        bot, companion = Lucky(setup, rng), with_key_card(setup)
        if dealt:
            companion = DuetCompanion(**dict(companion) | {"person_side": setup.side("north")})
        while not companion.over:
            found = {card.word for card in companion.view.cards if card.found_by}
            if companion.may_finish and "north" in setup.finished(found):
                companion = companion.play(bot, Finish())
            else:
                companion = persons_move(companion, bot, rng)
            companion = DuetCompanion.model_validate(json.loads(json.dumps(companion.to_json())))
        game = Game.start(setup)
        for move in companion.moves:
            if move.action != Finish():
                role = "spymaster" if isinstance(move.action, GiveClue | Pass) else "guesser"
                seat = Seat(move.team, role)
                # The bot may stop before it hears that the side is finished, as the engine knew.
                if seat in game.waiting or move.action != EndTurn():
                    game = game.play(seat, move.action)
        assert companion.view.outcome == game.outcome
        endings.add((game.outcome.reason, companion.view.sudden_death))
    assert {("agents", False), ("time", True)} <= endings


def test_the_persons_view_is_the_same_whatever_the_bots_side():
    other = replace(DUET, key=DUET.key[::-1])
    assert with_key_card(DUET).view == with_key_card(other).view
    dealt = DuetCompanion.with_dealt_key(DUET.words, Options())
    assert tuple(card.identity for card in dealt.view.cards) == dealt.person_side


def test_a_slip_that_ends_the_game_shows_no_key():
    bot = make_agent("default")
    companion = with_key_card(DUET).hand_over(bot)
    assert set(companion.meant[0].targets) <= set(cards(DUET, "south", "agent"))
    lost = companion.play(bot, Guess(cards(DUET, "south", "assassin")[0]))
    assert lost.view.outcome.reason == "assassin"
    assert not lost.view.key
    assert not any(card.identity for card in lost.view.cards)


def test_moves_that_the_rules_refuse():
    bot, companion = Lucky(DUET, Random(1)), with_key_card(DUET)
    with pytest.raises(IllegalClue):
        companion.play(bot, GiveClue(DUET.words[0], 1))
    with pytest.raises(InputError, match="must still have an agent"):
        companion.play(bot, Finish())
    with pytest.raises(CluesmithError, match="not touching"):
        companion.tell(bot, "agent")
    with pytest.raises(CluesmithError, match="Say what"):
        companion.play(bot, GiveClue("zq", 1)).play(bot, GiveClue("zqq", 1))
    damaged = companion.to_json() | {"moves": [{"team": "north", "action": {"kind": "end-turn"}}]}
    with pytest.raises(ValidationError, match="do not replay"):
        DuetCompanion.model_validate(damaged)


def test_the_terminal_follows_a_real_key_card(terminal):
    agents, assassins = (cards(DUET, "south", kind) for kind in ("agent", "assassin"))
    typed = [", ".join(DUET.words[:20]), "", ", ".join(DUET.words[20:]), "tokens=40", "tokens=10"]
    typed += ["card", ", ".join(agents[1:]), ", ".join(agents), ", ".join(assassins)]
    typed += ["/undo", "zq 1", "b", assassins[0], "/undo", agents[0]]
    setting_up, playing = terminal.run("hint --as duet", typed).split("cleared here")
    for refusal in ("this board has 20", "from 6 to 12", "9 agents, not 8"):
        assert refusal in setting_up
    assert "Tokens: 9 of 10." in playing
    assert "partner missed" in playing
    assert f"{agents[0].upper()}: an agent." in playing
    assert not any(f"{mark} {word.upper()}" in playing for word in DUET.words for mark in "AX")
    ending = terminal.run("hint", [assassins[0], ""], resume=True)
    assert "You both lose" in ending
    assert f"X {assassins[1].upper()}" in ending
    assert "What the bot meant" in ending


def test_the_terminal_deals_a_key_and_shows_one_side(terminal):
    out = terminal.run("hint", ["duet", ", ".join(DUET.words), "", "deal"])
    side = json.loads(terminal.file.read_text())["duet"]["person_side"]
    shown = [f"A {word.upper()} " in out for word in DUET.words]
    assert shown == [identity == "agent" for identity in side]


def test_a_corrected_card_keeps_its_moves():
    words, bot = deal("duet", seed=1).words, make_agent("default")
    table = DuetCompanion.with_key_card(words, words[:9], words[9:12], Options())
    table = table.play(bot, GiveClue("animal", 1))
    place = words.index(table.touching)
    told = table.correct(table.touching, "axolotl").tell(bot, "agent")
    assert (told.view.cards[place].word, told.view.cards[place].covered) == ("axolotl", True)
