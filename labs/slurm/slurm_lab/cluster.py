"""A Slurm cluster in a sandbox, and the transcript of what a scenario does with it."""

import re
from textwrap import dedent

from .database import start_accounting
from .sandbox import POLL_S, Sandbox, require, wait

PROGRAMS = {"slurmctld": "slurmctld", "slurmd": "slurmd", "sbatch": "slurm-client"}

# What it takes to run on one machine with no privileges, and to schedule without delay.
PLUMBING = """\
ClusterName=lab
SlurmctldHost=head
SlurmUser=mlops
SlurmdUser=mlops
AuthType=auth/none
CredType=cred/none
MpiDefault=none
MailProg=/bin/true
ProctrackType=proctrack/pgid
TaskPlugin=task/none
StateSaveLocation=/tmp/state
SlurmctldPidFile=/tmp/slurmctld.pid
SlurmdSpoolDir=/tmp/%n
SlurmdPidFile=/tmp/%n.pid
KillWait=1
DefMemPerCPU=100
SchedulerParameters=batch_sched_delay=0,sched_min_interval=0,sched_interval=1,bf_interval=1
"""
GPU_NODE = "CPUs=128 RealMemory=512000 Gres=gpu:8"
EIGHT_GPUS = "Name=gpu File=/dev/nvidia[0-7]"
ACCOUNTING = "AccountingStorageType=accounting_storage/slurmdbd"
COUNT_GPUS = "AccountingStorageTRES=gres/gpu"
ONE_PARTITION = "PartitionName=gpu Nodes=ALL Default=YES"


def gpus_in(job_details: str) -> int:
    found = re.search(r"JOB_GRES=gpu(?::[a-z]\w*)?:(\d+)", job_details)
    return int(found[1]) if found else 0


