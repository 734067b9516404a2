import ast
from pathlib import Path

import pytest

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
