"""Times training steps in C and in PyTorch, on one thread each, and prints the rounds as JSON.

The argument is the transformer-steps program. In each round it trains, and then PyTorch takes the
same steps from the same weights. A step is the forward pass, the backward pass and AdamW, and its
time is CPU time. A round's figure is its median step, so neither side pays for starting up.
"""

import json
import subprocess
import sys
import time
from statistics import median
from typing import Any

import torch
from model import ROLES, Config, Mask, Transformer, scheduled_rate
from torch.nn import functional

ROUNDS = 9


def load_model(run: dict[str, Any]) -> Transformer:
    model = Transformer(Config(**run["config"]))
    given = {(ROLES[w["role"]], w["layer"], w["part"]): w["values"] for w in run["weights"]}
    for weights in model.weights():
        values = weights.within(weights.parameter.detach())
        values.copy_(torch.tensor(given[weights.role, weights.layer, weights.part]).view_as(values))
    return model


def repeat_steps(run: dict[str, Any]) -> list[dict[str, float]]:
    model = load_model(run)
    optimizer = torch.optim.AdamW(model.groups(run["weight_decay"]), fused=True)
    positions = torch.arange(run["length"])[None]
    steps = []
    for number, step in enumerate(run["steps"], 1):
        tokens = torch.tensor(step["tokens"]).view(-1, run["length"])
        targets = torch.tensor(step["targets"])
        rate = scheduled_rate(run["peak"], run["warmup_steps"], len(run["steps"]), number)
        for group in optimizer.param_groups:
            group["lr"] = rate
        started = time.thread_time()
        optimizer.zero_grad()
        loss = functional.cross_entropy(model(tokens, positions, Mask()).flatten(0, 1), targets)
        torch.autograd.backward(loss)
        optimizer.step()
        steps.append({"loss": loss.item(), "seconds": time.thread_time() - started})
    return steps


def take_round(program: str) -> dict[str, object]:
    run = json.loads(subprocess.run([program], check=True, stdout=subprocess.PIPE).stdout)
    return {
        name: {
            "seconds": median(step["seconds"] for step in steps),
            "losses": [step["loss"] for step in steps],
        }
        for name, steps in (("c", run["steps"]), ("pytorch", repeat_steps(run)))
    }


def main() -> None:
    torch.set_num_threads(1)
    rounds = [take_round(sys.argv[1]) for _ in range(ROUNDS)]
    print(json.dumps({"version": torch.__version__, "rounds": rounds}))


if __name__ == "__main__":
    main()
