"""The light encoder, for text that has no row in the lexicon."""

import logging
import threading
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np

from .arrays import Floats, unit

LIGHT_ENCODER = "Xenova/all-MiniLM-L6-v2"
_MAX_TOKENS = 64

Encode = Callable[[Sequence[str]], Floats]

_lock = threading.Lock()
_tried: list[Encode | None] = []


def light_encoder() -> Encode | None:
    """Loads the encoder once, downloading it if need be. Failing that: one notice, and None."""
    with _lock:
        if not _tried:
            try:
                _tried.append(load_encoder())
            except Exception as error:  # No network, a full disk and a damaged download end alike.
                _tried.append(None)
                logging.getLogger("cluesmith").warning(
                    "Notice: the encoder %s could not be loaded (%s). "
                    "Play goes on from the words that the lexicon knows.",
                    LIGHT_ENCODER,
                    type(error).__name__,
                )
        return _tried[0]


def load_encoder() -> Encode:
    model, vocabulary = _fetch("onnx/model.onnx"), _fetch("tokenizer.json")
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = 3
    # Optimising the graph costs more at start than it saves on short phrases.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    tokenizer = _tokenizer(vocabulary)

    def encode_one(text: str) -> Floats:
        ids = np.array([tokenizer.encode(text).ids], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": 0 * ids}
        return unit(session.run(None, inputs)[0][0].mean(axis=0))

    return lambda texts: np.array([encode_one(text) for text in texts])


def _tokenizer(path: str) -> Any:
    tokenizers: Any = import_module("tokenizers")  # Its types differ between versions 0 and 1.
    tokenizer = tokenizers.Tokenizer.from_file(path)
    if tokenizers.__version__.startswith("0."):  # which sentence-transformers still requires
        tokenizer.no_padding()
        tokenizer.enable_truncation(_MAX_TOKENS)
        return tokenizer
    tokenizer.padding, tokenizer.truncation = None, tokenizers.Truncation(max_length=_MAX_TOKENS)
    return tokenizer.compile()


def _fetch(name: str) -> str:
    from huggingface_hub import constants

    # The hub's own client takes a third of a second to import, so look in its cache first.
    cached = Path(constants.HF_HUB_CACHE, "models--" + LIGHT_ENCODER.replace("/", "--"))
    for path in sorted(cached.glob(f"snapshots/*/{name}")):
        if path.exists():
            return str(path)
    from huggingface_hub import hf_hub_download

    # Its retries would be more notices.
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    return hf_hub_download(LIGHT_ENCODER, name)
