"""From pretrained spaces and the associate lists to a lexicon's contents."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from scipy.sparse import eye_array

from .. import storage
from ..arrays import Floats, Ints, unit
from ..associates import Lists, format_lists, source_lists
from ..models import MINILM, Progress, load_model, no_progress
from .neighbours import stand_ins, surroundings
from .spaces import open_spacy, reduced, spacy_vectors
from .vocabulary import Vocabulary, gather

SIZE = 192
_FUSED_SIZE = 256
DEFAULT_MODELS = ("sentence-transformers/all-mpnet-base-v2", "intfloat/e5-base-v2", MINILM)
DEFAULT_SPACY = "en_core_web_lg"

_FEWEST_LINKS = 20_000  # With fewer, the regression would only learn them by heart.
_FULL_LIST = 15  # the total weight of links from which a word counts fully in the regression
_FAINTEST_STAND_IN = 0.35  # A rare word with no nearer cosine is left unknown.


@dataclass(frozen=True)
class Recipe:
    models: Sequence[str] = DEFAULT_MODELS
    spacy: str | None = DEFAULT_SPACY
    words: Sequence[str] | None = None  # in place of the standard vocabulary
    lists: Lists = field(default_factory=source_lists)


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
    joined = unit(np.hstack(spaces))
    fused = reduced(joined, linked, _FUSED_SIZE, 0.25)
    degrees = (links.sum(axis=1) + 1).astype(np.float32)
    associates = unit(links @ (fused[:linked] * degrees[:, None] ** -0.25))
    parts = [fused, 0.6 * _moved(fused, associates, lemmas)]
    if links.nnz >= _FEWEST_LINKS:
        predicted = _predicted(reduced(joined, linked, 640, 0.3), associates, degrees)
        parts.append(0.7 * reduced(predicted, linked, _FUSED_SIZE, 0.3))
    vectors = reduced(np.hstack(parts), linked, SIZE)
    plain = unit(fused[:, :SIZE])

    halo_words, halo_cosines, traits = surroundings(vectors, degrees, progress)
    own_degrees = np.log(np.append(degrees, 1))[np.minimum(lemmas, linked)]
    rare, nearest = _rare_table(table, vocabulary, progress)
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
        rare=rare,
        stand_ins=nearest.astype(index),
    )
    known = set(words)
    senses = {head: s for head, s in recipe.lists.items() if head in known and s[0].label}
    sources = [*recipe.models, *([Path(recipe.spacy).name] if recipe.spacy else [])]
    weights = storage.load(storage.DEFAULT_FOLDER).weights
    return storage.Contents(
        words, format_lists(senses), arrays, weights, sources, vocabulary.phrase_clues
    )


def _rare_table(table: Any, vocabulary: Vocabulary, progress: Progress) -> tuple[Any, Ints]:
    """Sorted checksums of the rare words that spaCy knows, and the linked words nearest to each."""
    if not table or not vocabulary.rare:
        return np.zeros(0, np.uint32), np.zeros((0, storage.STAND_INS), np.intp)
    single = [at for at in range(vocabulary.links.shape[0]) if vocabulary.words[at].isalpha()]
    rare = sorted(vocabulary.rare, key=storage.checksum_of)
    texts = [*(vocabulary.words[at] for at in single), *rare]
    vectors = reduced(spacy_vectors(table, texts), len(single), _FUSED_SIZE, 0.4)
    known, placed = np.split(vectors, [len(single)])
    present = np.flatnonzero(placed.any(axis=1))
    nearest = stand_ins(placed[present], known, storage.STAND_INS, progress)
    near = (placed[present] * known[nearest[:, 0]]).sum(axis=1) >= _FAINTEST_STAND_IN
    checksums = np.array([storage.checksum_of(rare[at]) for at in present[near]], np.uint32)
    return checksums, np.array(single)[nearest[near]]


def _predicted(features: Floats, associates: Floats, degrees: Floats) -> Floats:
    """Where a word's associates would lie, by a ridge regression on its pretrained vectors.

    This carries the lists over to words that have a short list or none.
    """
    linked = features[: len(degrees)]
    weighted = linked.T * np.minimum(degrees / _FULL_LIST, 1)
    gram = weighted @ linked + np.eye(linked.shape[1], dtype=np.float32)
    return unit(features @ np.linalg.solve(gram, weighted @ unit(associates - associates.mean(0))))


def _moved(vectors: Floats, associates: Floats, lemmas: Ints) -> Floats:
    """Each lemma's vector, moved toward the mean of its associates."""
    linked = len(associates)
    blended = 0.7 * vectors
    blended[:linked] += associates
    blended = unit(blended)
    return unit(blended[lemmas] - blended[:linked].mean(axis=0))


def _quantised(vectors: Floats) -> Any:
    """Six bits a number lose nothing measurable, and pack smaller than eight."""
    peaks = np.maximum(np.abs(vectors).max(axis=1, keepdims=True), 1e-9)
    return np.rint(vectors * 31 / peaks).astype(np.int8)
