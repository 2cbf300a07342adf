"""Does FP16 training need a GradScaler? The built-in lab loss-scaling asks the same."""

from typing import Any

import torch
from torch.nn.functional import cross_entropy

from task import DEVICE, VOCABULARY, Run, Study, draw_batch, make_language, make_model, percent

FORMATS = {"fp16": torch.float16, "fp16_scaled": torch.float16, "bf16": torch.bfloat16}


def train(arm: str, params: dict[str, Any]) -> Run:
    language, model = make_language(), make_model()
    # The default epsilon, 1e-8, would swamp such small gradients even in FP32.
    optimizer = torch.optim.AdamW(model.parameters(), lr=0.01, eps=1e-12)
    scaler = torch.amp.GradScaler(DEVICE, enabled=arm == "fp16_scaled")

    def true_loss() -> float:
        """Over the whole language, and in FP32."""
        every_token = torch.arange(VOCABULARY, device=DEVICE)
        return float(cross_entropy(model(every_token), language.to(DEVICE)).detach())

    losses, flushed = [true_loss()], []
    for _ in range(params["steps"]):
        tokens, following = draw_batch(language)
        with torch.autocast(DEVICE, FORMATS.get(arm), enabled=arm in FORMATS):
            logits = model(tokens)
            loss = cross_entropy(logits, following) / params["micro_batches"]
        logits.retain_grad()
        optimizer.zero_grad()
        scaler.scale(loss).backward()
        scaler.step(optimizer)
        scaler.update()
        flushed.append(float((logits.grad == 0).float().mean()))
        losses.append(true_loss())
    return Run({"final_loss": losses[-1], "flushed_first_step": flushed[0]}, losses)


def describe(run: Run) -> str:
    return (
        f"the first step rounded {percent(run.metrics['flushed_first_step'])} of the logits' "
        f"gradients to zero, and the loss ended at {run.metrics['final_loss']:.4g} nats"
    )


CHART = {
    "id": "loss",
    "title": "Loss during training",
    "kind": "line",
    "x_label": "Step",
    "y_label": "Loss (nats)",
    "x_scale": "linear",
    "y_scale": "linear",
    "metrics": ["final_loss"],
}

STUDY = Study(
    arms={
        "fp32": "FP32",
        "fp16": "FP16 with no scaler",
        "fp16_scaled": "FP16 with a GradScaler",
        "bf16": "BF16 with no scaler",
    },
    run=train,
    describe=describe,
    setup="A small network learns which of 64 tokens follows which, with AdamW and PyTorch's own "
    "autocast and GradScaler. Each step has 256 tokens, and its loss is divided by the number of "
    "micro-batches, as it would be if gradients were accumulated over that many.",
    limits="Only one of the micro-batches is run, so gradients are as small as in a large batch "
    "but as noisy as in a small one. The harm that underflow does varies with the model, and the "
    "lab does not measure speed.",
)
