"""`cluesmith study`: its file, its balance, what it hides, and what it keeps."""

import csv
import json
import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from itertools import pairwise
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from cluesmith.app.web.study.design import read_study
from cluesmith.embeddings import load_lexicon
from cluesmith.engine import InputError
from cluesmith.eval import Tournament, read_games, write_report
from cluesmith.eval.scoring.scores import score_files

from .studies import EXAMPLE, QUESTIONS, Participant, StudySite, records, write_study
from .wire import Person

SAMPLE = Path(__file__).parents[2] / "samples" / "study-v1"
GUEST = f"python:{Path(__file__).with_name('guest.py')}"


@pytest.fixture
def serve(tmp_path):
    """Starts a study, or starts it again."""
    started = []

    def start(tail="", file=None, **changed):
        while started:
            started.pop().stop()
        started.append(StudySite(file or write_study(tmp_path, tail, **changed), tmp_path / "run"))
        return started[0]

    yield start
    for site in started:
        site.stop()


def rows(file):
    return list(csv.DictReader(file.read_text("utf-8-sig").splitlines()))


@pytest.mark.parametrize(
    ("changed", "tail", "message"),
    [
        ({"consent": None}, "", "consent: Field required"),
        ({"consent": " "}, "", "consent: String should have at least 1"),
        ({"consnet": "x"}, "", "did you mean 'consent'"),
        ({"version": 2}, "", "version: this Cluesmith reads version 1"),
        ({"variant": None}, "", "game: name the game"),
        ({"role": "decoder"}, "", "role: in single-team, choose spymaster or guesser"),
        ({"variant": "standard", "role": "interceptor"}, "", "role: in standard"),
        ({"participants": "many"}, "", "participants: Input should be a valid integer"),
        ({"participants": 1000, "games": 6}, "", "participants: times games"),
        ({"games": 3}, "", "games: give a multiple of 2"),
        ({"games": 4, "deals": 2}, "", "deals: give at least 4"),
        ({"partners": []}, "", "partners"),
        ({"partners": ["nobody"]}, "", "partners: unknown agent 'nobody'"),
        ({"partners": [f"{GUEST}:Guesser"]}, "", "partners: .* cannot play the spymaster"),
        ({"opponent": "cosine"}, "", "opponent: in this game"),
        ({"links": "secret"}, "", "links: Input should be 'personal' or 'open'"),
        ({"seed": "x"}, "", "seed: Input should be a valid integer"),
        ({"language": "xx"}, "", "language"),
        ({"words": "lost.txt"}, "", "words: there is no"),
        ({"lexicon": "lost"}, "", "lexicon: there is no"),
        ({}, '[questions]\nname = "a"', "questions: write each under"),
        ({}, '[[questions]]\nname = "a"', "questions.0.text: Field required"),
        ({}, '[[questions]]\nname = "a"\ntext = "b"\nscale = 1', "questions.0.scale"),
        ({}, '[[questions]]\nname = "a"\ntext = "b"\ngames = 2', "games: move it above"),
        ({}, '[[questions]]\nname = "a"\ntext = "b"\n' * 2, "two have the name 'a'"),
    ],
)
def test_a_bad_file_names_its_field(tmp_path, changed, tail, message):
    with pytest.raises(InputError, match=message):
        read_study(write_study(tmp_path, tail, **changed)).guests(1)


@pytest.mark.parametrize("count", [1, 2, 3, 4, 5])
def test_partners_are_balanced_over_positions_deals_and_predecessors(tmp_path, count):
    people = 2 * count
    file = write_study(tmp_path, partners=["random"] * count, participants=people, games=2 * count)
    design = read_study(file)
    plans = [[design.assignment(at, n) for n in range(2 * count)] for at in range(people)]
    by_position = Counter((n, game.partner) for plan in plans for n, game in enumerate(plan))
    assert set(by_position.values()) == {2}
    by_deal = Counter((game.setup.words, game.partner) for plan in plans for game in plan)
    assert set(by_deal.values()) == {1}
    assert len(by_deal) == count * len({words for words, _ in by_deal})
    follows = Counter((a.partner, b.partner) for plan in plans for a, b in pairwise(plan[:count]))
    assert (len(follows), set(follows.values()) - {2}) == (count * (count - 1), set())
    assert all(len({game.setup.words for game in plan}) == 2 * count for plan in plans)


def test_language_and_own_words_are_as_in_experiments(tmp_path):
    german = read_study(write_study(tmp_path, language="de")).assignment(0, 0).setup
    assert german.options.language == "de"
    words = read_study(EXAMPLE).assignment(0, 0).setup.words
    assert set(german.words) != set(words)
    (tmp_path / "words.txt").write_text("\n".join(words))
    own = read_study(write_study(tmp_path, words="words.txt")).assignment(1, 1).setup
    assert set(own.words) == set(words)


