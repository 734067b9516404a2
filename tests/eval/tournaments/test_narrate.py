from cluesmith.agents.narration import describe_outcome, describe_reasons, narrate
from cluesmith.engine import Game, GiveClue, Guess, GuessCode, Move, Seat, Transmit, deal
from cluesmith.engine.game import Fault


def test_a_clue_is_told_with_what_it_meant_and_how_it_ended():
    setup = deal("codenames", "single-team", seed=1)
    team, assassin = setup.starts, setup.words[setup.key.index("assassin")]
    note = {
        "clue": "zzqx",
        "number": 1,
        "chances": [{"word": "whale", "p": 0.9}],
        "risk": {"word": "ship", "side": "assassin", "p": 0.04},
        "alternatives": [{"clue": "sea", "number": 2, "targets": ["whale", "port"]}],
        "why": "Red\x1b[31m\nherring.",
    }
    clue = Move(Seat(team, "spymaster"), GiveClue("zzqx", 1), note, (Fault("timeout", "too slow"),))
    game = Game.start(setup).apply(clue)
    assert describe_outcome(game) == "The game is not finished."
    game = game.play(Seat(team, "guesser"), Guess(assassin))
    given, guessed = narrate(game)
    assert given.text == f'{team.title()} spymaster gives "zzqx" for 1.'
    assert given.reasons == (
        "Failed try (timeout): too slow",
        "Meant WHALE (90%).",
        "Main risk: SHIP (assassin, 4%).",
        'Also weighed "sea" for 2: WHALE, PORT.',
        "Red[31m herring.",
    )
    assert guessed.text.endswith(f"guesses {assassin.upper()}: the assassin.")
    assert describe_outcome(game).startswith(f"{team.title()} loses:")


def test_a_code_is_told_once_it_is_revealed():
    setup = deal("decrypto", "benchmark", seed=1)
    code = setup.codes[0][0]
    game = Game.start(setup).play(Seat("white", "encryptor"), Transmit(("zza", "zzb", "zzc")))
    game = game.play(Seat("white", "decoder"), GuessCode(code[::-1]))
    game = game.play(Seat("black", "interceptor"), GuessCode(code))
    told = f"White's code was {'-'.join(map(str, code))}: miscommunicated, and intercepted."
    assert [step.events for step in narrate(game)] == [(), (), (told,)]


def test_an_interceptors_reasons_and_a_damaged_note():
    seat, guess = Seat("black", "interceptor"), GuessCode((1, 2, 3))
    note = {
        "code": [1, 2, 3],
        "ranking": [{"code": [1, 2, 3], "p": 0.5}],
        "tells": [{"clue": "wave", "slot": 1, "earlier": "tide"}],
        "beliefs": [[{"word": "sea", "p": 0.3}], [], [], []],
    }
    assert describe_reasons(Move(seat, guess, note)) == (
        "Likeliest: 1-2-3 (50%).",
        'Put "wave" in slot 1, with "tide".',
        "Took slot 1 for SEA (30%).",
    )
    assert describe_reasons(Move(seat, guess, {"code": 7})) == ("Its note cannot be read.",)


def test_a_chance_is_never_rounded_to_certainty():
    note = {
        "clue": "zzqx",
        "number": 1,
        "chances": [{"word": "whale", "p": 0.998}],
        "risk": {"word": "ship", "side": "assassin", "p": 0.002},
    }
    assert describe_reasons(Move(Seat("red", "spymaster"), GiveClue("zzqx", 1), note)) == (
        "Meant WHALE (over 99%).",
        "Main risk: SHIP (assassin, under 1%).",
    )
