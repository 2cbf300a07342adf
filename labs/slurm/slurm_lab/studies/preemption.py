"""When does an urgent job displace a running one, and what becomes of that one?"""

import re
from datetime import datetime

from ..cluster import ACCOUNTING, Cluster
from ..study import Finding, Findings, Study, counted, for_each

QUEUE = "squeue -t all -S i -o '%.5i %.9P %.8q %.10Q %.10T %R'"


def contend(cluster: Cluster) -> tuple[str, str]:
    """A spot job holds every GPU, and then a prod job asks for them."""
    spot = cluster.occupy("--partition=spot --gpus=8")
    prod = cluster.submit("--partition=prod --gpus=8 hold.sh")
    cluster.settle()
    cluster.run(QUEUE)
    return spot, prod


def preempt_by_mode(arm: str, mode: str, cluster: Cluster) -> Findings:
    cluster.start(
        1,
        # GANG alone is time-slicing, and Slurm does not take it with a preemption plugin.
        f"PreemptType=preempt/{'none' if mode == 'GANG' else 'partition_prio'}",
        f"PreemptMode={mode}",
        "AuthInfo=cred_expire=10",  # which is also how long a requeued job is held back
        "PartitionName=spot Nodes=ALL PriorityTier=1",
        "PartitionName=prod Nodes=ALL PriorityTier=2",
    )
    spot, prod = contend(cluster)
    gpus = cluster.gpus_of(prod)
    cluster.note("The urgent job ends")
    cluster.run(f"scancel {prod}")
    cluster.wait_for(spot, "RUNNING", "PREEMPTED", "CANCELLED")
    cluster.run(QUEUE)
    running = cluster.count("RUNNING", spot)
    text = (
        f"With PreemptMode={mode}, the urgent job got {counted(gpus, 'GPU')}. Afterwards the "
        f"low-priority job was {'running' if running else 'gone'}."
    )
    yield Finding(arm, text, urgent_gpus=gpus, survivors=running)


MODES = Study(
    "A low-priority job holds all of a node's GPUs when an urgent job asks for them.",
    for_each(
        {"requeue": "REQUEUE", "cancel": "CANCEL", "suspend": "SUSPEND,GANG", "gang": "GANG"},
        preempt_by_mode,
    ),
)

PARTITION_CHANGES = {
    "higher_factor": "PriorityJobFactor=60000",
    "higher_tier": "PriorityTier=2",
    "no_grace": "GraceTime=0",
}


def preempt_by_tier(arm: str, change: str, cluster: Cluster) -> Findings:
    cluster.start(
        1,
        "PreemptType=preempt/partition_prio",
        "PreemptMode=REQUEUE",
        "PriorityType=priority/multifactor",
        "PriorityWeightPartition=100000",
        "PartitionName=spot Nodes=ALL",
        "PartitionName=prod Nodes=ALL PriorityJobFactor=100",
    )
    partition = "spot" if arm == "no_grace" else "prod"
    cluster.read(f"scontrol update PartitionName={partition} {change}")
    cluster.note(f"The partition {partition} is given {change}")
    gpus = cluster.gpus_of(contend(cluster)[1])
    text = f"With {change} on {partition}, the prod job got {counted(gpus, 'GPU')}."
    yield Finding(arm, text, urgent_gpus=gpus)


TIERS = Study(
    "A spot job holds all of a node's GPUs when a prod job of far higher priority asks for them.",
    for_each(PARTITION_CHANGES, preempt_by_tier),
)

# What is set on the QOS, and on the job.
PROTECTIONS = {
    "exempt_time": ("PreemptExemptTime=01:00:00", ""),
    "grace_time": ("GraceTime=3600", ""),
    "max_wall": ("MaxWall=01:00:00", ""),
    "time_min": ("", " --time-min=01:00:00"),
}


def protect(cluster: Cluster) -> Findings:
    cluster.start(1, ACCOUNTING, "PreemptType=preempt/qos", "PreemptMode=REQUEUE")
    for arm, (on_qos, on_job) in PROTECTIONS.items():
        setting = on_qos or on_job.strip()
        cluster.note(f"A job with {setting} has just started when an urgent one arrives")
        cluster.add_qos(arm, on_qos)
        cluster.add_qos(f"over_{arm}", f"Preempt={arm}")
        job = cluster.occupy(f"--qos={arm} --gpus=8{on_job}")
        details = f"scontrol show job {job} | grep -E 'JobState|StartTime|Preempt'"
        times = dict(re.findall(r"(\w+)Time=(\S+)", cluster.run(details)))
        start, eligible = (datetime.fromisoformat(times[x]) for x in ("Start", "PreemptEligible"))
        minutes = round((eligible - start).total_seconds() / 60)
        cluster.submit(f"--qos=over_{arm} --gpus=8 hold.sh")
        cluster.settle()
        after = cluster.run(details)
        chosen = not ("JobState=RUNNING" in after and "PreemptTime=None" in after)
        text = (
            f"With {setting}, the job was exempt for {minutes} minutes, and Slurm "
            f"{'chose' if chosen else 'did not choose'} it for preemption when it had just started."
        )
        yield Finding(arm, text, exemption=minutes, chosen=chosen)
        cluster.clear()


TIMERS = Study(
    "A job in a preemptible QOS is given an hour in four different ways.",
    [protect],
    ("The lab does not wait for the hour. It reads from Slurm when the job becomes preemptible.",),
)
