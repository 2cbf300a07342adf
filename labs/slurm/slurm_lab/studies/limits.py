"""What do the limits on partitions, QOSs and accounts hold back?"""

from ..cluster import ACCOUNTING, COUNT_GPUS, Cluster
from ..study import Finding, Findings, Study, counted, for_each

ENFORCED = [ACCOUNTING, COUNT_GPUS, "AccountingStorageEnforce=limits,qos"]
QUEUE = "squeue -S i -o '%.5i %.10P %.8T %.12b %R'"


def gpus_taken(cluster: Cluster, jobs: int, options: str = "") -> int:
    """Submits jobs for eight GPUs each, and counts the GPUs of those that start."""
    array = cluster.submit(f"--array=1-{jobs} --gpus=8 {options}".strip() + " hold.sh")
    cluster.settle()
    cluster.run(QUEUE)
    return sum(cluster.gpus_of(f"{array}_{task + 1}") for task in range(jobs))


def fate_of(cluster: Cluster, arm: str, wording: str, options: str) -> Finding:
    job = cluster.try_submit(f"{options} hold.sh")
    cluster.settle()
    cluster.run(QUEUE)
    if job is None:
        return Finding(arm, f"{wording} was rejected.", rejected=1, waiting=0, gpus=0)
    waiting, gpus = cluster.count("PENDING", job), cluster.gpus_of(job)
    reason = cluster.read(f"squeue -h -j {job} -o %r")
    outcome = f"waited, with the reason {reason}" if waiting else f"ran on {counted(gpus, 'GPU')}"
    return Finding(arm, f"{wording} {outcome}.", rejected=0, waiting=waiting, gpus=gpus)


def share_nodes(arm: str, nodes: str, cluster: Cluster) -> Findings:
    debug_nodes, train_nodes = nodes.split()
    cluster.start(
        4,
        f"PartitionName=debug Nodes={debug_nodes} MaxTime=30",
        f"PartitionName=train Nodes={train_nodes} MaxTime=2-0",
    )
    cluster.run("sinfo")
    taken = []
    for partition in ("debug", "train"):
        cluster.note(f"Four jobs of eight GPUs go to {partition}")
        taken.append(gpus_taken(cluster, 4, f"--partition={partition}"))
        cluster.clear()
    text = f"With {arm} partitions, debug could use {taken[0]} of the 32 GPUs and train {taken[1]}."
    yield Finding(arm, text, usable_gpus=min(taken))
    if arm == "overlapping":
        for partition in ("debug", "train"):
            cluster.note(f"A job of one hour goes to {partition}")
            options = f"--partition={partition} --time=60 --gpus=1"
            yield fate_of(cluster, f"hour_in_{partition}", f"An hour's job in {partition}", options)


PARTITIONS = Study(
    "The partition debug allows 30 minutes and train two days. They share four nodes, or have two "
    "each.",
    for_each({"overlapping": "ALL ALL", "split": "gpu[01-02] gpu[03-04]"}, share_nodes),
)


def cap_each_user(cluster: Cluster) -> Findings:
    cluster.start(5, *ENFORCED)
    for qos, flags in (("denying", " Flags=DenyOnLimit"), ("lenient", "")):
        cluster.note(f"A cap of 16 GPUs, {'with' if flags else 'without'} DenyOnLimit")
        cluster.add_qos(qos, f"MaxTRESPerUser=gres/gpu=16{flags}")
        cluster.occupy(f"--qos={qos} --gpus=12")
        for gpus in (8, 24):
            wording = f"{'With' if flags else 'Without'} DenyOnLimit, the job for {gpus} GPUs"
            yield fate_of(cluster, f"{qos}_{gpus}", wording, f"--qos={qos} --gpus={gpus}")
        cluster.clear()


USER_LIMIT = Study(
    "A user who may hold 16 of the 40 GPUs holds 12, and submits jobs for 8 and for 24.",
    [cap_each_user],
)

TEACHING = {
    "floating": "Nodes=ALL QOS=class",
    "two_nodes": "Nodes=gpu[01-02]",
    "max_nodes": "Nodes=ALL MaxNodes=2",
}


def cap_a_partition(cluster: Cluster) -> Findings:
    cluster.start(4, *ENFORCED)
    cluster.add_qos("class", "GrpTRES=gres/gpu=16")
    for arm, settings in TEACHING.items():
        cluster.note(f"A partition with {settings}, on an idle cluster")
        cluster.run(f"scontrol create PartitionName={arm} {settings}")
        idle = gpus_taken(cluster, 4, f"--partition={arm}")
        cluster.clear()
        cluster.note("The same, while other work holds two of the nodes")
        cluster.occupy("--nodelist=gpu[01-02] --exclusive")
        busy = gpus_taken(cluster, 4, f"--partition={arm}")
        cluster.clear()
        text = (
            f"With {settings}, the partition's jobs held {counted(idle, 'GPU')} of an idle "
            f"cluster, and {counted(busy, 'GPU')} while two nodes were busy."
        )
        yield Finding(arm, text, gpus=idle, gpus_when_busy=busy)


GROUP_LIMIT = Study(
    "A partition should hold at most 16 of the 32 GPUs, and is sent four jobs of eight. The QOS "
    "class has GrpTRES=gres/gpu=16.",
    [cap_a_partition],
    ("Only one user can run jobs here, so a cap for each user is not tried.",),
)

ENFORCEMENTS = {
    "enforce_limits": "AccountingStorageEnforce=associations,limits",
    "enforce_qos": "AccountingStorageEnforce=associations,qos",
    "gpu_priority": "AccountingStorageEnforce=associations PriorityWeightTRES=GRES/gpu=1000",
}


def enforce(arm: str, settings: str, cluster: Cluster) -> Findings:
    cluster.start(5, ACCOUNTING, COUNT_GPUS, "PriorityType=priority/multifactor", *settings.split())
    cluster.run("sacctmgr -i modify account vision set GrpTRES=gres/gpu=16")
    cluster.wait_for_accounts("gres/gpu=16(")
    cluster.run("sacctmgr show assoc account=vision format=account,user,grptres")
    gpus = gpus_taken(cluster, 5)
    text = f"With {settings.split()[-1]}, the account's jobs held {counted(gpus, 'GPU')}."
    yield Finding(arm, text, gpus=gpus)


ENFORCEMENT = Study(
    "An account has a limit of 16 GPUs, and submits five jobs of eight to a cluster of 40.",
    for_each(ENFORCEMENTS, enforce),
)
