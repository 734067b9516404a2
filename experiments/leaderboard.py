"""Plays leaderboard.toml afresh, and rewrites the leaderboard's tables and the report's picture."""

import platform
import shutil
import tempfile
from pathlib import Path
from time import process_time

from playwright.sync_api import sync_playwright

from cluesmith.eval import read_experiment, run_tournaments, write_report

DOCS = Path(__file__).parents[1] / "docs"
MARK = "<!-- Everything below is written by experiments/leaderboard.py. -->"

with tempfile.TemporaryDirectory() as temporary:
    run = Path(temporary, "leaderboard")
    results = run_tournaments(
        read_experiment(Path(__file__).with_suffix(".toml")), out=run
    ).values()
    games, machine = sum(each.games for each in results), platform.machine()
    took = f"The {games:,} games took {process_time():.0f} s of one {machine} core."
    page = DOCS / "leaderboard.md"
    introduction = page.read_text("utf-8").partition(MARK)[0]
    page.write_text("\n\n".join([introduction + MARK, took, *map(str, results)]) + "\n", "utf-8")
    print(took, {each.name: each.timing["seconds_per_game"] for each in results})

    write_report(run, csv=False)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        tab = browser.new_page(viewport={"width": 1280, "height": 900})
        tab.goto((run / "report.html").as_uri())
        box = tab.locator(".matrix").first.bounding_box()
        top = {"x": 0, "y": 0, "width": 1280, "height": box["y"] + box["height"] + 10}
        tab.screenshot(path=DOCS / "images" / "report.png", full_page=True, clip=top)
