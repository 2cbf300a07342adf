"""What the studies share: a made-up language, a small model of it, and the shape of a study."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

import torch
from torch import nn

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
VOCABULARY = 64
BATCH = 256


class Run(NamedTuple):
    """What one arm gave for one seed."""

    metrics: dict[str, float]
    losses: Sequence[float] = ()
    error: str = ""  # what PyTorch raised
    unmeasured: Sequence[str] = ()  # the metrics that the error left with no value


class Study(NamedTuple):
    arms: dict[str, str]  # how the findings refer to each
    run: Callable[[str, dict[str, Any]], Run]  # is given an arm and the job's parameters
    describe: Callable[[Run], str]
    setup: str
    limits: str
    bars: Mapping[str, str] = MappingProxyType({})  # the chart's title for each share to draw


def percent(share: float) -> str:
    """To the four digits that the site shows, so that a small share is not shown as none."""
    return f"{100 * share:.4g}%"


def make_language() -> torch.Tensor:
    """Row i holds the chance that each token follows token i."""
    return (3 * torch.randn(VOCABULARY, VOCABULARY)).softmax(dim=1)


def draw_batch(language: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """Drawn on the CPU, so that a seed gives the same batches on any device."""
    tokens = torch.randint(VOCABULARY, (BATCH,))
    following = torch.multinomial(language[tokens], 1).squeeze(1)
    return tokens.to(DEVICE), following.to(DEVICE)


def make_model() -> nn.Sequential:
    layers = nn.Embedding(VOCABULARY, 32), nn.Linear(32, 64), nn.ReLU(), nn.Linear(64, VOCABULARY)
    return nn.Sequential(*layers).to(DEVICE)
