import ast
import subprocess
import sys
from pathlib import Path

import pytest

import cluesmith.eval as harness

ROOT = Path(__file__).parents[1]
LAYERS = ["engine", "embeddings", "agents", "eval", "app"]


def layers_imported(path):
    package = ["cluesmith", *path.relative_to(ROOT).parts[:-1]]
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            base = []
            if isinstance(node, ast.ImportFrom):
                base = package[: len(package) - node.level + 1] if node.level else []
                base += node.module.split(".") if node.module else []
            for alias in node.names:
                parts = [*base, *alias.name.split(".")]
                if parts[0] == "cluesmith" and len(parts) > 1:
                    yield parts[1]


@pytest.mark.parametrize("layer", LAYERS)
def test_each_folder_imports_only_those_before_it(layer):
    allowed = set(LAYERS[: LAYERS.index(layer) + 1])
    imported = {name for path in (ROOT / layer).rglob("*.py") for name in layers_imported(path)}
    assert "engine" in imported
    assert imported <= allowed


def test_a_game_at_the_terminal_does_not_load_the_harness():
    script = (
        "import sys, cluesmith.app.terminal.play_game, cluesmith.app.terminal.practice_game;"
        "print(*sorted(name for name in sys.modules if name.startswith('cluesmith.eval.')))"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert loaded == []


def test_every_public_name_of_the_harness_loads():
    assert all(getattr(harness, name).__name__ == name for name in harness.__all__)
    assert not hasattr(harness, "Tornament")
