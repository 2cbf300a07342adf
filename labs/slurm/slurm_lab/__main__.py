"""Reads a job, runs its study's scenarios, and writes the result."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import NamedTuple

from .cluster import Cluster
from .sandbox import DAEMONS_LOG, CannotRun
from .studies import STUDIES
from .study import Finding, Scenario, Study

CLUSTERS_AT_ONCE = 2  # They mostly wait, but one with a database takes about 200 MB.
SETUP = (
    "Slurm's own controller and node daemons run on one machine, cut off from its network. The "
    "GPUs are empty files, and hold.sh is a script that sleeps until it is cancelled."
)
LIMITS = (
    "No GPU does any work, and no cgroup confines a job. The lab shows what Slurm decides, in this "
    "version, with its schedulers set to run every second.",
    "Nothing here is random, so the scenarios run once and every seed has the same values.",
)


class Outcome(NamedTuple):
    findings: list[Finding]
    transcript: str
    version: str


def send(**message: object) -> None:
    print(json.dumps(message), flush=True)


def play(scenario: Scenario) -> Outcome:
    with closing(Cluster()) as cluster:
        try:
            findings = list(scenario(cluster))
        except RuntimeError:
            cluster.run(f"tail -n 20 {DAEMONS_LOG}")
            print(*cluster.transcript, sep="\n", file=sys.stderr)
            raise
        version = cluster.read("sinfo --version").split()[-1]
        return Outcome(findings, "\n".join(cluster.transcript), version)


def run_study(study: Study, seeds: int) -> dict[str, object]:
    outcomes = []
    with ThreadPoolExecutor(CLUSTERS_AT_ONCE) as pool:
        for outcome in pool.map(play, study.scenarios):
            outcomes.append(outcome)
            send(progress=len(outcomes) / len(study.scenarios))
    findings = [finding for outcome in outcomes for finding in outcome.findings]
    version = outcomes[0].version
    return {
        "provenance": {
            "backend": "cpu",
            "device": f"Slurm {version} with pretend GPUs",
            "slurm_version": version,
        },
        "metrics": {key: [value] * seeds for one in findings for key, value in one.metrics.items()},
        "summary": " ".join(one.text for one in findings),
        "findings": [{"text": one.text, "metrics": list(one.metrics)} for one in findings],
        "charts": [],  # Bars would add little to these few counts, so the transcript comes first.
        "setup": [study.setup, SETUP],
        "limits": [*study.limits, *LIMITS],
        "transcript": "\n\n".join(outcome.transcript for outcome in outcomes) + "\n",
    }


def main() -> None:
    job = json.load(sys.stdin)
    name = job["params"].get("study", next(iter(STUDIES)))
    try:
        if name not in STUDIES:
            raise CannotRun(f"The study must be one of: {', '.join(STUDIES)}.")
        send(result=run_study(STUDIES[name], len(job["seeds"])))
    except CannotRun as error:
        send(failure=str(error), retry=False)
    except RuntimeError as error:
        # A busy machine can make Slurm miss one of its own deadlines.
        send(failure=f"The scenario did not finish: {error}", retry=True)


main()
