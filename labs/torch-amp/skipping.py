"""Which fault makes a GradScaler skip every step, with a loss that is NaN before it is scaled?"""

from typing import Any

import torch
from torch.nn.functional import cross_entropy

from task import DEVICE, Run, Study, draw_batch, make_language, make_model

STEPS = 20
FIRST_SCALES = {"high_scale": 2.0**40, "low_scale": 2.0**-20}


def train(arm: str, _: dict[str, Any]) -> Run:
    language, model = make_language(), make_model()
    if arm == "large_activations":
        # In FP32 the model computes what it did, but its hidden layer passes FP16's 65,504.
        with torch.no_grad():
            for weight in model[1].parameters():
                weight *= 2.0**17
            next(model[3].parameters()).div_(2.0**17)
    optimizer = torch.optim.SGD(model.parameters(), lr=1e7 if arm == "large_update" else 0.1)
    scaler = torch.amp.GradScaler(DEVICE, init_scale=FIRST_SCALES.get(arm, 2.0**16))

    skipped = lost = 0
    for _step in range(STEPS):
        tokens, following = draw_batch(language)
        with torch.autocast(DEVICE, torch.float16):
            loss = cross_entropy(model(tokens), following)
        scale = scaler.get_scale()
        optimizer.zero_grad()
        scaler.scale(loss).backward()
        scaler.step(optimizer)
        scaler.update()
        skipped += scaler.get_scale() < scale
        lost += bool(loss.isnan())
    return Run({"skipped_steps": skipped, "nan_losses": lost})


def describe(run: Run) -> str:
    return (
        f"of {STEPS} steps, {run.metrics['nan_losses']:.4g} had a NaN loss and "
        f"{run.metrics['skipped_steps']:.4g} were skipped"
    )


STUDY = Study(
    arms={
        "large_activations": "Activations beyond FP16's range",
        "high_scale": "A first scale of 2^40",
        "low_scale": "A first scale of 2^-20",
        "large_update": "A learning rate of ten million",
    },
    run=train,
    describe=describe,
    setup=f"A small network takes {STEPS} steps of SGD under FP16 autocast with a GradScaler. Each "
    "arm is given one fault on purpose, to see what its log looks like.",
    limits="Other faults, such as a NaN in the data, can give the same log.",
)
