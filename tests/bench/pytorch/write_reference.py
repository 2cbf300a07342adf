"""Writes tests/data/transformer/reference.json: PyTorch's results, in double precision.

To keep the file small, weights come from a formula that the C test shares, and each tensor is
stored as a digest: its norm, and its dot products with two fixed random vectors.
"""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import torch
from model import ROLES, Config, Mask, Transformer, scheduled_rate
from torch import Tensor
from torch.nn import functional

DESTINATION = Path(__file__).parents[2] / "data/transformer/reference.json"
SIZES = {"vocabulary": 19, "width": 16, "layers": 2, "heads": 2, "mlp_width": 24}
SEQUENCES, LENGTH, MAX_POSITIONS = 2, 11, 40
# So large an epsilon keeps Adam from magnifying the rounding error of a gradient near zero.
TRAINING = {"peak": 0.02, "warmup_steps": 2, "steps": 4, "weight_decay": 0.5, "epsilon": 1e-4}


@dataclass(frozen=True)
class Case:
    name: str
    config: dict[str, Any] = field(default_factory=dict)
    batch: dict[str, Any] = field(default_factory=dict)
    training: dict[str, Any] | None = None


LORA = {"lora_rank": 3, "lora_alpha": 5}
PACKED = {
    "documents": [0] * 4 + [1] * 6 + [2] + [2] * 9 + [3] * 2,
    "positions": [*range(4), *range(6), 0, *range(9), *range(2)],
}
PADDED = {  # the first sequence on the right, and the second on the left
    "documents": [0] * 7 + [1] * 4 + [1] * 2 + [0] * 9,
    "positions": [*range(11), 0, 0, *range(9)],
    "weights": [1] * 7 + [0] * 6 + [1] * 9,
}
CASES = [
    Case("baseline", training={}),
    Case("grouped queries", {"heads": 4, "kv_heads": 2, "head_width": 8}),
    Case("one KV head, odd sizes", {"width": 18, "heads": 3, "kv_heads": 1, "mlp_width": 13}),
    Case("another RoPE base", {"rope_base": 50}),
    Case("no positions", {"positions": "none"}),
    Case("learned positions", {"positions": "learned"}, PACKED),
    Case("unscaled scores", {"unscaled_scores": True}),
    Case("post-norm", {"post_norm": True}),
    Case("LayerNorm", {"layer_norm": True}, training={}),
    Case("post-LayerNorm", {"layer_norm": True, "post_norm": True}),
    Case("tied embeddings", {"tied_embeddings": True}, training={"sgd": True}),
    Case("no residual", {"no_residual": True}),
    Case("no residual, post-norm", {"no_residual": True, "post_norm": True}),
    Case("no attention", {"no_attention": True}),
    Case("no MLP", {"no_mlp": True}),
    Case("LoRA on queries and values", LORA | {"lora_targets": 0b101}, training={}),
    Case("LoRA on all", LORA | {"lora_targets": 0b111111, "kv_heads": 1}),
    Case("late unfreezing", training={"first_layer_frozen_steps": 2}),
    Case("bidirectional", batch={"bidirectional": True}),
    Case("packed", batch=PACKED),
    Case("padded", batch=PADDED),
    Case("padded encoder", batch=PADDED | {"bidirectional": True}),
    Case("zeroed scores", batch=PACKED | {"zeroes_masked_scores": True}),
    Case("weighted labels", batch={"weights": [0, 0, 0, 1, 2, 0.5, 1, 1, 3, 0, 1] * 2}),
]


def pattern(seed: int, count: int) -> Tensor:
    """kernel_random of backends/kernels.h: SplitMix64, as values from -1 to 1."""
    values = []
    for index in range(count):
        bits = ((seed << 32) + index + 1) * 0x9E3779B97F4A7C15 % 2**64
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB % 2**64
        values.append(((bits ^ bits >> 31) >> 40) / 2**23 - 1)
    return torch.tensor(values)


def rounded(value: Tensor) -> float:
    return float(f"{value.item():.7g}")


def digest(tensor: Tensor) -> list[float]:
    values = tensor.detach().flatten()
    dots = [values @ pattern(seed, len(values)) for seed in (1, 2)]
    return [rounded(value) for value in (values.square().sum().sqrt(), *dots)]


