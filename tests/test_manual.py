"""The manual's examples run, and its links lead somewhere."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from cluesmith.eval.scoring.recorded import read_recorded

ROOT = Path(__file__).parents[1]


def blocks(page, language):
    found = re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.S)
    assert found
    return found


@pytest.mark.parametrize("page", ["README.md", "docs/api.md", "docs/words.md", "docs/training.md"])
def test_the_python_examples_run(page, capsys):
    for block in blocks(page, "python"):
        exec(block, {})
        assert capsys.readouterr().out


def test_the_readmes_commands_run(tmp_path):
    commands = re.findall(r"\| `cluesmith (.*)` \|", (ROOT / "README.md").read_text("utf-8"))
    assert len(commands) == 8
    for command in commands:
        words = shlex.split(command)
        brief = {"serve": ["--help"], "study": ["--help"], "tournament": ["--games", "2"]}
        words += brief.get(words[0], [])
        done = subprocess.run(
            [sys.executable, "-m", "cluesmith.app", *words],
            input="",
            capture_output=True,
            text=True,
            cwd=ROOT,
            env={"CLUESMITH_DATA": str(tmp_path), "LANG": "C.UTF-8"},
        )
        assert (done.returncode, bool(done.stdout)) == (0, True), (command, done.stderr)


def test_the_scoring_pages_rows_are_valid(tmp_path):
    for block in blocks("docs/scoring.md", "json"):
        (tmp_path / "rows.jsonl").write_text(block)
        assert len(read_recorded(tmp_path / "rows.jsonl")) == 1


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_in_the_manual_leads_to_a_file_and_a_heading():
    for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md")):
        links = re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", page.read_text("utf-8"))
        for name, anchor in links:
            target = page.parent / name if name else page
            assert target.exists(), f"{page.name}: {name}"
            assert not anchor or anchor in anchors_in(target), f"{page.name}: {name}#{anchor}"
