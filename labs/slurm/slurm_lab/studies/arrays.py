"""Which tasks of an array run, and when?"""

from ..cluster import Cluster
from ..study import Finding, Findings, Study, counted

SWEEPS = {
    "throttled": "--array=0-199%10 --gpus=1",
    "stepped": "--array=0-199:10 --gpus=1",
    "ten_gpus": "--array=0-199 --gpus=10",
    "ten_tasks": "--array=0-199 --ntasks=10 --gpus=1",
}


def sweep(cluster: Cluster) -> Findings:
    cluster.start(2)
    for arm, options in SWEEPS.items():
        cluster.note(f"A sweep with {options}")
        job = cluster.submit(f"{options} hold.sh")
        cluster.settle()
        cluster.run("squeue -o '%.18i %.8T %.16R'")
        tasks, running = len(cluster.job_states(job)), cluster.count("RUNNING", job)
        gpus = cluster.gpus_of(f"{job}_0")
        text = (
            f"With {options}, the array had {counted(tasks, 'task')}, of which {running} ran at "
            f"once, with {counted(gpus, 'GPU')} each."
        )
        yield Finding(arm, text, tasks=tasks, running=running, gpus=gpus)
        cluster.clear()


ARRAYS = Study("A sweep is submitted in four ways to an idle cluster of 16 GPUs.", [sweep])

TRAINING = """
    while [ ! -e go ]; do sleep 0.2; done
    case $SLURM_ARRAY_TASK_ID in
      0) exit 0 ;;
      1) exit 1 ;;
      2) sleep infinity ;;
    esac
"""


def depend(cluster: Cluster) -> Findings:
    cluster.start(1, "FirstJobId=5100")
    cluster.script("train.sh", TRAINING)
    training = cluster.submit("--job-name=train --array=0-2 train.sh")
    evaluations = {
        kind: cluster.submit(
            f"--job-name={kind} --array=0-2 --dependency={kind}:{training} hold.sh"
        )
        for kind in ("aftercorr", "afterok", "afterany", "after")
    }
    cluster.note("Model 0 is trained, model 1 fails, and model 2 goes on training")
    cluster.run("touch go")
    cluster.wait_for(f"{training}_0", "COMPLETED")
    cluster.wait_for(f"{training}_1", "FAILED")
    cluster.settle()
    cluster.run("squeue -r -t all -S i -o '%.8i %.10j %.10T %.26R'")
    for kind, job in evaluations.items():
        due = cluster.count("RUNNING", f"{job}_0")
        undue = cluster.count("RUNNING", f"{job}_1", f"{job}_2")
        text = (
            f"With {kind}, the trained model's evaluation {'started' if due else 'did not start'}, "
            f"and {undue or 'neither'} of the other two started."
        )
        yield Finding(kind, text, due_starts=due, undue_starts=undue)


DEPENDENCIES = Study(
    "An array trains three models: one succeeds, one fails and one is still running. Four arrays "
    "of evaluations depend on it, each in its own way.",
    [depend],
)
