"""How many GPUs does a job get?"""

from ..cluster import Cluster, gpus_in
from ..study import Finding, Findings, Study, counted, for_each

REQUESTS = {
    "gres": "--gres=gpu:4",
    "gpus": "--gpus=4",
    "gpus_per_node": "--gpus-per-node=4",
    "gpus_per_task": "--gpus-per-task=4",
}


def request_gpus(cluster: Cluster) -> Findings:
    cluster.start(4)
    for arm, option in REQUESTS.items():
        cluster.note(f"Four nodes and eight tasks, with {option}")
        job = cluster.occupy(f"--nodes=4 --ntasks-per-node=2 {option}")
        cluster.run(f"scontrol -d show job {job} | grep GRES")
        gpus = cluster.gpus_of(job)
        yield Finding(arm, f"With {option}, the job was given {counted(gpus, 'GPU')}.", gpus=gpus)
        cluster.clear()


GRES = Study(
    "A job of four nodes and two tasks on each asks for GPUs in four ways.", [request_gpus]
)

ENTRIES = {
    "both_entries": "GresTypes=gpu and Gres=gpu:8",
    "types_only": "GresTypes=gpu",
    "count_only": "Gres=gpu:8",
    "types_and_feature": "GresTypes=gpu and Features=gpu",
}


def declare_gpus(arm: str, entries: str, cluster: Cluster) -> Findings:
    on_node = [entry for entry in entries.split(" and ") if not entry.startswith("GresTypes")]
    node = " ".join(["CPUs=128 RealMemory=512000", *on_node])
    cluster.start(1, node=node, gres_types="GresTypes" in entries)
    cluster.run("cat /etc/slurm/gres.conf")
    job = cluster.try_submit("--gpus=8 hold.sh")
    cluster.settle()
    cluster.run("scontrol -d show job | grep -E 'JobState|GRES'")
    gpus = cluster.gpus_of(job) if job else 0
    outcome = f"was given {counted(gpus, 'GPU')}" if job else "was rejected"
    yield Finding(arm, f"With {entries} in slurm.conf, a job for eight GPUs {outcome}.", gpus=gpus)


GRES_SETUP = Study(
    "A node's gres.conf describes eight GPUs, and slurm.conf says more or less about them.",
    for_each(ENTRIES, declare_gpus),
    ("There is no GPU for AutoDetect to find, so gres.conf lists the devices itself.",),
)

COMMAND = "source ./activate"
REQUEST = "#SBATCH --gres=gpu:1"
SCRIPTS = {
    "late_request": ("the request after a command", [COMMAND, REQUEST, "srun ./train"]),
    "early_request": ("the request before any command", [REQUEST, COMMAND, "srun ./train"]),
    "repeated_request": (
        "a late request that srun repeats",
        [COMMAND, REQUEST, "srun --gres=gpu:1 ./train"],
    ),
    "exported_variable": (
        "a late request and CUDA_VISIBLE_DEVICES exported",
        [COMMAND, REQUEST, "export CUDA_VISIBLE_DEVICES=0", "srun ./train"],
    ),
    "typed_request": (
        "a late request that names the GPU's type",
        [COMMAND, "#SBATCH --gres=gpu:h100:1", "srun ./train"],
    ),
}


def place_directive(cluster: Cluster) -> Findings:
    cluster.start(
        1,
        node="CPUs=128 RealMemory=512000 Gres=gpu:h100:8",
        gres_conf="Name=gpu Type=h100 File=/dev/nvidia[0-7]",
    )
    cluster.script("activate", ":", show=False)
    cluster.script("train", "scontrol -d show job $SLURM_JOB_ID | grep JOB_GRES")
    for arm, (wording, lines) in SCRIPTS.items():
        cluster.note(f"A script with {wording}")
        cluster.script("job.sh", "\n".join(["#SBATCH --time=02:00:00", *lines]))
        job = cluster.submit("job.sh")
        cluster.wait_until_empty()
        gpus = gpus_in(cluster.run(f"cat slurm-{job}.out"))
        yield Finding(arm, f"With {wording}, the trainer had {counted(gpus, 'GPU')}.", gpus=gpus)


DIRECTIVES = Study(
    "A batch script asks for one GPU, and a stand-in for its trainer prints what the job holds.",
    [place_directive],
)
