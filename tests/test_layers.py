"""The shape of the source: what may import what, and where a game may be named."""

import ast
import subprocess
import sys
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import cluesmith.eval as harness
from cluesmith.agents.outside.llm.prompting import Prompts
from cluesmith.agents.protocol import parse_request
from cluesmith.engine.games.codenames.variants import VARIANTS, CodenamesVariant, KeyCounts
from cluesmith.engine.rules import GAMES, all_variants
from cluesmith.engine.variants import Grid
from cluesmith.eval.pettingzoo import CodenamesEnv
from cluesmith.eval.speed import STRETCHES

ROOT = Path(__file__).parents[1]
LAYERS = ["engine", "embeddings", "agents", "eval", "app"]


@cache
def sources():
    """Each module's path from the root, with its syntax tree."""
    files = (file for layer in LAYERS for file in sorted((ROOT / layer).rglob("*.py")))
    return {file.relative_to(ROOT): ast.parse(file.read_text("utf-8")) for file in files}


def module_name(path):
    return ".".join(path.with_suffix("").parts).removesuffix(".__init__")


def imports(path, tree):
    """Each name that a module binds by importing from the project, with its dotted origin."""
    package = ["cluesmith", *path.parts[:-1]]
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            base = []
            if isinstance(node, ast.ImportFrom):
                base = package[: len(package) - node.level + 1] if node.level else []
                base += node.module.split(".") if node.module else []
            for alias in node.names:
                parts = [*base, *alias.name.split(".")]
                if parts[0] == "cluesmith" and len(parts) > 1:
                    yield alias.asname or alias.name, ".".join(parts[1:])


@pytest.mark.parametrize("layer", LAYERS)
def test_each_folder_imports_only_those_before_it(layer):
    imported = {
        origin.partition(".")[0]
        for path, tree in sources().items()
        if path.parts[0] == layer
        for _, origin in imports(path, tree)
    }
    assert "engine" in imported
    assert imported <= set(LAYERS[: LAYERS.index(layer) + 1])


def import_graph(trees):
    """With the imports inside functions, those for type checkers, and those of `game_module`."""
    modules = set(map(module_name, trees))
    graph = {}
    for path, tree in trees.items():
        name, origins = module_name(path), [origin for _, origin in imports(path, tree)]
        graph[name] = {o if o in modules else o.rpartition(".")[0] for o in origins}
        if path.name == "__init__.py" and "engine.rules.game_module" in origins:
            graph[name] |= {f"{name}.{game}" for game in GAMES}
    return graph


def test_there_is_no_import_circle():
    TopologicalSorter(import_graph(sources())).prepare()  # Its CycleError names the circle.


def test_a_circle_through_a_function_is_found():
    files = {"app/a.py": "from .b import B", "app/b.py": "def f():\n    from . import a"}
    graph = import_graph({Path(name): ast.parse(text) for name, text in files.items()})
    with pytest.raises(ValueError, match="cycle"):
        TopologicalSorter(graph).prepare()


def test_the_bench_times_every_game():
    assert {all_variants()[stretch.variant].game for stretch in STRETCHES} == set(GAMES)


def test_a_new_grid_is_one_entry_of_data(tmp_path, monkeypatch):
    wide = CodenamesVariant(
        name="wide", title="Wide", description="", grid=Grid(6, 5), key=KeyCounts(11, 10, 7, 2)
    )
    monkeypatch.setitem(VARIANTS, wide.name, wide)
    harness.Tournament(variant="wide", agents=["cosine", "random"], deals=2).run(out=tmp_path)
    (results,) = harness.write_report(tmp_path).values()
    assert (results.variant, results.games, results.failures) == ("wide", 4, [])
    assert '"columns":6' in (tmp_path / "report.html").read_text("utf-8")
    env = CodenamesEnv("wide", clues=["zoology"])
    env.reset(seed=1)
    seen, *_, info = env.last()
    assert env.observation_space("spymaster_0").contains(seen)
    assert seen["observation"]["sides"].shape == (30,)
    system, question = Prompts().opening(parse_request(info["request"]))
    assert "an assassin loses" in system["content"]
    assert all(word in question["content"] for word in env.game.setup.words)


def test_a_game_at_the_terminal_does_not_load_the_harness():
    script = (
        "import sys, cluesmith.app.terminal.play_game, cluesmith.app.terminal.practice_game;"
        "print(*sorted(name for name in sys.modules if name.startswith('cluesmith.eval.')))"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert loaded == []


def test_every_public_name_of_the_harness_loads():
    assert all(getattr(harness, name).__name__ == name for name in harness.__all__)
