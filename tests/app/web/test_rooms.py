"""Seats, settings and the games' turns, played over the wire."""

import pytest

from cluesmith.agents import make_agent
from cluesmith.engine import default_deck, load_record

from .wire import DECRYPTO_PLACES, Person, codenames_table, nonsense, play_round, three_clues

OWN_WORDS = [f"own{letter}word" for letter in "abcdefghijklmnopqrstuvwxyz"]


def wrong(code):
    return code[::-1]


@pytest.mark.parametrize(
    ("game", "variant", "chairs"),
    [
        ("codenames", "classic", 4),
        ("codenames", "co-op", 2),
        ("codenames", "single-team", 2),
        ("codenames", "pictures", 4),
        ("codenames", "family", 4),
        ("duet", "duet", 2),
        ("decrypto", "standard", 4),
        ("decrypto", "three-player", 3),
        ("decrypto", "benchmark", 3),
    ],
)
def test_bots_fill_any_variant_and_play_it_to_the_end(site, game, variant, chairs):
    host = site.open_room(game)
    host.configure(variant=variant)
    assert "empty" in host.refused("start")
    host.do("fill", style="bold")
    assert [chair["bot"] for chair in host.state["chairs"]] == ["bold"] * chairs
    host.do("start")
    story = host.until(lambda state: state["story"])["story"]
    record = load_record(site.http.get(f"api/rooms/{host.room}/record").text)
    assert record.setup.variant == variant
    assert record.outcome.reason != "forfeit"
    assert len(story["steps"]) == len(record.moves)


def test_a_bots_style_reaches_the_agent(own_site):
    specs = []
    host = own_site(make=lambda spec: specs.append(spec) or make_agent("random")).open_room(
        "codenames"
    )
    host.do("fill", style="cautious")
    host.do("start")
    host.until(lambda state: state["progress"])
    assert specs == ["default,level=expert,style=cautious"]


def test_only_the_host_changes_settings_and_a_spectator_arranges_nothing(site):
    host = site.open_room("codenames")
    guest = site.join(host.room, "Bo")
    assert guest.refused("fill") == "Take a seat first."
    guest.do("sit", team="red", role="spymaster")
    assert "host" in guest.refused("configure", settings=guest.state["settings"])
    assert "host" in guest.refused("words", text="a, b")
    assert "no free seat" in host.refused("sit", team="red", role="spymaster")
    assert "no such seat" in host.refused("sit", team="white", role="agent")
    assert "no variant" in host.refused("configure", settings={"variant": "standard"})
    assert (
        Person(site, host.room).refused("sit", team="blue", role="guesser")
        == "Join the room first."
    )


def test_the_next_to_join_hosts_while_the_host_is_away(site):
    host = site.open_room("codenames")
    guest = site.join(host.room, "Bo")
    host.socket.close()
    guest.until(lambda state: state["host"] == state["you"])
    assert host.connect(site).state["host"] == host.state["you"]


def test_names_are_tidied_and_kept_apart(site):
    host = site.open_room("codenames", " Ada\u202e\n")
    site.join(host.room, "ADA")
    site.join(host.room, "Bot")
    assert [member["name"] for member in host.sync().state["members"]] == ["Ada", "ADA 2", "Bot 2"]


@pytest.mark.parametrize(("deck", "own"), [("own", 25), ("mixed", 12), ("standard", 0)])
def test_the_deck_can_be_pasted_words(site, deck, own):
    host = site.open_room("codenames")
    host.configure(deck=deck)
    host.do("words", text=",\r\n".join([*OWN_WORDS, OWN_WORDS[0].upper()]))
    assert host.state["own_word_count"] == 26
    host.do("fill")
    host.do("start")
    words = {card["word"] for card in host.view["cards"]}
    assert len(words & set(OWN_WORDS)) == own
    assert len(words & set(default_deck())) == 25 - own


def test_too_few_pasted_words_are_named_as_the_cause(site):
    host = site.open_room("codenames")
    host.configure(deck="own")
    host.do("words", text="one, two, three")
    host.do("fill")
    assert host.refused("start") == "Paste at least 25 of your own words first: there are 3."


def test_a_clue_is_judged_as_it_is_typed_under_the_house_options(site):
    spymaster, *_ = codenames_table(site, options={"hyphens": True})
    assert spymaster.draft("zq-zx") == []
    assert spymaster.draft("zq zx")[0]["allowable"]
    assert not spymaster.draft(spymaster.cards("assassin")[0])[0]["allowable"]


def test_the_other_spymaster_answers_an_appeal(site):
    spymaster, guesser, rival, *_ = codenames_table(site)
    assert "zq zx" in spymaster.cannot("clue", clue="zq zx", number=1)
    spymaster.play("clue", clue="zq zx", number=1, insist=True)
    assert spymaster.cannot("allow", allowed=True) == "It is not your move."
    rival.play("allow", allowed=True)
    assert guesser.sync().view["history"][0]["insisted"]
    assert guesser.state["your_move"]["role"] == "guesser"


