"""The model of gpu_runner/transformer/, built from PyTorch's own layers.

It is both the reference for that model's results and the baseline for its speed, so it has
PyTorch's fast forms: one product for queries, keys and values, and scaled_dot_product_attention.
"""

# The linter runs without PyTorch, whose classes then have no types.
# mypy: allow-subclassing-any

from collections.abc import Iterator
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

# In the order of ParameterRole and of LayerMatrix.
ROLES = ("embedding", "positions", "unembedding", "gain", "bias", "matrix", "lora_a", "lora_b")
MATRICES = ("query", "key", "value", "output", "up", "down")


@dataclass(frozen=True)
class Config:
    """TransformerConfig, which config.h explains."""

    vocabulary: int
    width: int
    layers: int
    heads: int
    mlp_width: int
    max_positions: int
    kv_heads: int = 0
    head_width: int = 0
    rope_base: float = 0
    lora_rank: int = 0
    lora_alpha: float = 0
    lora_targets: int = 0
    positions: str = "rope"
    unscaled_scores: bool = False
    post_norm: bool = False
    layer_norm: bool = False
    tied_embeddings: bool = False
    no_residual: bool = False
    no_attention: bool = False
    no_mlp: bool = False

    @property
    def head_size(self) -> int:
        return self.head_width or self.width // self.heads


@dataclass(frozen=True)
class Mask:
    """With no `allowed` it is causal. `zeroes` gives masked scores 0 and not minus infinity."""

    allowed: Tensor | None = None
    zeroes: bool = False


@dataclass(frozen=True)
class Weights:
    """One of the C model's parameters, which is all of a parameter here or some of its rows."""

    role: str
    layer: int
    part: int
    parameter: Tensor
    rows: slice | None = None

    @property
    def name(self) -> str:
        return f"{self.role} {self.layer} {self.part}"

    def within(self, whole: Tensor) -> Tensor:
        return whole if self.rows is None else whole[self.rows]


def make_norm(config: Config) -> nn.LayerNorm | nn.RMSNorm:
    return (nn.LayerNorm if config.layer_norm else nn.RMSNorm)(config.width, eps=1e-5)


def norm_weights(norm: nn.LayerNorm | nn.RMSNorm, layer: int, part: int) -> Iterator[Weights]:
    yield Weights("gain", layer, part, norm.weight)
    if isinstance(norm, nn.LayerNorm):
        yield Weights("bias", layer, part, norm.bias)


