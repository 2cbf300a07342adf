"""What do a node's states mean?"""

from ..cluster import Cluster
from ..sandbox import wait
from ..study import Finding, Findings, Study, counted


def takes_a_job(cluster: Cluster, nodes: list[str]) -> dict[str, int]:
    """Offers each node a job for one GPU, and says how many of those each has started."""
    jobs = {node: cluster.try_submit(f"--nodelist={node} --gpus=1 hold.sh") for node in nodes}
    cluster.settle()
    cluster.run("squeue -S i -o '%.5i %.8T %.10n %R'")
    return {node: cluster.count("RUNNING", job) if job else 0 for node, job in jobs.items()}


def drain(cluster: Cluster) -> Findings:
    cluster.start(4)
    cluster.occupy("--nodelist=gpu[01-02]")
    cluster.note("A drain needs a reason")
    cluster.run("scontrol update NodeName=gpu[01-03] State=DRAIN")
    cluster.run("scontrol update NodeName=gpu[01-03] State=DRAIN Reason='driver upgrade'")
    cluster.run("sinfo; sinfo -R")

    def examine(arms: dict[str, str]) -> Findings:
        states = {node: cluster.node_state(node) for node in arms}
        held = {node: len(cluster.read(f"squeue -h -w {node} -o %i").split()) for node in arms}
        for node, new in takes_a_job(cluster, list(arms)).items():
            text = (
                f"{node}, in the state {states[node]}, had {counted(held[node], 'job')} running "
                f"and {'started' if new else 'did not start'} a new one."
            )
            yield Finding(arms[node], text, running=held[node], new_jobs=new)

    cluster.note("Each kind of node is offered a new job")
    yield from examine({"gpu01": "draining", "gpu03": "drained", "gpu04": "idle"})
    cluster.note("The drained node returns to service")
    cluster.run("scancel --me --state=PENDING")
    cluster.run("scontrol update NodeName=gpu03 State=RESUME")
    wait("gpu03 to answer", lambda: cluster.node_state("gpu03") == "idle")
    yield from examine({"gpu03": "resumed"})


DRAIN = Study("Three of four nodes are drained while two of them have a job.", [drain])

CAUSES = {
    "silent_node": ("gpu01", "whose slurmd had stopped"),
    "reserved_node": ("gpu02", "under a maintenance reservation"),
    "powered_down_node": ("gpu03", "that power saving had switched off"),
    "default_node": ("gpu04", "that was simply in the default partition"),
}


def flag_nodes(cluster: Cluster) -> Findings:
    power_saving = ["SuspendProgram=/bin/true", "ResumeProgram=/bin/true", "SuspendTime=3600"]
    cluster.start(4, "SlurmdTimeout=15", *power_saving, "SuspendTimeout=1")
    cluster.note("The slurmd of gpu01 is stopped")
    cluster.stop_slurmd("gpu01")
    cluster.run(
        "scontrol create reservation Nodes=gpu02 StartTime=now Duration=60 Users=root Flags=MAINT"
    )
    cluster.run("scontrol update NodeName=gpu03 State=POWER_DOWN")
    wait("gpu03 to power down", lambda: cluster.node_state("gpu03")[-1] not in "e!%")
    wait("gpu01 to be missed", lambda: cluster.node_state("gpu01") != "idle")
    table = [line.split() for line in cluster.run("sinfo --Node").splitlines()]
    states = {row[0]: row[-1] for row in table}
    for arm, (node, wording) in CAUSES.items():
        text = f'The node {wording} had the state "{states[node]}".'
        yield Finding(arm, text, asterisks=states[node].count("*"))


NODE_FLAGS = Study("Four idle nodes are each put in a different situation.", [flag_nodes])


def lose_a_gpu(cluster: Cluster) -> Findings:
    node = "CPUs=1 RealMemory=200 Gres=gpu:8"
    cluster.start(2, prefix="dgx", node=node, pretend_hardware=False)
    cluster.note("The slurmd of dgx01 starts again, and finds seven GPUs")
    cluster.stop_slurmd("dgx01")
    cluster.run("sed -i s/0-7/0-6/ /etc/slurm/gres.conf; cat /etc/slurm/gres.conf")
    before = cluster.registrations()
    cluster.start_slurmd("dgx01")
    wait("dgx01 to register", lambda: cluster.registrations() > before)
    cluster.run("sinfo --Node -o '%.8N %.6t %.8G %E'")
    drained = {name: "DRAIN" in cluster.read(f"scontrol show node {name}") for name in NODES}
    for name, new in takes_a_job(cluster, list(NODES)).items():
        arm, wording = NODES[name]
        text = (
            f"The node {wording} was {'' if drained[name] else 'not '}drained, and it "
            f"{'started' if new else 'did not start'} a job for one GPU."
        )
        yield Finding(arm, text, drained=drained[name], new_jobs=new)


NODES = {
    "dgx01": ("seven_gpus", "with seven of its eight GPUs"),
    "dgx02": ("eight_gpus", "with all eight GPUs"),
}
MISSING_GPU = Study(
    "slurm.conf gives two nodes eight GPUs each, and one of them registers again with seven.",
    [lose_a_gpu],
    ("There is no GPU for AutoDetect to find, so gres.conf lists the devices itself.",),
)
