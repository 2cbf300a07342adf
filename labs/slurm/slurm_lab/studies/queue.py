"""Which waiting job starts next?"""

from ..cluster import ACCOUNTING, Cluster
from ..sandbox import wait
from ..study import Finding, Findings, Study, counted, for_each


def start_order(cluster: Cluster, jobs: list[str]) -> list[str]:
    """Cancels whatever runs, until each of the waiting jobs has had its turn."""
    order: list[str] = []
    while len(order) < len(jobs):
        waiting = [job for job in jobs if job not in order]
        cluster.run("scancel --me --state=RUNNING")
        wait("a job to start", lambda: cluster.count("RUNNING", *waiting))
        cluster.run("squeue")
        order += [job for job in waiting if cluster.count("RUNNING", job)]
    return order


def read_reasons(cluster: Cluster) -> Findings:
    cluster.start(8, "FirstJobId=7300")
    cluster.occupy("--job-name=other --nodes=8 --exclusive")
    jobs = [
        cluster.submit("--job-name=pretrain --nodes=8 --exclusive hold.sh"),
        cluster.submit("--job-name=finetune --nodes=2 --exclusive hold.sh"),
    ]
    cluster.settle()
    cluster.run("squeue")
    shown = [cluster.read(f"squeue -h -j {job} -o '%T %r'").split() for job in jobs]
    cluster.note("The running job ends, and then the next one")
    order = start_order(cluster, jobs)
    for job, (state, reason) in zip(jobs, shown):
        ahead = order.index(job)
        yield Finding(
            f"reason_{reason.lower()}",
            f"Job {job} was {state.lower()} with the reason {reason}. As nodes became free, "
            f"{counted(ahead, 'job')} started before it.",
            waiting=state == "PENDING",
            suspended=state == "SUSPENDED",
            jobs_ahead=ahead,
        )


PENDING = Study(
    "A job for all eight nodes, and then one for two, are submitted to a full cluster.",
    [read_reasons],
)

CANDIDATES = {
    "small_but_long": "--nodes=1 --time=4:00:00",
    "fits_the_gap": "--nodes=2 --time=2:00:00",
    "short_but_wide": "--nodes=3 --time=30:00",
    "generous_limit": "--nodes=1 --time=1-0",
}


def backfill(cluster: Cluster) -> Findings:
    cluster.start(8, "PartitionName=gpu Nodes=ALL Default=YES OverSubscribe=EXCLUSIVE")
    cluster.occupy("--job-name=busy --nodes=6 --time=3:00:00")
    cluster.submit("--job-name=top --nodes=8 --time=8:00:00 hold.sh")
    for arm, options in CANDIDATES.items():
        cluster.note(f"A job of lower priority, with {options}")
        job = cluster.submit(f"{options} hold.sh")
        # Backfill either starts a job or plans a time for it.
        wait("backfill", lambda: cluster.read(f"squeue -h -j {job} -o %S") != "N/A")
        cluster.run("squeue -S i -o '%.5i %.8j %.8T %.5D %.11l %.20S %R'")
        running = cluster.count("RUNNING", job)
        outcome = "started at once" if running else "had to wait"
        yield Finding(arm, f"The job with {options} {outcome}.", running=running)
        cluster.run(f"scancel {job}")
        cluster.wait_for(job, "CANCELLED")


BACKFILL = Study(
    "Six of eight nodes are busy for three hours, and the top job needs all eight. Four jobs of "
    "lower priority are tried, one at a time.",
    [backfill],
)

CHANGES = {
    "qos_weight": "PriorityWeightQOS=1000",
    "higher_qos": "a QOS priority of 20000",
    "partition_qos": "QOS=urgent on the partition",
    "basic_priority": "PriorityType=priority/basic",
}


def weigh_qos(arm: str, change: str, cluster: Cluster) -> Findings:
    plugin = change if arm == "basic_priority" else "PriorityType=priority/multifactor"
    weights = ["PriorityWeightAge=1000", "PriorityWeightFairshare=10000"]
    cluster.start(1, ACCOUNTING, plugin, *weights, *[change] * (arm == "qos_weight"))
    cluster.add_qos("urgent", f"Priority={20000 if arm == 'higher_qos' else 1000}")
    if arm == "partition_qos":
        cluster.run("scontrol update PartitionName=gpu QOS=urgent")
    cluster.occupy("--job-name=other --exclusive")
    jobs = [cluster.submit(f"--qos={qos} --exclusive hold.sh") for qos in ("normal", "urgent")]
    cluster.run("squeue -t PENDING -o '%.5i %.8q %.12Q'")
    ahead = start_order(cluster, jobs).index(jobs[1])
    outcome = "stayed behind" if ahead else "overtook"
    yield Finding(arm, f"With {change}, the urgent job {outcome} the normal one.", jobs_ahead=ahead)


QOS_PRIORITY = Study(
    "A job in the QOS normal, and then one in the QOS urgent, wait for the same node.",
    for_each(CHANGES, weigh_qos),
)
