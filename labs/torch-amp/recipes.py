"""In what order do GradScaler's calls go? Each arm takes a step as some code would write it."""

import copy
from collections.abc import Callable
from functools import partial
from typing import Any

import torch
from torch.nn.functional import cross_entropy
from torch.nn.utils import clip_grad_norm_, parameters_to_vector

from task import DEVICE, Run, Study, draw_batch, make_language, make_model, percent

MAX_NORM = 0.1  # below the gradients' true norm, so that clipping has work to do
SHARES = {
    "update_error": "How far each update is from FP32's",
    "update_size": "How large each update is",
}
LIMITS = "This is one step of plain SGD on a small model, which shows what the calls do to it."


class Step:
    """What a recipe works with. The optimizer's learning rate is 1."""

    def __init__(self, micro_batches: int = 1) -> None:
        language, self.model = make_language(), make_model()
        self.batches = [draw_batch(language) for _ in range(micro_batches)]
        self.optimizer = torch.optim.SGD(self.model.parameters(), lr=1)
        # The scale doubles at every update, as it does once in 2,000 by default.
        self.scaler = torch.amp.GradScaler(DEVICE, growth_interval=1)

    def loss(self, batch: int = 0, mixed: bool = True) -> torch.Tensor:
        tokens, following = self.batches[batch]
        with torch.autocast(DEVICE, torch.float16, enabled=mixed):
            return cross_entropy(self.model(tokens), following) / len(self.batches)

    def clip(self) -> None:
        clip_grad_norm_(self.model.parameters(), MAX_NORM)

    def weights(self) -> torch.Tensor:
        return parameters_to_vector(self.model.parameters()).detach().float()

    def fp32_update(self, clipped: bool) -> torch.Tensor:
        twin = copy.deepcopy(self)
        for batch in range(len(self.batches)):
            twin.loss(batch, mixed=False).backward()
        if clipped:
            twin.clip()
        twin.optimizer.step()
        return twin.weights() - self.weights()


def clipping(arm: str, step: Step) -> None:
    with torch.autocast(DEVICE, torch.float16, enabled=arm == "clip_in_autocast"):
        step.scaler.scale(step.loss()).backward()
        if arm == "unscale_then_clip":
            step.scaler.unscale_(step.optimizer)
        if arm == "update_then_clip":
            step.scaler.update()
        if arm != "clip_after_step":
            step.clip()
    step.scaler.step(step.optimizer)
    if arm == "clip_after_step":
        step.clip()


def accumulation(arm: str, step: Step) -> None:
    unscale_after = {"unscale_each": range(8), "unscale_first": [0], "unscale_last": [7]}
    for batch in range(8):
        step.scaler.scale(step.loss(batch)).backward()
        if batch in unscale_after.get(arm, []):
            step.scaler.unscale_(step.optimizer)
    step.clip()
    if arm == "unscale_after_clip":
        step.scaler.unscale_(step.optimizer)
    step.scaler.step(step.optimizer)


def half_weights(arm: str, step: Step) -> None:
    if arm != "fp32_weights":
        step.model.half()
    loss = step.loss().float() if arm == "half_float_loss" else step.loss()
    with torch.autocast(DEVICE, torch.float16, enabled=arm == "half_in_autocast"):
        step.scaler.scale(loss).backward()
    if arm == "half_unscaled":
        step.scaler.unscale_(step.optimizer)
    step.scaler.step(step.optimizer)


def two_optimizers(arm: str, step: Step) -> None:
    embedding, others = step.model[0], step.model[1:]
    loss = step.scaler.scale(step.loss())
    (step.scaler.scale(loss) if arm == "scale_twice" else loss).backward()
    if arm == "one_overflows":
        next(embedding.parameters()).grad[0, 0] = torch.inf
    for optimizer in [torch.optim.SGD(part.parameters(), lr=1) for part in (embedding, others)]:
        step.scaler.step(optimizer)
        if arm == "update_each":
            step.scaler.update()
    if arm != "update_each":
        step.scaler.update()


def compare_with_fp32(recipe: Callable[[str, Step], None], arm: str, _: dict[str, Any]) -> Run:
    step = Step(micro_batches=8 if recipe is accumulation else 1)
    before, wanted = step.weights(), step.fp32_update(clipped=recipe in (clipping, accumulation))
    try:
        recipe(arm, step)
    except (AssertionError, RuntimeError, ValueError) as raised:
        error = f"{type(raised).__name__}: {raised}"
        return Run({"errors": 1}, error=error, unmeasured=list(SHARES))
    update = step.weights() - before
    return Run(
        {
            "errors": 0,
            "update_size": float(update.norm() / wanted.norm()),
            "update_error": float((update - wanted).norm() / wanted.norm()),
        }
    )


def describe(run: Run) -> str:
    if run.error:
        return f'PyTorch raised "{run.error.rstrip(".")}"'
    if run.metrics["update_size"] == 0:
        return "no weight changed"
    return (
        f"the update differed from FP32's by {percent(run.metrics['update_error'])}, and was "
        f"{percent(run.metrics['update_size'])} of its size"
    )


def study_of(recipe: Callable[[str, Step], None], setup: str, **arms: str) -> Study:
    return Study(arms, partial(compare_with_fp32, recipe), describe, setup, LIMITS, SHARES)


# The arms have their titles from lab.yaml, by which a page finds the bars that a claim names.
STUDIES = {
    "clipping": study_of(
        clipping,
        f"A scaled step clips its gradients' norm to {MAX_NORM}, and is compared with FP32's.",
        clip_scaled="Clipping scaled gradients",
        unscale_then_clip="Unscaling before clipping",
        clip_after_step="Clipping after the step",
        update_then_clip="Updating the scaler before clipping",
        clip_in_autocast="Clipping inside autocast",
    ),
    "accumulation": study_of(
        accumulation,
        f"A scaled step adds up eight micro-batches and clips their norm to {MAX_NORM}. It is "
        "compared with FP32's.",
        unscale_last="Unscaling after the last pass",
        unscale_each="Unscaling after each pass",
        unscale_first="Unscaling after the first pass",
        unscale_after_clip="Unscaling after clipping",
    ),
    "half_weights": study_of(
        half_weights,
        "A scaled step is taken with FP32 or with FP16 parameters, and is compared with FP32's.",
        fp32_weights="FP32 parameters",
        half_unscaled="FP16 parameters, unscale_ called",
        half_float_loss="FP16 parameters, FP32 loss",
        half_in_autocast="FP16 parameters, backward in autocast",
    ),
    "two_optimizers": study_of(
        two_optimizers,
        "The embedding and the other layers have an optimizer each, and share a scaler whose "
        "scale doubles at every update. Their step is compared with FP32's.",
        step_each="Updating the scaler after both steps",
        update_each="Updating the scaler after each step",
        one_overflows="Overflow for one optimizer",
        scale_twice="Scaling the loss twice",
    ),
}
