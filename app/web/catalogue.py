"""The games and their variants as the browser gets them. It knows them from nowhere else."""

from typing import Any

from ...engine.options import RANGES
from ...engine.rules import GAMES, rules_of
from ...engine.variants import Variant


def catalogue() -> list[dict[str, Any]]:
    return [
        {"name": name, "title": rules.title, "variants": [*map(_facts, rules.variants.values())]}
        for name, rules in GAMES.items()
    ]


def _facts(variant: Variant) -> dict[str, Any]:
    game = rules_of(variant.game).title
    return variant.to_json() | {
        "game_title": game,
        "label": game if variant.name == variant.game else f"{game} · {variant.title}",
        "has_rivals": variant.has_rivals,
        "ranges": {option: RANGES[option] for option in variant.options if option in RANGES},
    }