@pytest.mark.parametrize(
    ("variant", "role", "played"),
    [
        ("classic", "guesser", {"guesser"}),
        ("classic", "spymaster", {"spymaster"}),
        ("duet", None, {"spymaster", "guesser"}),
        ("standard", "decoder", {"decoder", "interceptor"}),
        ("three-player", "encryptor", {"encryptor"}),
        ("three-player", "interceptor", {"interceptor"}),
    ],
)
def test_every_role_plays_blind_and_is_reported(serve, variant, role, played):
    rival = "random" if variant != "duet" and role != "interceptor" else None
    site = serve(variant=variant, role=role, opponent=rival)
    people = [Participant(site, site.links[0]) for _ in range(2)]
    for person in people * 2:
        person.start().play_out().answer()
    for person in people:
        assert person.study["stage"] == "done"
        heard = "".join(person.heard)
        assert not [word for word in ("cosine", '"random"', "reasons", "why") if word in heard]
        states = [state for state in map(json.loads, person.heard) if "view" in state]
        assert not any(state["advice"] for state in states)
        assert {s["your_move"]["role"] for s in states if s["your_move"]} <= played
    for game in read_games(site.out):
        seats, timed = game.info["tournament"]["seats"], game.info["study"]["moves"]
        assert {seat.split()[1] for seat in seats if seats[seat] == "person"} == played
        assert all(not move.note for move in game.moves if seats[str(move.seat)] == "person")
        assert len(timed) == len(game.moves)
        assert all(0 <= each["seconds"] <= each["at"] for each in timed)
    (results,) = write_report(site.out).values()
    assert {name: each.games for name, each in results.agents.items()} == {"random": 2, "cosine": 2}
    assert results.differences[0].difference.deals == 2
    assert score_files([site.out], ["random"])


def test_a_participant_can_only_play(serve):
    site = serve(variant="classic", role="spymaster", opponent="random")
    person = Participant(site, site.links[0]).start()
    for command in ("lobby", "stand", "rematch"):
        assert "sets its own seats" in person.refused(command)
    assert "sets its own seats" in person.refused("stand-in", chair=person.chair["id"])
    assert "no conceding" in person.cannot("forfeit")
    assert "pass the referee" in person.cannot("clue", clue="a", number=1, insist=True)
    with pytest.raises(ConnectionClosed, match="Nobody may watch"):
        Person(site, person.room)
    person.play_out()
    for path in ("record", "games/1", "games/1/record", "invitation"):
        assert site.http.get(f"api/rooms/{person.room}/{path}").status_code == 404
    assert site.http.post("api/rooms", json={"game": "duet", "name": "A"}).status_code == 404


def test_a_failing_partner_forfeits_unnamed(serve):
    site = serve(role="spymaster", partners=[f"{GUEST}:Guesser,fault=crash"])
    person = Participant(site, site.links[0]).start().play_out()
    assert person.view["outcome"]["reason"] == "forfeit"
    assert not [word for word in ("telltale", "guest.py") if word in "".join(person.heard)]
    person.answer()
    (results,) = write_report(site.out).values()
    assert "telltale" in results.failures[0].first_detail


def test_links_places_and_answers_count_once(serve):
    site = serve(QUESTIONS, links="personal", participants=2, partners=["random"])
    stranger = {"link": "0" * 32, "token": "0" * 32}
    assert site.http.post("api/study/agree", json=stranger).status_code == 404
    assert not site.post("study/arrive", **stranger | {"link": site.links[0]})["joined"]
    person, again = (Participant(site, site.links[0]) for _ in range(2))
    assert person.room == again.room
    for _ in range(2):
        site.post("study/start", token=person.token, game=1)
    person.play_out()
    for bad in ({}, {"clarity": 8}, {"clarity": True}, {"clarity": 1, "remarks": "x" * 1001}):
        body = {"token": person.token, "game": 1, "answers": bad}
        assert site.http.post("api/study/answer", json=body).status_code == 400
    assert "code" not in person.study
    person.answer(clarity=3, remarks="=1+1")
    person.answer(clarity=7)
    (record,) = records(site.out)
    assert record["info"]["study"]["answers"] == {"clarity": 3, "again": None, "remarks": "=1+1"}
    assert rows(site.out / "answers.csv")[0]["answer_remarks"] == "'=1+1"
    (listed,) = rows(site.out / "private" / "participants.csv")
    assert listed["completion_code"] == person.study["code"]
    larger = serve(QUESTIONS, links="personal", participants=3, partners=["random"])
    assert larger.links[:2] == site.links
    assert records(site.out)[0]["info"]["tournament"]["games"] == 3


