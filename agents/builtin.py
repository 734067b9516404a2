"""Builds `default`, `cosine` and `random` from their specs."""

from collections.abc import Collection
from functools import cache
from pathlib import Path

from ..embeddings import load_lexicon
from ..embeddings.lexicon_listener import listener_of
from ..embeddings.models import load_model
from ..engine.text import loose_key, text_key
from .cosine import CosineAgent, Space
from .planning.agent import PlanningAgent
from .planning.styles import STYLES
from .random_play import RandomAgent
from .roles import Agent
from .specs import LEVELS, Spec


def make_builtin(spec: Spec, folder: Path | None, block: Collection[str]) -> Agent:
    own_folder = spec.options.get("lexicon")
    lexicon = load_lexicon(Path(own_folder).expanduser() if own_folder else folder)
    blocked = frozenset(key(word) for word in block for key in (text_key, loose_key))
    if spec.name == "random":
        spec.allow("lexicon")
        return RandomAgent(lambda code: listener_of(lexicon).in_language(code).clues, blocked)
    if spec.name == "default":
        spec.allow("level", "style", "lexicon")
        level = spec.choice("level", "expert", LEVELS)
        style = STYLES[spec.choice("style", "balanced", STYLES)]
        return PlanningAgent(listener_of(lexicon), style, blocked, level)
    spec.allow("model", "threshold", "k", "lexicon")
    threshold = spec.number("threshold", 0.3, -1, 1)
    nearest = int(spec.number("k", 16, 1, 1000))
    model = load_model(spec.options["model"]) if "model" in spec.options else None
    if model:
        model.embed(lexicon.clues[:1])  # A wrong name fails now, not as a forfeit in every game.

    @cache
    def space(language: str) -> Space:
        listener = listener_of(lexicon).in_language(language)
        if model:
            return Space(
                model.embed, listener.clues, lambda: model.embed_vocabulary(listener.clues)
            )
        return Space(listener.embed, listener.clues, lambda: listener.clue_vectors)

    return CosineAgent(space, threshold, nearest, blocked)