def build(config: Config) -> Transformer:
    model = Transformer(config)
    for weights in model.weights():
        values = weights.within(weights.parameter.detach())
        seed = 1000 * (ROLES.index(weights.role) + 1) + 10 * weights.layer + weights.part
        values.copy_(pattern(seed, values.numel()).view_as(values) / 2 + (weights.role == "gain"))
        weights.parameter.requires_grad_(config.lora_rank == 0 or weights.role.startswith("lora"))
    return model


TOKENS, TARGETS = (
    ((pattern(seed, SEQUENCES * LENGTH) + 1) / 2 * SIZES["vocabulary"]).long() for seed in (3, 4)
)


def make_mask(batch: dict[str, Any]) -> Mask:
    if not batch:
        return Mask()
    documents = torch.tensor(batch.get("documents", [0] * len(TOKENS))).view(SEQUENCES, LENGTH)
    behind = torch.arange(LENGTH)[:, None] - torch.arange(LENGTH)
    allowed = documents[:, :, None] == documents[:, None, :]
    if not batch.get("bidirectional"):
        allowed &= behind >= 0
    return Mask(allowed[:, None], batch.get("zeroes_masked_scores", False))


def run(model: Transformer, batch: dict[str, Any]) -> tuple[Tensor, Tensor]:
    """Gives the logits and the loss, and leaves the loss's gradients in the model."""
    positions = torch.tensor(batch.get("positions", range(LENGTH))).view(-1, LENGTH)
    weights = torch.tensor(batch.get("weights", [1] * len(TOKENS)))
    logits = model(TOKENS.view(SEQUENCES, LENGTH), positions, make_mask(batch))
    losses = functional.cross_entropy(logits.flatten(0, 1), TARGETS, reduction="none")
    loss = (losses * weights).sum() / weights.sum()
    model.zero_grad()
    torch.autograd.backward(loss)
    return logits, loss


def train(model: Transformer, batch: dict[str, Any], plan: dict[str, Any]) -> dict[str, Any]:
    groups = model.groups(plan["weight_decay"])
    optimizer = (
        torch.optim.SGD(groups, momentum=0.9)
        if plan.get("sgd")
        else torch.optim.AdamW(groups, eps=plan["epsilon"])
    )
    before = {weights.name: weights.parameter.detach().clone() for weights in model.weights()}
    losses = []
    for step in range(1, plan["steps"] + 1):
        losses.append(rounded(run(model, batch)[1]))
        for weights in model.weights():
            if weights.layer == 0 and step <= plan.get("first_layer_frozen_steps", 0):
                weights.parameter.grad = None
        for group in optimizer.param_groups:
            group["lr"] = scheduled_rate(plan["peak"], plan["warmup_steps"], plan["steps"], step)
        optimizer.step()
    changes = {w.name: digest(w.within(w.parameter - before[w.name])) for w in model.weights()}
    return plan | {"losses": losses, "changes": changes}


def measure(case: Case) -> dict[str, Any]:
    config: dict[str, Any] = SIZES | {"max_positions": MAX_POSITIONS} | case.config
    model = build(Config(**config))
    model.layers[-1].records_chances = True
    logits, loss = run(model, case.batch)
    result = {
        "name": case.name,
        "config": config,
        "batch": case.batch,
        "loss": rounded(loss),
        "logits": digest(logits),
        "last_chances": digest(model.layers[-1].chances),
        "gradients": {
            weights.name: digest(weights.within(weights.parameter.grad))
            for weights in model.weights()
            if weights.parameter.grad is not None
        },
    }
    if case.training is not None:
        result["training"] = train(model, case.batch, TRAINING | case.training)
    return result


def main() -> None:
    reference = {
        "pytorch": torch.__version__,
        "length": LENGTH,
        "tokens": TOKENS.tolist(),
        "targets": TARGETS.tolist(),
    }
    torch.set_default_dtype(torch.float64)
    cases = ",\n".join(json.dumps(measure(case)) for case in CASES)
    DESTINATION.write_text(f'{json.dumps(reference)[:-1]}, "cases": [\n{cases}\n]}}\n')


if __name__ == "__main__":
    main()
