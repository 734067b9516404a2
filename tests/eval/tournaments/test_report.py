import csv
import json
import re
import shutil
import subprocess
from xml.etree import ElementTree

import numpy as np
import pytest

from cluesmith.agents import make_agent, play_game
from cluesmith.engine import InputError, deal, dump_record
from cluesmith.eval import Tournament, read_games, read_results, run_tournaments, write_report
from cluesmith.eval.report import gallery

MARKUP = "</script><i id=leak>"


@pytest.fixture(scope="module")
def run(tmp_path_factory, cipher):
    class Odd(cipher):
        def clue(self, request, rng):
            answer = super().clue(request, rng) | {"why": MARKUP}
            return answer if request.history else answer | {"clue": "=1+2 é"}

    folder, agents = tmp_path_factory.mktemp("run"), {MARKUP: Odd(pace=3), "dice": "random"}
    partners = Tournament(None, agents, preset="decrypto-benchmark", deals=2)
    run_tournaments([Tournament("codenames", agents, games=4), partners], out=folder)
    (folder / "manifest.json").unlink()  # A report needs the records alone.
    (folder / "results.json").unlink()
    write_report(folder)
    return folder


def rows(file):
    with file.open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


def test_csv_has_a_row_for_each_game_and_each_turn(run):
    games, turns, records = rows(run / "games.csv"), rows(run / "turns.csv"), list(read_games(run))
    assert [row["winner"] for row in games] == [game.outcome.winner for game in records]
    clues = [turn for game in records[:4] for turn in game.state.turns]
    sent = [each for game in records[4:] for each in game.state.history]
    assert len(turns) == len(clues) + len(sent)
    assert [row["clue"].lstrip("'") for row in turns[: len(clues)]] == [t.clue for t in clues]
    assert [row["code"] for row in turns[len(clues) :]] == ["".join(map(str, s.code)) for s in sent]
    assert turns[0]["clue"] == "'=1+2 é" and turns[0]["illegal"] and turns[0]["targets"]


@pytest.fixture
def page():
    from playwright.sync_api import sync_playwright

    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium).new_page()


