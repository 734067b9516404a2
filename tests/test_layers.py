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
NAMES = {*GAMES, *all_variants()}

# Each holds a module or a folder for every game. Any other that holds two is found and checked too.
PER_GAME_FOLDERS = {
    "engine/games",
    "agents/games",
    "agents/planning",
    "agents/contract_cases",
    "agents/outside/llm/games",
    "eval/stats/games",
    "eval/report/games",
    "eval/pettingzoo",
    "app/terminal/games",
    "app/companion/games",
    "app/web/games",
    "app/web/cards",
    "app/web/static/js/games",
}

# Features of one game, which count as its own modules although they are not named for it.
OWN_MODULES = {
    "agents/outside/competition": "the Codenames AI Competition's interface",
    "eval/presets.py": "published benchmarks, each of one variant",
    "app/practice": "Decrypto practice",
}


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
    """Of every import statement, also those inside functions and those for type checkers."""
    modules = set(map(module_name, trees))
    graph = {}
    for path, tree in trees.items():
        name, origins = module_name(path), [origin for _, origin in imports(path, tree)]
        graph[name] = {o if o in modules else o.rpartition(".")[0] for o in origins}
        # Importing a module runs the packages around it, except those that are running already.
        around = {o.rsplit(".", up)[0] for o in graph[name] for up in range(1, o.count(".") + 1)}
        graph[name] |= {package for package in around if not f"{name}.".startswith(f"{package}.")}
    return graph


def test_there_is_no_import_circle():
    TopologicalSorter(import_graph(sources())).prepare()  # Its CycleError names the circle.


def test_a_circle_through_a_function_is_found():
    files = {"app/a.py": "from .b import B", "app/b.py": "def f():\n    from . import a"}
    graph = import_graph({Path(name): ast.parse(text) for name, text in files.items()})
    with pytest.raises(ValueError, match="cycle"):
        TopologicalSorter(graph).prepare()


def test_every_layer_covers_every_game():
    found = {}
    for path in (path for layer in LAYERS for path in (ROOT / layer).rglob("*")):
        if path.suffix in (".py", ".js"):
            for part in (path, path.parent):
                if part.stem in GAMES:
                    found.setdefault(part.parent.relative_to(ROOT).as_posix(), set()).add(part.stem)
    folders = PER_GAME_FOLDERS | {
        folder for folder, games in found.items() if len(games) > 1 or folder.endswith("/games")
    }
    missing = {folder: GAMES.keys() - found.get(folder, set()) for folder in folders}
    assert {folder: games for folder, games in missing.items() if games} == {}


def is_own_module(path):
    named = any(word in GAMES for part in path.with_suffix("").parts for word in part.split("_"))
    return named or any(path.is_relative_to(own) for own in OWN_MODULES)


def switches(path, tree):
    """The nodes that compare with, or key on, a game's name, a variant's name or a game's class."""
    classes = {name for name, origin in imports(path, tree) if origin.startswith("engine.games.")}

    def is_name(node):
        return isinstance(node, ast.Constant) and node.value in NAMES

    def is_deck(node):  # Decks share the names "pictures" and "standard" with variants.
        return isinstance(node, ast.Attribute) and node.attr in ("deck", "words")

    def is_switch(node):
        match node:
            case ast.Compare(left=left, comparators=right):
                return not is_deck(left) and any(map(is_name, [left, *right]))
            case ast.Dict(keys=items) | ast.Tuple(items) | ast.List(items) | ast.Set(items):
                return bool(items) and all(map(is_name, items))
            case ast.Subscript(slice=key) | ast.MatchValue(value=key):
                return is_name(key)
            case ast.Call(ast.Name("variant_of" | "rules_of" | "game_module"), arguments):
                return any(map(is_name, arguments))
            case ast.Call(ast.Attribute(attr="get" | "startswith" | "endswith"), [key, *_]):
                return is_name(key)
            case ast.Call(ast.Name("isinstance"), [_, kinds]) | ast.MatchClass(cls=kinds):
                return any(getattr(each, "id", None) in classes for each in ast.walk(kinds))
        return False

    return list(filter(is_switch, ast.walk(tree)))


def test_only_a_games_own_modules_switch_on_it():
    assert all((ROOT / own).exists() for own in OWN_MODULES)
    found = [
        f"{path}:{node.lineno}: {ast.unparse(node)[:70]}"
        for path, tree in sources().items()
        if not is_own_module(path)
        for node in switches(path, tree)
    ]
    assert not found, "\n".join(["Ask the Variant, or use game_module:", *found])


@pytest.mark.parametrize(
    ("source", "switching"),
    [
        ("if game == 'duet': pass", True),
        ("ALONE = ('co-op', 'single-team')", True),
        ("GOALS = {'classic': 1}", True),
        ("cards = variant_of('codenames').cards", True),
        ("match name:\n    case 'family': pass", True),
        ("from ..engine.games.duet.state import DuetView\nisinstance(view, DuetView | int)", True),
        ("def play(variant='classic'): pass", False),
        ("if variant.deck == 'pictures': pass", False),
    ],
)
def test_each_kind_of_switch_is_found(source, switching):
    assert bool(switches(Path("app/a.py"), ast.parse(source))) == switching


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