class Cluster:
    """`run`, `submit`, `script` and `note` add to the transcript. `read` and the waits do not."""

    def __init__(self) -> None:
        require(PROGRAMS)
        self.sandbox = Sandbox()
        self.transcript: list[str] = []

    def start(
        self,
        nodes: int,
        *settings: str,
        prefix: str = "gpu",
        node: str = GPU_NODE,
        gres_conf: str = EIGHT_GPUS,
        gres_types: bool = True,
        pretend_hardware: bool = True,
    ) -> None:
        """Unless `pretend_hardware` is off, a node has the CPUs and memory that `node` claims."""
        names = [f"{prefix}{n + 1:02}" for n in range(nodes)]
        hosts = f"{prefix}[01-{nodes:02}]" if nodes > 1 else names[0]
        shown = ["SelectType=select/cons_tres"] + ["GresTypes=gpu"] * gres_types
        shown += [f"NodeName={hosts} {node}", *settings]
        if not any(setting.startswith("PartitionName") for setting in settings):
            shown.append(ONE_PARTITION)
        self.transcript += [
            "# A new cluster, with this in slurm.conf:",
            *(f"#   {line}" for line in shown),
        ]

        addresses = ",".join("127.0.0.1" for _ in names)
        ports = f"[7001-{7000 + len(names)}]"
        conf = PLUMBING + "SlurmdParameters=config_overrides\n" * pretend_hardware
        conf += "\n".join(shown).replace(node, f"{node} NodeAddr={addresses} Port={ports}")
        self.sandbox.write("/etc/slurm/slurm.conf", conf + "\n")
        self.sandbox.write("/etc/slurm/gres.conf", gres_conf + "\n")
        # Nothing uses cgroups, but slurmd must load a plugin, and this one looks for none.
        self.sandbox.write("/etc/slurm/cgroup.conf", "CgroupPlugin=cgroup/v1\n")
        self.read("touch /dev/nvidia{0..7}")
        if ACCOUNTING in settings:
            start_accounting(self.sandbox)
        self.sandbox.start_daemon("slurmctld -D", port=6817)
        for name in names:
            self.start_slurmd(name)
        wait("the nodes to register", lambda: all(map(self.has_registered, names)))
        self.script("hold.sh", "sleep infinity", show=False)

    def has_registered(self, node: str) -> bool:
        return "SlurmdStartTime=None" not in self.read(f"scontrol show node {node}")

    def start_slurmd(self, node: str) -> None:
        self.sandbox.start_daemon(f"slurmd -D -N {node}")

    def close(self) -> None:
        self.sandbox.close()

    def note(self, text: str) -> None:
        self.transcript += ["", f"# {text}"]

    def run(self, command: str) -> str:
        """Its output, whether or not it succeeds: a refusal is a finding too."""
        output = self.sandbox.run(command).output
        self.transcript += [f"$ {command}", *output.splitlines()]
        return output

    def read(self, command: str) -> str:
        return self.sandbox.check(command)

    def script(self, name: str, body: str, show: bool = True) -> None:
        self.sandbox.write(name, f"#!/bin/bash\n{dedent(body).strip()}\n")
        self.read(f"chmod +x {name}")
        if show:
            self.run(f"cat {name}")

    def try_submit(self, arguments: str) -> str | None:
        """The job's id, unless it is rejected."""
        found = re.search(r"Submitted batch job (\d+)", self.run(f"sbatch {arguments}"))
        return found[1] if found else None

    def submit(self, arguments: str) -> str:
        job = self.try_submit(arguments)
        if job is None:
            raise RuntimeError(f"`sbatch {arguments}` failed: {self.transcript[-1]}")
        return job

    def occupy(self, options: str) -> str:
        """Starts a job that runs until it is cancelled."""
        job = self.submit(f"{options} hold.sh")
        self.wait_for(job, "RUNNING")
        return job

    def job_states(self, job: str) -> list[str]:
        """One for each task of an array."""
        return self.read(f"squeue -h -r -t all -j {job} -o %T").split()

    def count(self, state: str, *jobs: str) -> int:
        return self.job_states(",".join(jobs)).count(state)

    def gpus_of(self, job: str) -> int:
        """How many it holds, which is none unless it is running."""
        details = self.read(f"scontrol -d show job {job}")
        return gpus_in(details) if "JobState=RUNNING" in details else 0

    def add_qos(self, name: str, settings: str) -> None:
        self.run(f"sacctmgr -Q -i add qos {name} {settings}".strip())
        self.read(f"sacctmgr -i modify user mlops set qos+={name}")
        self.wait_for_accounts(f"QOS={name}(")

    def wait_for_accounts(self, text: str) -> None:
        """The controller hears of a change to the database a moment after it is made."""
        wait(f"the controller to know {text}", lambda: text in self.read("scontrol show assoc"))

    def registrations(self) -> int:
        found = re.search(r"NODE_REGISTRATION_STATUS.*count:(\d+)", self.read("sdiag"))
        return int(found[1]) if found else 0

    def node_state(self, node: str) -> str:
        return self.read(f"sinfo -h -n {node} -o %t").split()[0]

    def stop_slurmd(self, node: str) -> None:
        pid = self.read(f"cat /tmp/{node}.pid")
        self.read(f"kill {pid} && tail --pid={pid} -s {POLL_S} -f /dev/null")

    def wait_for(self, job: str, *states: str) -> None:
        what = f"job {job} to be {' or '.join(states)}"
        wait(what, lambda: set(self.job_states(job)) <= set(states))

    def wait_until_empty(self) -> None:
        wait("the queue to empty", lambda: not self.read("squeue -h"))

    def clear(self) -> None:
        self.run("scancel --me")
        self.wait_until_empty()

    def passes(self) -> int:
        return int(re.findall(r"Total cycles: (\d+)", self.read("sdiag"))[0])

    def settle(self) -> None:
        """Waits until a job that has not started is one that the scheduler chose not to start.

        That is so when no job is waiting, or when a whole pass of it has changed nothing.
        """
        queue, since = None, 0

        def has_settled() -> bool:
            nonlocal queue, since
            now = self.read("squeue -h -o '%i %T'")
            if now != queue or "COMPLETING" in now:
                queue, since = now, self.passes()
                return False
            # The first pass to end may have begun before the queue was as it is.
            return "PENDING" not in now or self.passes() >= since + 2

        wait("the scheduler", has_settled)