def test_an_upheld_challenge_takes_the_penalty(site):
    spymaster, guesser, rival, rivals_guesser, host = codenames_table(site)
    spymaster.play("clue", clue=nonsense(), number=1)
    rival.play("challenge")
    assert rivals_guesser.cannot("ruling", upheld=True) == "The host rules on a challenge."
    host.play("ruling", upheld=True)
    team = rival.chair["team"]
    rival.play("cover", word=rival.cards(team)[0])
    assert guesser.sync().view["remaining"][team] == 7


def test_a_bot_among_people_suggests_and_does_not_guess(site):
    host = site.open_room("codenames")
    guesser = site.join(host.room, "Bo")
    host.configure(variant="single-team")
    host.do("sit", team="red", role="spymaster")
    guesser.do("sit", team="red", role="guesser")
    host.do("add-bot", team="red", role="guesser")
    host.do("start")
    host.play("clue", clue=nonsense(), number=2)
    advice = guesser.until(lambda state: state.get("advice"))["advice"]
    assert list(advice) == ["guesses", "unknown"]
    assert set(advice["guesses"]) <= set(guesser.cards(None))
    assert host.sync().state["advice"] is None
    assert host.state["progress"] == 1


def test_a_selection_is_shown_only_while_its_owner_is_guessing(site):
    places = ("red spymaster", "red guesser", "red guesser")
    ada, bo, _ = site.seat("codenames", *places, variant="single-team")
    ada.play("clue", clue=nonsense(), number=1)
    bo.tell(type="point", at=bo.sync().state["at"], card=7)
    assert ada.until(lambda state: state["pointing"])["pointing"] == [[bo.state["you"], 7]]
    bo.do("stand")
    assert ada.sync().state["pointing"] == []


class GuessesOnce:
    def guess(self, request, rng):
        return {"guesses": [] if request.found else [request.board[0]], "unknown": [request.clue]}


def test_a_bots_suggestion_follows_the_guesses_that_people_make(own_site):
    site = own_site(make=lambda spec: GuessesOnce())
    host = site.open_room("codenames")
    guesser = site.join(host.room, "Bo")
    host.configure(variant="single-team")
    host.do("sit", team="red", role="spymaster")
    guesser.do("sit", team="red", role="guesser")
    host.do("add-bot", team="red", role="guesser")
    host.do("start")
    host.play("clue", clue="zqclue", number=1)
    advice = guesser.until(lambda state: state.get("advice"))["advice"]
    assert advice == {"guesses": [guesser.view["cards"][0]["word"]], "unknown": ["zqclue"]}
    guesser.play("guess", word=host.cards("red")[-1])
    assert guesser.until(lambda state: state["advice"])["advice"]["guesses"] == []
    assert guesser.state["your_move"]  # It would stop, but the people decide.
    guesser.do("stand-in", chair=guesser.chair["id"])
    view = host.until(lambda state: state["view"]["phase"] == "clue" and state["progress"] > 1)[
        "view"
    ]
    assert len(view["history"][0]["guesses"]) == 1  # Left to itself, it stops.


def test_a_bot_takes_over_from_someone_who_leaves_and_hands_back(site):
    spymaster, guesser, rival, rivals_guesser, _ = codenames_table(site)
    chair = guesser.chair["id"]
    assert "Only the host" in rivals_guesser.refused("stand-in", chair=chair)
    guesser.socket.close()
    rival.until(lambda state: not all(member["present"] for member in state["members"]))
    rival.do("stand-in", chair=chair)
    guesser.connect(site)
    assert guesser.view["seat"]["role"] == "spectator"
    spymaster.play("clue", clue=nonsense(), number=1)
    guesser.until(lambda state: state["view"]["history"] and state["view"]["history"][0]["guesses"])
    guesser.do("take-over", chair=chair)
    assert guesser.chair["bot"] is None
    assert guesser.view["seat"]["role"] == "guesser"


def test_a_rematch_keeps_the_settings_and_rotates_the_roles(site):
    spymaster, guesser, *_, host = codenames_table(site, pace="quick", options={"no_repeats": True})
    first = host.view["cards"]
    assert "over" in host.refused("rematch")
    spymaster.play("forfeit")
    guesser.sync().do("rematch")
    assert (spymaster.sync().chair["role"], guesser.chair["role"]) == ("guesser", "spymaster")
    assert guesser.view["options"]["no_repeats"]
    assert guesser.state["settings"]["pace"] == "quick"
    assert [c["word"] for c in guesser.view["cards"]] != [c["word"] for c in first]


def test_a_rematch_changes_the_lone_interceptor(site):
    people = site.seat(
        "decrypto", "white agent", "white agent", "black interceptor", variant="three-player"
    )
    people[0].play("forfeit")
    people[0].do("rematch")
    assert [p.sync().view["seat"]["role"] for p in people] == [
        "interceptor",
        "encryptor",
        "decoder",
    ]


