"""What does Slurm record of a job, and what does it charge?"""

import re

from ..cluster import ACCOUNTING, COUNT_GPUS, Cluster
from ..sandbox import wait
from ..study import Finding, Findings, Study, counted, for_each


def recorded(cluster: Cluster, job: str, resource: str) -> int:
    command = f"sacct -X -P -j {job} -o JobID,State,AllocTRES"
    wait("the job's record", lambda: "cpu=" in cluster.read(command))
    found = re.search(rf"{resource}=(\d+)", cluster.run(command))
    return int(found[1]) if found else 0


SETTINGS = {
    "gpus_tracked": COUNT_GPUS,
    "gpus_schedulable": "GresTypes=gpu",
    "limits_enforced": "AccountingStorageEnforce=limits",
}


def record_gpus(arm: str, setting: str, cluster: Cluster) -> Findings:
    cluster.start(1, ACCOUNTING, setting, gres_types=setting != "GresTypes=gpu")
    gpus = recorded(cluster, cluster.occupy("--gpus=2"), "gres/gpu")
    text = f"With {setting}, the job's record had {counted(gpus, 'GPU')}."
    yield Finding(arm, text, recorded_gpus=gpus)


GPU_ACCOUNTING = Study(
    "A job runs on two GPUs, and its record is read from the accounting database.",
    for_each(SETTINGS, record_gpus),
    ("sreport sums these records once an hour, so the lab reads them with sacct.",),
)

WEIGHTS = 'TRESBillingWeights="CPU=1.0,Mem=0.25G,GRES/gpu=20"'
BILLINGS = {
    "weighted": "the weights",
    "largest_term": "the weights and PriorityFlags=MAX_TRES",
    "unweighted": "no weights",
}


def bill(arm: str, wording: str, cluster: Cluster) -> Findings:
    partition = f"PartitionName=gpu Nodes=ALL Default=YES {WEIGHTS * (arm != 'unweighted')}"
    flags = ["PriorityFlags=MAX_TRES"] * (arm == "largest_term")
    cluster.start(1, ACCOUNTING, COUNT_GPUS, partition.strip(), *flags)
    job = cluster.occupy("--cpus-per-task=16 --mem=128G --gpus=2")
    billing = recorded(cluster, job, "billing")
    yield Finding(arm, f"With {wording}, the job's billing value was {billing}.", billing=billing)


BILLING = Study(
    f"A job has 16 CPUs, 128 GiB and two GPUs, which it leaves idle. The weights are {WEIGHTS}.",
    for_each(BILLINGS, bill),
)
