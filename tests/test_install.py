"""The project as a user gets it: installed away from the checkout."""

import json
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
from importlib.metadata import requires, version
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from typer.testing import CliRunner

from cluesmith.app.cli import app

ROOT = Path(__file__).parents[1]
PARTS = [
    "engine",
    "embeddings",
    "agents",
    "eval",
    "app",
    "pyproject.toml",
    "README.md",
    "LICENSE",
    "NOTICE",
]


def run(*command, cwd):
    return subprocess.check_output([*map(str, command)], cwd=cwd, text=True)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_runs_the_tournament(tmp_path, source):
    copy, home = tmp_path / "copy", tmp_path / "home"
    copy.mkdir()
    for part in PARTS:
        (shutil.copytree if (ROOT / part).is_dir() else shutil.copy)(ROOT / part, copy / part)
    if source == "git":
        git = [
            "git",
            "-c",
            "user.name=test",
            "-c",
            "user.email=test@example.com",
            "-c",
            "core.compression=0",
        ]
        for step in (["init", "-q"], ["add", "."], ["commit", "-qm", "Copy"]):
            run(*git, *step, cwd=copy)
        target = f"git+{copy.as_uri()}"
    else:
        run(
            sys.executable,
            "-m",
            "pip",
            "wheel",
            "-q",
            "--no-deps",
            "-w",
            tmp_path,
            copy,
            cwd=tmp_path,
        )
        (target,) = tmp_path.glob("*.whl")
        assert target.stat().st_size < 60e6
    venv.create(home)
    python = home / "bin" / "python"
    run(
        sys.executable,
        "-m",
        "pip",
        "--python",
        python,
        "install",
        "-q",
        "--no-deps",
        target,
        cwd=tmp_path,
    )
    shutil.rmtree(copy)
    # The dependencies are borrowed. A path in a .pth file does not bring the editable install.
    (site,) = home.glob("lib/*/site-packages")
    (site / "borrowed.pth").write_text(sysconfig.get_path("purelib"))

    (metadata,) = site.glob("cluesmith-*/METADATA")
    assert "License-Expression: MIT AND CC-BY-SA-4.0 AND OFL-1.1" in metadata.read_text("utf-8")
    where = run(python, "-c", "import cluesmith.engine as e; print(e.__file__)", cwd=home)
    assert where.startswith(str(home))
    command = home / "bin" / "cluesmith", "tournament", "--game", "decrypto", "--games", 2, "--json"
    results = json.loads(run(*command, cwd=home))
    assert (results["games"], results["rates"]["forfeit"]["value"]) == (2, 0)


def test_the_plain_install_pulls_in_no_model_runtime_and_no_hub_client():
    waiting = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    names = set()
    while waiting:
        needed = Requirement(waiting.pop())
        if canonicalize_name(needed.name) not in names and (
            not needed.marker or needed.marker.evaluate({"extra": ""})
        ):
            names.add(canonicalize_name(needed.name))
            waiting += requires(needed.name) or []
    assert "numpy" in names
    assert not names & {"torch", "sentence-transformers", "spacy"}
    assert not names & {"onnxruntime", "tokenizers", "huggingface-hub"}


def test_version_prints_the_installed_version():
    assert CliRunner().invoke(app, ["--version"]).stdout == f"cluesmith {version('cluesmith')}\n"


@pytest.mark.parametrize("command", [[], ["hint"], ["report"], ["lexicon"], ["lexicon", "fit"]])
def test_help_shows_no_type_beside_a_flag(command):
    shown = CliRunner().invoke(app, [*command, "--help"]).stdout
    assert "Show this message" in shown
    assert "bool" not in shown.lower()