def test_encryptors_rotate_write_together_and_stay_out_of_the_decode(site):
    ada, bo, cy, di = site.seat("decrypto", *DECRYPTO_PLACES)
    both = [(person, person.move("transmit", clues=three_clues())) for person in (cy, ada)]
    assert bo.cannot("transmit", clues=three_clues()) == "It is not your move."
    for person, move in both:
        person.do("play", **move)
    assert ada.cannot("code", code=ada.view["code"]) == "It is not your move."
    assert di.cannot("code", code=[1, 2, 3]) == "It is not your move."  # not in round 1
    bo.play("code", code=ada.view["code"])
    di.play("code", code=cy.view["code"])
    assert [p.sync().view["seat"]["role"] for p in (ada, bo, cy, di)] == [
        "decoder",
        "encryptor",
    ] * 2
    for person in (bo, di):
        person.play("transmit", clues=three_clues())
    di.play("code", code=bo.view["code"])  # An encryptor does join the interception.
    assert cy.cannot("code", code=[1, 2, 3]) == "It is not your move."
    ada.play("code", code=wrong(bo.view["code"]))
    assert ada.view["tokens"] == {
        "white": {"interceptions": 0, "miscommunications": 1},
        "black": {"interceptions": 1, "miscommunications": 0},
    }


def test_joining_a_team_in_mid_round_moves_no_code(site):
    ada, *_ = people = site.seat("decrypto", *DECRYPTO_PLACES)
    for _ in range(2):
        play_round(people)
    latecomer = site.join(ada.room, "Eve")
    latecomer.do("sit", team="white", role="agent")
    assert ada.sync().view["code"]
    assert latecomer.view["code"] is None


def test_a_person_and_a_bot_take_turns_to_encrypt(site):
    (ada,) = site.seat("decrypto", "white agent")
    ada.play("transmit", clues=three_clues())
    ada.until(lambda state: state["view"]["round"] == 2 and state["your_move"])
    assert ada.state["your_move"]["role"] == "decoder"
    assert ada.view["code"] is ada.view["current"]["code"] is ada.state["advice"] is None
    assert ada.view["can_challenge"]  # The other team's bots have not locked yet.
    ada.play("code", code=[1, 2, 3])
    ada.until(lambda state: state["advice"])
    assert ada.state["your_move"]["role"] == "interceptor"
    assert list(ada.state["advice"]) == ["code", "unknown"]


def test_a_level_game_goes_to_the_keywords(site):
    people = site.seat("decrypto", *DECRYPTO_PLACES)
    for turn in (0, 1):
        writers, readers = people[turn::2], people[1 - turn :: 2]
        for writer in writers:
            writer.play("transmit", clues=three_clues())
        for side, code in enumerate([writer.view["code"] for writer in writers]):
            readers[side].play("code", code=wrong(code))
            if turn:
                readers[1 - side].play("code", code=wrong(code))
    white, black = people[0].sync(), people[3].sync()
    assert white.view["phase"] == "tiebreak"
    black.play("keywords", keywords=white.view["keywords"]["white"])
    assert white.sync().view["keyword_guesses"] == {}
    white.play("keywords", keywords=["", "", "", ""])
    assert white.view["outcome"] == {
        "winner": "black",
        "reason": "tiebreak-keywords",
        "score": None,
    }


def test_the_timer_sends_decrypto_clues_as_they_stand(site):
    ada, bo, *_ = site.seat("decrypto", *DECRYPTO_PLACES, timer=2)
    assert ada.state["deadline"]
    ada.draft("zqa", ada.view["keywords"]["white"][0], "")
    current = bo.until(lambda state: state["view"]["current"])["view"]["current"]
    assert (current["clues"], current["timed_out"], current["illegal"]) == (
        ["zqa", "", ""],
        True,
        None,
    )
    assert bo.state["deadline"] is None


def test_the_timer_ends_a_codenames_turn(site):
    spymaster, *_ = codenames_table(site, timer=1)
    turn = spymaster.until(lambda state: state["view"]["history"])["view"]["history"][0]
    assert (turn["clue"], turn["timed_out"]) == (None, True)


def test_the_invitation_links_to_the_room(site):
    room = site.open_room("codenames").room
    invitation = site.http.get(f"api/rooms/{room}/invitation").json()
    assert invitation == {"link": f"{site.link}r/{room}", "this_computer_only": True}
    assert "<svg" in site.http.get(f"api/rooms/{room}/qr.svg").text


@pytest.mark.parametrize("game", ["codenames", "decrypto"])
def test_bots_play_on_with_pasted_words_that_they_do_not_know(site, game):
    host = site.open_room(game)
    host.configure(deck="own")
    host.do("words", text="\n".join(nonsense() for _ in range(25)))
    host.do("fill")
    host.do("start")
    host.until(lambda state: state["progress"] >= 3 or state["story"])
    assert (host.view["outcome"] or {}).get("reason") != "forfeit"
