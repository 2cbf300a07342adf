"""Runs shell commands on a cluster of the lab `slurm`, and prints their outputs and statuses.

It reads {"nodes": 4, "prefix": "gpu", "gpus": 8, "commands": [...]}.
"""

import json
import sys
from contextlib import closing

from slurm_lab.cluster import Cluster

plan = json.load(sys.stdin)
gpus = plan["gpus"]
with closing(Cluster()) as cluster:
    cluster.read(f"touch /dev/nvidia{{0..{gpus - 1}}}")
    cluster.start(
        plan["nodes"],
        prefix=plan["prefix"],
        node=f"CPUs={2 * gpus} RealMemory=512000 Gres=gpu:{gpus}",
        gres_conf=f"Name=gpu File=/dev/nvidia[0-{gpus - 1}]",
    )
    json.dump([cluster.sandbox.run(command)._asdict() for command in plan["commands"]], sys.stdout)
