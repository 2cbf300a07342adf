"""What a study is made of."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from .cluster import Cluster


class Finding:
    """What was read from Slurm about one arm, in a sentence and as metrics."""

    def __init__(self, arm: str, text: str, **metrics: int) -> None:
        self.text = text
        self.metrics = {f"{arm}.{name}": int(value) for name, value in metrics.items()}


Findings = Iterator[Finding]
# It is given a cluster of its own, which it starts.
Scenario = Callable[[Cluster], Findings]


class Study(NamedTuple):
    setup: str
    scenarios: list[Scenario]
    limits: tuple[str, ...] = ()


def for_each(
    arms: Mapping[str, str], run: Callable[[str, str, Cluster], Findings]
) -> list[Scenario]:
    """For arms that differ in a setting, and so cannot share a cluster."""
    return [partial(run, arm, setting) for arm, setting in arms.items()]


def counted(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'' if number == 1 else 's'}"