def test_the_page_works_in_a_browser_and_loads_nothing_else(run, page):
    games, requests, errors = list(read_games(run)), [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    page.goto((run / "report.html").as_uri())
    titles = page.locator("h3").all_inner_texts()
    assert {"Leaderboard", "Failures", "Interception by round"} <= set(titles)
    assert page.locator(".matrix td[style]").count() == 12
    assert MARKUP in page.inner_text(".leaderboard")
    assert MARKUP in page.inner_text("#moves")
    page.click("#next")
    assert page.inner_text("#place") == f"Move 2 of {len(games[0].moves)}"
    page.click("#last")
    assert page.locator(".covered").count() == len(games[0].state.covered)
    page.select_option("#choice", "4")
    page.click("#last")
    assert games[4].state.history[-1].clues[0] in page.inner_text("#table")
    assert page.locator("#leak").count() == 0
    assert (requests, errors) == ([(run / "report.html").as_uri()], [])


def test_the_viewer_draws_each_grid_and_both_sides_of_duet(tmp_path, page, cipher):
    variants = ("pictures", "family", "duet")
    run_tournaments(
        [Tournament(None, cipher(pace=3), variant=v, games=1) for v in variants], out=tmp_path
    )
    write_report(tmp_path)
    pictures, _, duet = read_games(tmp_path)
    page.goto((tmp_path / "report.html").as_uri())

    def shape():
        boxes = [card.bounding_box() for card in page.locator(".board > div").all()]
        return tuple(len({round(box[axis]) for box in boxes}) for axis in "xy")

    assert shape() == (5, 4)
    emoji = [card.split()[0] for card in pictures.setup.words]
    assert page.locator(".picture").all_inner_texts() == emoji
    page.select_option("#choice", "1")
    assert shape() == (4, 4)
    page.select_option("#choice", "2")
    page.click("#last")
    assert shape() == (5, 10)
    sides = page.locator(".board small").all_inner_texts()
    assert sides == [*duet.setup.side("north"), *duet.setup.side("south")]
    assert (page.locator(".agent.covered").count(), page.locator(".gone").count()) == (15, 15)
    assert "Both win" in page.inner_text("#moves")


def test_a_long_runs_page_holds_only_early_games_and_failures(tmp_path, run, monkeypatch):
    monkeypatch.setattr(gallery, "EARLIEST", 1)
    write_report(run, tmp_path, csv=False)
    data = re.search(r'application/json">(.*?)</script>', (tmp_path / "report.html").read_text())
    shown = [(game["tournament"], game["title"][:6]) for game in json.loads(data[1])]
    assert shown == [("codenames", "Game 1"), ("codenames", "Game 3"), ("decrypto", "Game 1")]
    assert [file.name for file in tmp_path.iterdir()] == ["report.html"]


def test_games_from_outside_a_tournament_can_be_reported(tmp_path):
    games = [play_game(deal("decrypto", seed=n), make_agent("random"), seed=n) for n in range(3)]
    lines = [dump_record(game) for game in (*games, games[0].rewind(2))]
    (tmp_path / "mine.jsonl").write_text("\n".join(lines))
    assert write_report(tmp_path / "mine.jsonl")["decrypto standard"].games == 3


def test_a_game_that_comes_twice_is_refused_and_spoils_no_earlier_export(tmp_path, run):
    folder = shutil.copytree(run, tmp_path / "run")
    (folder / "games.jsonl").write_bytes((run / "games.jsonl").read_bytes() * 2)
    for read in (read_results, write_report):
        with pytest.raises(InputError, match=r"line 21: game 1 .* comes twice"):
            read(folder)
    assert (folder / "games.csv").read_bytes() == (run / "games.csv").read_bytes()


HOSTILE = "[a]*_b & 100% {x}\\input $#~^<|>--"


@pytest.fixture(scope="module")
def paper(tmp_path_factory, cipher):
    folder, agents = tmp_path_factory.mktemp("paper"), {HOSTILE: cipher(), "dice": "random"}
    tournaments = [
        Tournament("codenames", agents, deals=2, name="../One"),
        Tournament(None, agents, preset="decrypto-benchmark", deals=1, name="one"),
        Tournament(None, agents, variant="single-team", deals=2, series=2, name="Series"),
    ]
    run_tournaments(tournaments, out=folder)
    write_report(folder, svg=True, latex=True)
    return folder


def test_every_figure_is_an_svg_file_with_labelled_axes(paper):
    texts = {
        file.stem: [node.text for node in ElementTree.parse(file).findall(".//{*}text")]
        for file in (paper / "figures").iterdir()
    }
    assert {"one-all-games", "one-all-games-2"} <= texts.keys()
    assert all(any("95% intervals" in text for text in each) for each in texts.values())
    assert {HOSTILE, "dice", "0", "Rating, with 95% intervals"} <= set(texts["one-leaderboard"])
    assert {"Round", "0", "100"} <= set(texts["one-interception-by-round"])
    assert "Game of series" in texts["series-learning-curve-of-dice"]
    assert {"Encryptor", "Decoder"} <= set(texts["one-wins-encryptor-rows-by-decoder"])
    assert "Rating, with 95% intervals" in (paper / "report.html").read_text("utf-8")


def test_a_rating_is_drawn_where_its_axis_says(paper):
    chart = ElementTree.parse(paper / "figures" / "one-leaderboard.svg")
    labels = (n for n in chart.findall(".//{*}text") if n.text.lstrip("-").isdigit())
    xs, ticks = zip(*((float(n.get("x")), int(n.text)) for n in labels), strict=True)
    drawn = np.interp([float(dot.get("cx")) for dot in chart.findall(".//{*}circle")], xs, ticks)
    agents = read_results(paper)["../One"].agents
    assert drawn == pytest.approx([agents[a].rating.value for a in (HOSTILE, "dice")], abs=1)


def test_latex_keeps_a_name_as_text(paper):
    tables = (paper / "tables.tex").read_text("utf-8")
    escaped = r"{[}a{]}{*}\_b \& 100\% \{x\}\textbackslash{}input \$\#\textasciitilde{}"
    assert escaped in tables and r"\input" not in tables
    assert not re.search(r"(?<!\\)%", tables.partition("\n")[2])


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex on the PATH")
def test_the_latex_compiles(paper):
    document = r"\documentclass{article}\usepackage{booktabs}\begin{document}\input{tables}"
    (paper / "paper.tex").write_text(document + r"\end{document}")
    command = ["pdflatex", "-draftmode", "-halt-on-error", "-interaction=nonstopmode", "paper"]
    done = subprocess.run(command, cwd=paper, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, done.stdout
