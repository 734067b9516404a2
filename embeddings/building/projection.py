"""Learns from the associate lists a map that carries over to words with no list.

A small network reads only a word's pretrained vectors, and is trained to put linked words together.
"""

from typing import Any

import numpy as np

from ...engine.errors import MissingExtra
from ..arrays import Floats
from ..models import Progress

STEPS = 600
_BATCH = 2048
_HIDDEN = 768
_SHARPNESS = 12


def project(inputs: Floats, links: Any, size: int, progress: Progress) -> Floats:
    try:
        import torch
        from torch import nn
    except ImportError:
        raise MissingExtra("models", "Learning from the associate lists") from None
    torch.manual_seed(0)
    rng, width = np.random.default_rng(0), inputs.shape[1]
    features = torch.tensor(inputs * width**0.5)
    direct = nn.Linear(width, size, bias=False)
    direct.weight.data = torch.eye(size, width) / 2
    deep = nn.Sequential(
        nn.Linear(width, _HIDDEN), nn.GELU(), nn.Dropout(0.1), nn.Linear(_HIDDEN, size)
    )
    optimiser = torch.optim.AdamW([*direct.parameters(), *deep.parameters()], weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 2e-3, total_steps=STEPS, pct_start=0.1
    )
    quick = torch.cpu._is_avx512_bf16_supported()

    def forward(batch: Any) -> Any:
        with torch.autocast("cpu", torch.bfloat16, enabled=quick):
            return nn.functional.normalize((direct(batch) + deep(batch)).float())

    degrees = links.sum(axis=1) + 1e-6
    for step in range(STEPS):
        # Words are drawn by degree, so that a batch holds many links.
        rows = np.argsort(-0.75 * np.log(degrees) - rng.gumbel(size=len(degrees)))[:_BATCH]
        wanted = torch.tensor(links[rows][:, rows].toarray())
        wanted /= (wanted.sum(1, keepdim=True) + 1) ** 0.5
        vectors = forward(nn.functional.dropout(features[rows], 0.15))
        with torch.autocast("cpu", torch.bfloat16, enabled=quick):
            cosines = vectors @ vectors.T
        logits = _SHARPNESS * cosines.float() + torch.tensor(np.log1p(degrees[rows]) / 4)
        loss = -(wanted * logits.fill_diagonal_(-30).log_softmax(1)).sum() / wanted.sum()
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        progress("Learning from the associate lists", step + 1, STEPS)
    deep.eval()
    with torch.no_grad():
        return np.concatenate([forward(part).numpy() for part in features.split(_BATCH)])
