"""From pretrained spaces and the associate lists to a lexicon's contents."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from scipy.sparse import eye_array

from .. import storage
from ..arrays import Floats, unit
from ..associates import Lists, format_lists, source_lists
from ..encoder import LIGHT_ENCODER
from ..meanings import surroundings
from ..models import Progress, load_model, no_progress
from .projection import project
from .spaces import bridge, open_spacy, reduced, spacy_vectors
from .vocabulary import gather

SIZE = 256
PLAIN_SIZE = 192
MINILM = "sentence-transformers/all-MiniLM-L6-v2"  # The light encoder gives the same vectors.
DEFAULT_MODELS = ("sentence-transformers/all-mpnet-base-v2", "intfloat/e5-base-v2", MINILM)
DEFAULT_SPACY = "en_core_web_lg"

_FEWEST_LINKS = 20_000  # With fewer, the projection would only learn them by heart.
_CHUNK = 256


@dataclass(frozen=True)
class Recipe:
    models: Sequence[str] = DEFAULT_MODELS
    spacy: str | None = DEFAULT_SPACY
    words: Sequence[str] | None = None  # in place of the standard vocabulary
    lists: Lists = field(default_factory=source_lists)
    projection: bool = True


def assemble(recipe: Recipe, progress: Progress = no_progress) -> storage.Contents:
    """The contents take the shipped lexicon's weights, until they are fitted."""
    table = open_spacy(recipe.spacy) if recipe.spacy else None
    vocabulary = gather(recipe.lists, recipe.words)
    words, links = vocabulary.words, vocabulary.links
    linked, lemmas = links.shape[0], np.array(vocabulary.lemmas)

    spaces = [0.65 * reduced(spacy_vectors(table, words), linked, 300, 0.4)] if table else []
    for name in recipe.models:
        embedded = load_model(name).embed_vocabulary(words, progress)
        spaces.append((0.3 if name == MINILM else 0.5) * reduced(embedded, linked, 300, 0.4))
    fused = unit(np.hstack(spaces))
    vectors = reduced(fused, linked, SIZE)
    if recipe.projection and links.nnz >= _FEWEST_LINKS:
        learned = project(reduced(fused, linked, 640, 0.3), links, vectors.shape[1], progress)
        vectors = reduced(np.hstack([vectors, reduced(learned, linked, SIZE)]), linked, SIZE)
    degrees = (links.sum(axis=1) + 1).astype(np.float32)
    blended = _toward_associates(vectors, links, degrees, lemmas)
    vectors = reduced(np.hstack([vectors, 0.75 * blended]), linked, SIZE)
    plain = reduced(fused, linked, PLAIN_SIZE, 0.25)

    chunks = []
    for start in range(0, len(words), _CHUNK):
        chunks.append(surroundings(vectors[start : start + _CHUNK], vectors[:linked], degrees))
        progress("Finding neighbours", min(start + _CHUNK, len(words)), len(words))
    halo_words, halo_cosines, traits = (np.concatenate(part) for part in zip(*chunks, strict=True))
    own_degrees = np.log(np.append(degrees, 1))[np.minimum(lemmas, linked)]
    light = load_model(MINILM if MINILM in recipe.models else LIGHT_ENCODER)
    links = (links + eye_array(linked)).tocsr()
    index = np.min_scalar_type(linked)
    arrays = storage.Arrays(
        vectors=_quantised(vectors),
        plain=_quantised(plain),
        halo_words=halo_words.astype(index),
        halo_cosines=np.rint(halo_cosines * 255).astype(np.uint8),
        traits=np.column_stack([traits, own_degrees]).astype(np.float16),
        frequencies=np.array(vocabulary.frequencies, np.float16),
        lemmas=lemmas.astype(np.int32),
        link_starts=links.indptr.astype(np.int32),
        link_words=links.indices.astype(index),
        link_weights=links.data.astype(np.float16),
        clues=np.array(vocabulary.clues, np.int32),
        keywords=np.array(vocabulary.keywords, np.int32),
        bridge=bridge(
            light.embed_vocabulary(words[:linked], progress), np.hstack([vectors, plain])[:linked]
        ),
        rare=np.array(vocabulary.rare, np.uint32),
    )
    known = set(words)
    senses = {head: s for head, s in recipe.lists.items() if head in known and s[0].label}
    sources = [*recipe.models, *([Path(recipe.spacy).name] if recipe.spacy else [])]
    return storage.Contents(words, format_lists(senses), arrays, _shipped_weights(), sources)


def _shipped_weights() -> storage.Weights:
    return storage.load(storage.DEFAULT_FOLDER).weights


def _toward_associates(vectors: Floats, links: Any, degrees: Floats, lemmas: Any) -> Floats:
    """Each lemma's vector, moved toward the mean of its associates."""
    linked = len(degrees)
    blended = 0.7 * vectors
    blended[:linked] += unit(links @ (vectors[:linked] * degrees[:, None] ** -0.25))
    blended = unit(blended)
    return unit(blended[lemmas] - blended[:linked].mean(axis=0))


def _quantised(vectors: Floats) -> Any:
    """Six bits a number lose nothing measurable, and pack smaller than eight."""
    peaks = np.maximum(np.abs(vectors).max(axis=1, keepdims=True), 1e-9)
    return np.rint(vectors * 31 / peaks).astype(np.int8)
