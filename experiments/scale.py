"""Measures the harness at scale, on Linux: python experiments/scale.py workers|memory|report"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from time import perf_counter

TWO_AGENTS = ("tournament", "--agent", "cosine", "--agent", "random")


def measure(*arguments: object) -> tuple[float, float]:
    """A command's seconds, and its peak memory in MB."""
    command, began = [sys.executable, "-m", "cluesmith.app", *map(str, arguments)], perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"failed: {' '.join(command)}")
    return perf_counter() - began, usage.ru_maxrss / 1024


def workers(folder: Path) -> None:
    run = ("tournament", "--game", "codenames", "--agent", "cosine", "--games", 1000)
    one, two = (measure(*run, "--workers", n, "--out", folder / str(n))[0] for n in (1, 2))
    print(f"1,000 games: {one:.1f} s on one worker, {two:.1f} s on two: {one / two:.2f} times")


def memory(folder: Path) -> None:
    for games in (1000, 10_000):
        run = ("tournament", "--game", "decrypto", "--agent", "random", "--games", games)
        seconds, peak = measure(*run, "--out", folder / str(games))
        print(f"{games:,} games: {peak:.0f} MB at the peak, {seconds:.0f} s")


def report(folder: Path, each: int = 250, copies: int = 200) -> None:
    """Plays a few games of each kind, and copies them under new numbers to make 100,000."""
    from playwright.sync_api import sync_playwright

    measure(*TWO_AGENTS, "--games", each, "--out", folder / "seed")
    records = folder / "games.jsonl"
    with records.open("w") as stream:
        for line in (folder / "seed" / "games.jsonl").read_text().splitlines():
            record = json.loads(line)
            tag = record["info"]["tournament"]
            for number in range(tag["game"], each * copies, each):
                tag.update(games=each * copies, game=number, deal=number // 2)
                print(json.dumps(record, separators=(",", ":")), file=stream)
    seconds, peak = measure("report", folder)
    page = folder / "report.html"
    with sync_playwright() as playwright:
        tab = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        began = perf_counter()
        tab.goto(page.as_uri())
        tab.wait_for_selector("#moves li")
        opening = perf_counter() - began
    print(f"{2 * each * copies:,} games, {records.stat().st_size / 1e6:.0f} MB of records")
    print(f"written in {seconds:.0f} s, with {peak:.0f} MB at the peak")
    print(f"the page is {page.stat().st_size / 1e6:.1f} MB, and opens in {opening:.2f} s")


if __name__ == "__main__":
    measures = {each.__name__: each for each in (workers, memory, report)}
    if len(sys.argv) != 2 or sys.argv[1] not in measures:
        raise SystemExit(__doc__)
    with tempfile.TemporaryDirectory() as temporary:
        measures[sys.argv[1]](Path(temporary))
