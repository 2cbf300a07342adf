"""What runs when a job starts, and what ends it?"""

import re

from ..cluster import Cluster
from ..sandbox import wait
from ..study import Finding, Findings, Study, counted, for_each

HEADER = ["#SBATCH --nodes=4", "#SBATCH --ntasks-per-node=8", "#SBATCH --gpus-per-node=8"]
LAUNCHES = {
    "no_launcher": "./worker",
    "launched_by_srun": "srun ./worker",
    "more_tasks": "#SBATCH --ntasks=32",
    "exclusive": "#SBATCH --exclusive",
}


def launch_workers(cluster: Cluster) -> Findings:
    cluster.start(4)
    cluster.script("worker", 'echo "rank $SLURM_PROCID on $SLURMD_NODENAME"')
    for arm, line in LAUNCHES.items():
        cluster.note(f"A script with the line: {line}")
        ending = [line, "./worker"] if line.startswith("#") else [line]
        cluster.script("job.sh", "\n".join(HEADER + ending))
        job = cluster.submit("job.sh")
        cluster.wait_until_empty()
        output = cluster.run(f"sort -V slurm-{job}.out")
        ranks = len(set(re.findall(r"^rank (\d+)", output, re.MULTILINE)))
        nodes = len(set(re.findall(r" on (gpu\d+)", output)))
        text = f'With "{line}", {counted(ranks, "worker")} ran, on {counted(nodes, "node")}.'
        yield Finding(arm, text, ranks=ranks)


LAUNCH = Study(
    "A job has four nodes and room for 32 tasks. Each worker prints its rank and its node.",
    [launch_workers],
)

COMMANDS = {f"with_{command}": command for command in ("sbatch", "srun", "salloc", "squeue")}


def log_out(arm: str, command: str, cluster: Cluster) -> Findings:
    cluster.start(1)
    cluster.script("train.sh", "echo trained >>results.txt")
    cluster.read("touch results.txt")
    cluster.note("Another job fills the cluster")
    other = cluster.occupy("--exclusive")

    cluster.note(f"A login session runs: {command} ./train.sh")
    session = f"echo $$ >session.pid; {command} ./train.sh; touch returned; sleep infinity"
    cluster.read(f"setsid -f bash -c '{session}' >terminal.txt 2>&1")
    wait(command, lambda: cluster.read("squeue -h -t PENDING; find . -name returned"))
    cluster.run("cat terminal.txt; squeue")
    cluster.note("The session hangs up, and later the other job ends")
    cluster.read("kill -HUP -- -$(cat session.pid)")
    cluster.settle()
    cluster.run(f"squeue; scancel {other}")
    cluster.wait_until_empty()
    runs = cluster.run("cat results.txt").count("trained")
    outcome = "ran after the session had ended" if runs else "never ran"
    yield Finding(arm, f"With {command}, the script {outcome}.", runs=runs)


LOGOUT = Study(
    "A user hands a script to a full cluster, and logs out before there is room for it.",
    for_each(COMMANDS, log_out),
    ("Logging out is imitated by sending SIGHUP to the session's processes.",),
)

WARNINGS = {
    "signal_300": "--signal=USR1@300",
    "signal_default": "--signal=USR1",
    "signal_shell": "--signal=B:USR1@300",
    "requeue_option": "--requeue",
}
TRAINER = """
    trap 'squeue -h -j $SLURM_JOB_ID -o "%j was warned with %L left" >>warnings.txt' USR1
    while true; do sleep infinity & wait; done
"""


def warn_of_time_limit(cluster: Cluster) -> Findings:
    cluster.start(1)
    cluster.script("trainer", TRAINER)
    cluster.script("job.sh", "srun ./trainer")
    cluster.read("touch warnings.txt")
    cluster.note("Each option is given to jobs that have 1, 5 and 7 minutes to run")
    for arm, option in WARNINGS.items():
        for minutes in (1, 5, 7):
            cluster.submit(f"--job-name={arm} --time={minutes} {option} job.sh")
    cluster.note("Slurm looks at time limits every 30 seconds")
    wait("the first warning", lambda: cluster.read("cat warnings.txt"))
    # The signals leave together, and a pass of the scheduler gives the rest time to arrive.
    cluster.read("sbatch --hold --job-name=held hold.sh")
    cluster.settle()
    cluster.run(f"squeue -t all -n {','.join(WARNINGS)} -S i -o '%.5i %.16j %.10l %.10T'")
    warnings = cluster.run("sort warnings.txt")
    for arm, option in WARNINGS.items():
        left = re.findall(rf"{arm} was warned with (\d+):(\d+)", warnings)
        longest = max((60 * int(minutes) + int(seconds) for minutes, seconds in left), default=0)
        outcome = f"the longest warning was {longest} s" if left else "no trainer was warned"
        yield Finding(arm, f"With {option}, {outcome}.", warning=longest)


SIGNALS = Study(
    "A trainer that srun starts notes how much time is left when it gets SIGUSR1.",
    [warn_of_time_limit],
    (
        "The lab sees only Slurm's first look at the limits, when the jobs have about 30, 270 and "
        "390 seconds left. A warning is therefore known only to within those steps.",
    ),
)
