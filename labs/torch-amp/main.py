"""Reads a job, runs its study once for each seed, and writes the result."""

import json
import platform
import sys
from statistics import fmean
from typing import Any

import torch

import operations
import recipes
import skipping
import underflow
from task import DEVICE, Run, Study

STUDIES = {
    "underflow": underflow.STUDY,
    "skipping": skipping.STUDY,
    **recipes.STUDIES,
    **operations.STUDIES,
}


def send(**message: object) -> None:
    print(json.dumps(message), flush=True)


def provenance() -> dict[str, str]:
    device = torch.cuda.get_device_name() if DEVICE == "cuda" else f"{platform.machine()} CPU"
    return {"backend": DEVICE, "device": device, "pytorch": torch.__version__}


def curve(arm: str, label: str, runs: list[Run]) -> dict[str, object]:
    """The mean loss over the seeds at each step, with the lowest and the highest."""
    steps = list(zip(*(run.losses for run in runs)))
    series: dict[str, object] = {"chart": "loss", "name": arm, "label": label}
    series["x"] = list(range(len(steps)))
    series["y"] = [fmean(losses) for losses in steps]
    series["low"] = [min(losses) for losses in steps]
    series["high"] = [max(losses) for losses in steps]
    return series


def percent_bars(
    study: Study, metric: str, metrics: dict[str, list[float]]
) -> tuple[dict[str, object], dict[str, object]]:
    """A chart of a share and its series, in percentages as the claims and the findings are."""
    arms = [arm for arm in study.arms if f"{arm}.{metric}" in metrics]
    percents = [[100 * share for share in metrics[f"{arm}.{metric}"]] for arm in arms]
    label = "Percentage of FP32's update"
    chart: dict[str, object] = {"id": metric, "title": study.bars[metric], "metrics": [metric]}
    chart.update(x_label="Arm", y_label=label, categories=[study.arms[arm] for arm in arms])
    chart["caption"] = "Means over the seeds. An arm that raised an exception has no bar."
    series: dict[str, object] = {"chart": metric, "name": metric, "label": label}
    series["y"] = [fmean(each) for each in percents]
    series["low"] = [min(each) for each in percents]
    series["high"] = [max(each) for each in percents]
    return chart, series


def run_job(params: dict[str, Any], seeds: list[int]) -> dict[str, object]:
    study = STUDIES[params["study"]]
    metrics, findings, series, not_run = {}, [], [], []
    for done, (arm, label) in enumerate(study.arms.items(), start=1):
        runs = []
        for seed in seeds:
            torch.manual_seed(seed)
            runs.append(study.run(arm, params))
        values = {name: [run.metrics[name] for run in runs] for name in runs[0].metrics}
        means = Run({name: fmean(each) for name, each in values.items()}, error=runs[0].error)
        own = {f"{arm}.{name}": each for name, each in values.items()}
        metrics.update(own)
        findings.append({"text": f"{label}: {study.describe(means)}.", "metrics": list(own)})
        for name in runs[0].unmeasured:
            reason = "PyTorch raised an exception, so there was no update to measure."
            not_run.append({"what": f"{arm}.{name}", "reason": reason})
        if runs[0].losses:
            series.append(curve(arm, label, runs))
        send(progress=done / len(study.arms))
    charts: list[object] = [underflow.CHART] if series else []
    for metric in study.bars:
        chart, bars = percent_bars(study, metric, metrics)
        charts.append(chart)
        series.append(bars)
    return {
        "provenance": provenance(),
        "metrics": metrics,
        "not_run": not_run,
        "summary": " ".join(str(finding["text"]) for finding in findings),
        "findings": findings,
        "setup": [study.setup, "A figure in a finding is the mean over the seeds."],
        "limits": [study.limits],
        # A result with no charts of its own is given a bar chart of each metric.
        **({"charts": charts, "series": series} if charts else {}),
    }


if __name__ == "__main__":
    job = json.load(sys.stdin)
    torch.set_num_threads(1)  # The model is too small to gain from more.
    if torch.__version__ < "2.4":
        send(failure=f"This lab needs PyTorch 2.4 or later, not {torch.__version__}.", retry=False)
    else:
        send(result=run_job(job["params"], job["seeds"]))