def test_withdrawing_erases_the_games_and_frees_the_place(serve):
    site = serve(QUESTIONS, participants=2)
    leaver, stayer = (Participant(site, site.links[0]) for _ in range(2))
    late = {"link": site.links[0], "token": "1" * 32}
    assert "all the participants" in site.http.post("api/study/agree", json=late).text
    for person, remark in ((leaver, "zqleaving"), (stayer, "zqstaying")):
        person.start().play_out().answer(clarity=1, remarks=remark)
    left = records(site.out)[0]
    write_report(site.out, latex=True, svg=True)
    leaver.start()
    site.post("study/withdraw", token=leaver.token)
    assert leaver.start().study["stage"] == "withdrawn"
    stored = b"".join(file.read_bytes() for file in site.out.rglob("*") if file.is_file())
    assert b"zqstaying" in stored
    for trace in ("zqleaving", json.dumps(left["moves"], separators=(",", ":")), "127.0.0.1"):
        assert trace.encode() not in stored
    assert not [file for file in site.out.rglob("*") if file.suffix in (".html", ".tex", ".svg")]
    assert len(records(site.out)) == 1
    Participant(site, **late).start().play_out().answer(clarity=1)
    assert records(site.out)[0]["info"]["tournament"] == left["info"]["tournament"]


def test_a_folder_is_kept_from_other_settings_and_from_being_emptied(serve, tmp_path):
    site = serve()
    Participant(site, site.links[0]).start().play_out().answer()
    kept = records(site.out)
    for changed, message in (({"consent": "No?"}, "consent differs"), ({"seed": 1}, "seed is 0")):
        with pytest.raises(InputError, match=message):
            serve(**changed)
    with pytest.raises(InputError, match="other settings"):
        Tournament(variant="single-team", agents="random", games=1).run(out=site.out)
    shutil.rmtree(site.out / "private")
    with pytest.raises(InputError, match="put that folder back"):
        serve()
    assert records(site.out) == kept


def upgrade(out):
    manifest = json.loads((out / "manifest.json").read_text())
    (out / "manifest.json").write_text(json.dumps(manifest | {"cluesmith": "0.0.9"}))


def test_after_an_upgrade_nobody_plays_with_another_default_but_all_can_withdraw(serve):
    settings = {"partners": ["random"], "games": 2, "variant": "classic", "role": "spymaster"}
    site = serve(**settings)  # The opponent is `default`.
    between, midway = (Participant(site, site.links[0]) for _ in range(2))
    for person in (between, midway):
        person.start().play_out().answer()
    midway.start()
    upgrade(site.out)
    manifest = (site.out / "manifest.json").read_bytes()
    site = serve(**settings)
    between, midway = (Participant(site, each.token) for each in (between, midway))
    assert between.study["stage"] == midway.study["stage"] == "closed"
    assert "has closed" in midway.cannot("clue", clue="zoology", number=1)
    start = {"token": between.token, "game": 2}
    assert "has closed" in site.http.post("api/study/start", json=start).text
    assert site.post("study/arrive", link=site.links[0], token="1" * 32)["full"]
    for left, person in ((1, between), (0, midway)):
        site.post("study/withdraw", token=person.token)
        assert (person.study["stage"], len(records(site.out))) == ("withdrawn", left)
    assert (site.out / "manifest.json").read_bytes() == manifest


def test_the_stored_study_goes_on(serve, tmp_path):
    out = tmp_path / "run"
    shutil.copytree(SAMPLE, out)
    (results,) = write_report(out).values()
    assert (results.format, results.games) == ("study", 1)
    kept = records(out)
    (out / "games.jsonl").unlink()
    manifest = json.loads((out / "manifest.json").read_text())
    manifest["lexicons"] = dict.fromkeys(manifest["lexicons"], load_lexicon().digest)
    (out / "manifest.json").write_text(json.dumps(manifest))
    with closing(sqlite3.connect(out / "private" / "rooms.sqlite")) as db:
        db.executescript((out / "private" / "rooms.sql").read_text("utf-8"))
    site = serve(file=out / "study.toml")
    assert records(out) == kept
    assert site.links[0] in (out / "private" / "links.txt").read_text()
    person = Participant(site, site.links[0])
    assert (person.study["stage"], person.state["game"]) == ("playing", 2)
    person.play_out().answer(clarity=2)
    assert [each["info"]["study"]["answers"]["clarity"] for each in records(out)] == [5, 2]
