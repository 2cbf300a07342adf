"""What does autocast do with each operation on a GPU?

Its rules for a CPU are different ones. With no GPU, the operations are therefore given fake CUDA
tensors, which pass through the rules for CUDA and have a type and a shape, but hold no numbers.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from typing import Any

import torch
from torch.nn import functional as F

from task import DEVICE, Run, Study

# Each is given a square FP16 matrix, as a linear layer under autocast would hand it.
OPERATIONS: dict[str, Callable[[torch.Tensor], torch.Tensor]] = {
    "linear": lambda x: F.linear(x, x.float()),
    "bmm": lambda x: torch.bmm(x.unsqueeze(0), x.unsqueeze(0)),
    "conv1d": lambda x: F.conv1d(x.unsqueeze(0), x.float().unsqueeze(2)),
    "softmax": lambda x: F.softmax(x, dim=1),
    "layer_norm": lambda x: F.layer_norm(x, x.shape[1:]),
    "cross_entropy": lambda x: F.cross_entropy(x, x.argmax(dim=1)),
    "bce": lambda x: F.binary_cross_entropy(x.sigmoid(), torch.ones_like(x)),
    "bce_cast": lambda x: F.binary_cross_entropy(x.sigmoid().float(), torch.ones_like(x).float()),
    "bce_logits": lambda x: F.binary_cross_entropy_with_logits(x, torch.ones_like(x)),
}


@contextmanager
def cuda_autocast() -> Iterator[None]:
    """torch.autocast turns itself off when it finds no GPU, so this sets its switches."""
    from torch._subclasses import FakeTensorMode

    with nullcontext() if DEVICE == "cuda" else FakeTensorMode():
        torch.set_autocast_dtype("cuda", torch.float16)
        torch.set_autocast_enabled("cuda", True)
        try:
            yield
        finally:
            torch.set_autocast_enabled("cuda", False)


def apply(arm: str) -> torch.Tensor:
    with cuda_autocast():
        return OPERATIONS[arm](torch.randn(8, 8, dtype=torch.float16, device="cuda"))


def find_type(arm: str, _: dict[str, Any]) -> Run:
    return Run({"output_bits": torch.finfo(apply(arm).dtype).bits})


def try_loss(arm: str, _: dict[str, Any]) -> Run:
    try:
        apply(arm)
    except RuntimeError as raised:
        if "autocast" not in str(raised):
            raise
        return Run({"errors": 1}, error=str(raised).splitlines()[0].rstrip("."))
    return Run({"errors": 0})


SETUP = "Each operation is given FP16 activations under PyTorch's autocast for CUDA."
LIMITS = (
    "The lab shows the type that autocast chooses, and not what the other type would have cost."
    if DEVICE == "cuda"
    else "With no GPU, the tensors are PyTorch's fake CUDA tensors. They pass through autocast's "
    "real rules for CUDA, but nothing is computed. Its rules for a CPU differ."
)

STUDIES = {
    "operations": Study(
        {name: name for name in OPERATIONS if not name.startswith("bce")},
        find_type,
        lambda run: f"autocast gave the result in FP{run.metrics['output_bits']:.0f}",
        SETUP,
        LIMITS,
    ),
    "binary_loss": Study(
        {
            "bce": "binary_cross_entropy of a sigmoid",
            "bce_cast": "binary_cross_entropy of a sigmoid cast to FP32",
            "bce_logits": "binary_cross_entropy_with_logits",
        },
        try_loss,
        lambda run: f'PyTorch raised "{run.error}"' if run.error else "PyTorch raised no error",
        SETUP,
        LIMITS,
    ),
}
