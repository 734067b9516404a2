"""The editions of Codenames over the wire: other grids, pictures, and the largest table."""

import pytest

from cluesmith.app.web.limits import Limits
from cluesmith.engine.cards import shipped_deck

from .wire import Person, codenames_table, nonsense


@pytest.mark.parametrize(("variant", "cards"), [("pictures", 20), ("family", 16)])
def test_a_deck_too_small_for_the_grid_is_refused_with_the_count(site, variant, cards):
    host = site.open_room("codenames")
    host.configure(variant=variant, deck="own")
    host.do("words", text="\n".join(nonsense() for _ in range(cards - 1)))
    host.do("fill")
    assert host.refused("start").endswith(
        f"{cards} of your own words first: there are {cards - 1}."
    )


def test_pictures_come_from_their_own_deck_each_with_its_face(site):
    spymaster, *_ = codenames_table(site, variant="pictures")
    words, faces = [card["word"] for card in spymaster.view["cards"]], spymaster.state["faces"]
    assert set(words) <= set(shipped_deck("pictures"))
    assert [" ".join([faces[w]["emoji"], *faces[w]["things"]]) for w in words] == words
    assert spymaster.draft(faces[words[0]]["things"][0]) == []
    spymaster.tell(type="point", at=spymaster.state["at"], card=20)
    assert "0 to 19" in spymaster.hear()["reason"]


@pytest.mark.parametrize(
    ("game", "places"),
    [
        ("codenames", ["red spymaster", "blue spymaster", *["red guesser", "blue guesser"] * 13]),
        ("duet", ["north player", "south player"] * 14),
    ],
)
def test_28_people_behind_one_address_play_within_the_servers_own_limits(own_site, game, places):
    limits = Limits()
    site = own_site(messages=limits.messages, requests=limits.requests, new_games=limits.new_games)
    people = site.seat(game, *places)
    room = people[0].room
    for person in people:  # What each one's page asks for besides, and a socket left behind.
        for path in ("games", f"rooms/{room}/invitation", f"rooms/{room}/qr.svg"):
            assert site.http.get(f"api/{path}").status_code == 200
        person.connect(site)
    screen, watcher = Person(site, room), site.join(room, "Watcher")
    team, role = places[-1].split()
    assert "no free seat" in watcher.refused("sit", team=team, role=role)
    assert [chair["bot"] for chair in screen.state["chairs"]] == [None] * 28

    next(p for p in people if p.state["your_move"]).play("clue", clue=nonsense(), number=1)
    guessers = [person for person in people if person.sync().state["your_move"]]
    assert len(guessers) >= 13
    guessers[-1].play("guess", word=screen.view["cards"][0]["word"])
    assert {person.sync().state["progress"] for person in (*people, screen)} == {2}
