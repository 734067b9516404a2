"""Pretrained embedding models, for building a lexicon and for the `cosine` baseline."""

import logging
import os
import re
import tempfile
from collections.abc import Callable, Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np

from ..engine.errors import InputError, MissingExtra
from ..engine.text import fold
from .arrays import Floats, unit

WORDLLAMA = "wordllama"
MINILM = "sentence-transformers/all-MiniLM-L6-v2"
_SAME_MODEL = {"Xenova/all-MiniLM-L6-v2": MINILM}  # an ONNX export of the same weights
_E5 = re.compile(r"(^|/)(multilingual-)?e5-(small|base|large)(-v2)?/?$")
_BATCH = 1024

Progress = Callable[[str, int, int], None]  # what is being done, how much is done, of how much


def no_progress(task: str, done: int, total: int) -> None:
    """For callers that show no progress."""


def cache_folder() -> Path:
    from platformdirs import user_cache_path

    return Path(os.environ.get("CLUESMITH_CACHE") or user_cache_path("cluesmith"))


class Model:
    """A sentence-transformers model by name or folder, or WordLlama."""

    def __init__(self, name: str) -> None:
        self.name = _SAME_MODEL.get(name, name)
        self.prefix = "query: " if _E5.search(name) else ""  # as its model card asks
        self._embed_one = lru_cache(maxsize=4096)(lambda text: self._encode([text])[0])

    def embed(self, texts: Sequence[str]) -> Floats:
        """Unit vectors. A text gets the same vector whatever is asked with it."""
        rows, vectors = self._stored
        folded = map(fold, texts)
        return unit(
            np.array([vectors[rows[t]] if t in rows else self._embed_one(t) for t in folded], "f4")
        )

    def embed_vocabulary(self, texts: Sequence[str], progress: Progress = no_progress) -> Floats:
        """Like `embed`, for many words. Their vectors are kept on disk for the next time."""
        rows, vectors = self._stored
        missing = sorted({fold(text) for text in texts} - rows.keys(), key=lambda t: (len(t), t))
        if missing:
            parts = [vectors] if rows else []
            for start in range(0, len(missing), _BATCH):
                parts.append(self._encode(missing[start : start + _BATCH]).astype(np.float16))
                progress(
                    f"Embedding with {self.name}", min(start + _BATCH, len(missing)), len(missing)
                )
            known, vectors = [*rows, *missing], np.concatenate(parts)
            self._stored = {text: at for at, text in enumerate(known)}, vectors
            self._store(known, vectors)
        return self.embed(texts)

    @property
    def _cache_file(self) -> Path | None:
        if Path(self.name).exists():  # A model in a folder may be retrained under the same name.
            return None
        name = self.name.removeprefix("sentence-transformers/") + (".query" if self.prefix else "")
        return cache_folder() / (re.sub(r"[^\w.-]", "--", name) + ".npz")

    @cached_property
    def _stored(self) -> tuple[dict[str, int], Any]:
        try:
            if self._cache_file:
                with np.load(self._cache_file) as kept:
                    return {t: at for at, t in enumerate(kept["texts"].tolist())}, kept["vectors"]
        except (OSError, ValueError, KeyError, EOFError, BadZipFile):
            pass  # A cache that cannot be read is made again.
        return {}, None

    def _store(self, texts: list[str], vectors: Any) -> None:
        if not (path := self._cache_file):
            return
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=path.parent) as stage:
                np.savez(Path(stage, path.name), texts=np.array(texts), vectors=vectors)
                Path(stage, path.name).replace(path)
        except OSError as error:
            logging.getLogger("cluesmith").warning(
                "Could not keep the vectors in %s: %s", path, error
            )

    def _encode(self, texts: Sequence[str]) -> Floats:
        return unit(np.asarray(self._encoder([self.prefix + t for t in texts]), np.float32))

    @cached_property
    def _encoder(self) -> Callable[[list[str]], Any]:
        try:
            return _load_wordllama() if self.name == WORDLLAMA else _load_transformer(self.name)
        except ImportError:
            raise MissingExtra("models", f"The model {self.name}") from None
        except Exception as error:  # The libraries raise many kinds for a name that they lack.
            reason = str(error).strip().split("\n")[0]
            raise InputError(f"cannot load the model '{self.name}': {reason}") from None


@cache
def load_model(name: str) -> Model:
    return Model(name)


def _load_transformer(name: str) -> Callable[[list[str]], Any]:
    from sentence_transformers import SentenceTransformer

    model = SentenceTransformer(name)
    return lambda texts: model.encode(texts, batch_size=128, show_progress_bar=False)


def _load_wordllama() -> Callable[[list[str]], Any]:
    root = logging.getLogger()
    level, handlers = root.level, root.handlers[:]
    import wordllama

    root.setLevel(level)  # Its import turns on root logging.
    root.handlers[:] = handlers
    # The package holds its default weights, but finds the tokenizer only as a cache folder.
    model = wordllama.WordLlama.load(cache_dir=Path(wordllama.__file__).parent)
    return lambda texts: model.embed(texts)