def rotate(values: Tensor, turns: tuple[Tensor, Tensor]) -> Tensor:
    cosines, signed_sines = turns
    return values * cosines + values.roll(values.shape[-1] // 2, -1) * signed_sines


class Layer(nn.Module):
    def __init__(self, config: Config) -> None:
        super().__init__()
        self.config = config
        kv_width = (config.kv_heads or config.heads) * config.head_size
        self.widths = [config.heads * config.head_size, kv_width, kv_width]
        self.attention_norm = make_norm(config)
        self.qkv = nn.Linear(config.width, sum(self.widths), bias=False)
        self.output = nn.Linear(self.widths[0], config.width, bias=False)
        self.mlp_norm = make_norm(config)
        self.up = nn.Linear(config.width, config.mlp_width, bias=False)
        self.down = nn.Linear(config.mlp_width, config.width, bias=False)
        self.adapters: dict[str, tuple[nn.Linear, nn.Linear]] = {}
        for matrix in self.matrices(0):
            if config.lora_targets >> matrix.part & 1:
                outputs, inputs = matrix.within(matrix.parameter).shape
                a = nn.Linear(inputs, config.lora_rank, bias=False)
                b = nn.Linear(config.lora_rank, outputs, bias=False)
                self.adapters[MATRICES[matrix.part]] = (a, b)
                self.add_module(f"adapter_{matrix.part}", nn.Sequential(a, b))
        self.records_chances = False
        self.chances = torch.empty(0)

    def matrices(self, index: int) -> Iterator[Weights]:
        if not self.config.no_attention:
            for part, width in enumerate(self.widths):
                first = sum(self.widths[:part])
                yield Weights("matrix", index, part, self.qkv.weight, slice(first, first + width))
            yield Weights("matrix", index, MATRICES.index("output"), self.output.weight)
        if not self.config.no_mlp:
            yield Weights("matrix", index, MATRICES.index("up"), self.up.weight)
            yield Weights("matrix", index, MATRICES.index("down"), self.down.weight)

    def weights(self, index: int) -> Iterator[Weights]:
        if not self.config.no_attention:
            yield from norm_weights(self.attention_norm, index, 0)
        if not self.config.no_mlp:
            yield from norm_weights(self.mlp_norm, index, 1)
        yield from self.matrices(index)
        for name, (a, b) in self.adapters.items():
            yield Weights("lora_a", index, MATRICES.index(name), a.weight)
            yield Weights("lora_b", index, MATRICES.index(name), b.weight)

    def adapt(self, name: str, inputs: Tensor, outputs: Tensor) -> Tensor:
        if name not in self.adapters:
            return outputs
        a, b = self.adapters[name]
        change: Tensor = b(a(inputs))
        return outputs + change * (self.config.lora_alpha / self.config.lora_rank)

    def mix(self, queries: Tensor, keys: Tensor, values: Tensor, mask: Mask) -> Tensor:
        scale = 1 if self.config.unscaled_scores else self.config.head_size**-0.5
        if mask.zeroes and mask.allowed is not None:
            return (queries @ keys.mT * scale * mask.allowed).softmax(-1) @ values
        return functional.scaled_dot_product_attention(
            queries,
            keys,
            values,
            mask.allowed,
            is_causal=mask.allowed is None,
            scale=scale,
            enable_gqa=self.widths[0] != self.widths[1],
        )

    def attend(self, x: Tensor, turns: tuple[Tensor, Tensor] | None, mask: Mask) -> Tensor:
        queries, keys, values = (
            self.adapt(name, x, part).unflatten(-1, (-1, self.config.head_size)).transpose(1, 2)
            for name, part in zip(MATRICES, self.qkv(x).split(self.widths, -1), strict=False)
        )
        if turns is not None:
            queries, keys = rotate(queries, turns), rotate(keys, turns)
        if self.records_chances:  # mixing the identity's rows gives the chances themselves
            identity = torch.eye(x.shape[1]).expand(*keys.shape[:2], -1, -1)
            self.chances = self.mix(queries, keys, identity, mask)
        mixed = self.mix(queries, keys, values, mask).transpose(1, 2).flatten(2)
        return self.adapt("output", mixed, self.output(mixed))

    def feed_forward(self, x: Tensor) -> Tensor:
        wide = self.adapt("up", x, self.up(x))
        wide = functional.gelu(wide, approximate="tanh")
        return self.adapt("down", wide, self.down(wide))

    def enter(self, x: Tensor, norm: nn.Module) -> Tensor:
        return x if self.config.post_norm else norm(x)

    def leave(self, x: Tensor, branch: Tensor, norm: nn.Module) -> Tensor:
        x = branch if self.config.no_residual else x + branch
        return norm(x) if self.config.post_norm else x

    def forward(self, x: Tensor, turns: tuple[Tensor, Tensor] | None, mask: Mask) -> Tensor:
        if not self.config.no_attention:
            branch = self.attend(self.enter(x, self.attention_norm), turns, mask)
            x = self.leave(x, branch, self.attention_norm)
        if not self.config.no_mlp:
            x = self.leave(x, self.feed_forward(self.enter(x, self.mlp_norm)), self.mlp_norm)
        return x


class Transformer(nn.Module):
    def __init__(self, config: Config) -> None:
        super().__init__()
        self.config = config
        self.embedding = nn.Embedding(config.vocabulary, config.width)
        self.positions = nn.Embedding(config.max_positions, config.width)
        self.layers = [Layer(config) for _ in range(config.layers)]
        self.add_module("stack", nn.ModuleList(self.layers))
        self.last_norm = make_norm(config)
        self.unembedding = nn.Linear(config.width, config.vocabulary, bias=False)
        if config.tied_embeddings:
            self.unembedding.weight = self.embedding.weight
        exponents = torch.arange(0, config.head_size, 2) / config.head_size
        positions = torch.arange(config.max_positions)
        angles = torch.outer(positions, (config.rope_base or 10_000) ** -exponents)
        self.cosines = torch.cat([angles.cos(), angles.cos()], -1)
        self.signed_sines = torch.cat([-angles.sin(), angles.sin()], -1)

    def weights(self) -> Iterator[Weights]:
        """Those that the config uses."""
        yield Weights("embedding", 0, 0, self.embedding.weight)
        if self.config.positions == "learned":
            yield Weights("positions", 0, 0, self.positions.weight)
        for index, layer in enumerate(self.layers):
            yield from layer.weights(index)
        if not self.config.post_norm:
            yield from norm_weights(self.last_norm, self.config.layers, 0)
        if not self.config.tied_embeddings:
            yield Weights("unembedding", self.config.layers, 0, self.unembedding.weight)

    def groups(self, weight_decay: float) -> list[dict[str, object]]:
        """For an optimizer. Norms get no weight decay."""
        used = dict.fromkeys(weights.parameter for weights in self.weights())
        return [
            {"params": [p for p in used if p.dim() == 2], "weight_decay": weight_decay},
            {"params": [p for p in used if p.dim() == 1], "weight_decay": 0},
        ]

    def forward(self, tokens: Tensor, positions: Tensor, mask: Mask) -> Tensor:
        """`positions` has a row for each sequence, or one row for all."""
        x = self.embedding(tokens)
        turns = None
        if self.config.positions == "learned":
            x = x + self.positions(positions)
        elif self.config.positions == "rope":
            turns = (self.cosines[positions][:, None], self.signed_sines[positions][:, None])
        for layer in self.layers:
            x = layer(x, turns, mask)
        logits: Tensor = self.unembedding(x if self.config.post_norm else self.last_norm(x))
        return logits


def scheduled_rate(peak: float, warmup_steps: int, steps: int, step: int) -> float:
    """The Schedule of numerics/schedule.h. `step` counts from 1."""
    return peak * min(1, step / max(1, warmup_steps)) * (1 - (step - 1) / steps)
