"""A shell in namespaces of its own, in which a Slurm with no authentication is safe to run.

It has no network but its own loopback, sees none of the machine's processes, and sees none of its
files but /usr, read-only. All that it writes is in memory. The kernel ends every process in it when
its first one ends, and bubblewrap ends that one when this program does, even by SIGKILL.
"""

import os
import shlex
import shutil
import subprocess
import time
from collections.abc import Callable
from typing import NamedTuple

PATH = "/usr/sbin:/usr/bin:/sbin:/bin"
HOME = "/home/mlops"
PATIENCE_S = 60
POLL_S = 0.1
DAEMONS_LOG = "/tmp/daemons.log"
END_OF_REPLY = "\x1e"

FILES = {
    "/etc/passwd": f"root:x:0:0::/:/bin/false\nmlops:x:1000:1000::{HOME}:/bin/bash\n"
    "guest:x:1001:1000::/:/bin/false\n",
    "/etc/group": "root:x:0:\nusers:x:1000:\n",
    "/etc/hosts": "127.0.0.1 localhost head\n",
    "/etc/nsswitch.conf": "passwd: files\ngroup: files\nhosts: files\n",
}


class CannotRun(Exception):
    """The machine lacks something, so another attempt would fail too."""


class Reply(NamedTuple):
    output: str
    status: int


def require(packages: dict[str, str]) -> None:
    """`packages` gives the Debian package of each program."""
    missing = [name for name in packages if shutil.which(name, path=PATH) is None]
    if missing:
        wanted = " ".join(dict.fromkeys(packages[name] for name in missing))
        raise CannotRun(
            f"This lab needs programs that are not installed: {', '.join(missing)}. "
            f"On Debian, run: apt-get install --no-install-recommends {wanted}"
        )


def wait(what: str, has_happened: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE_S
    while not has_happened():
        if time.monotonic() > deadline:
            raise RuntimeError(f"gave up waiting for {what}")
        time.sleep(POLL_S)


def bubblewrap_command() -> list[str]:
    command = ["bwrap", "--unshare-user", "--unshare-net", "--unshare-pid", "--unshare-ipc"]
    command += ["--unshare-uts", "--hostname", "head", "--die-with-parent", "--new-session"]
    command += ["--uid", "1000", "--gid", "1000", "--cap-drop", "ALL"]
    command += ["--cap-add", "CAP_NET_ADMIN", "--proc", "/proc"]
    for path in ("/usr", "/bin", "/sbin", "/lib", "/lib64", "/etc/alternatives"):
        command += ["--ro-bind-try", path, path]
    # Not --dev, which nests a second user namespace that has no say over the network's.
    for path in ("/dev/null", "/dev/zero", "/dev/urandom"):
        command += ["--dev-bind", path, path]
    return command + ["--dir", "/tmp", "--dir", HOME, "--chdir", HOME, "bash", "--norc"]


class Sandbox:
    """Close it on the thread that made it: it dies with that thread."""

    def __init__(self) -> None:
        require({"bwrap": "bubblewrap", "ip": "iproute2"})
        self.shell = subprocess.Popen(
            bubblewrap_command(),
            env={"PATH": PATH, "HOME": HOME, "SLURM_CONF": "/etc/slurm/slurm.conf", "TZ": "UTC"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        try:
            network = self.check("readlink /proc/self/ns/net")
            if network == os.readlink("/proc/self/ns/net"):
                raise RuntimeError("it shares the machine's network")
            # Slurm resolves no name, not even localhost, unless there is a second address.
            self.check("ip address add 127.0.0.2/8 dev lo")
        except RuntimeError as error:
            self.close()
            raise CannotRun(
                "This lab runs only where bubblewrap can isolate Slurm, and here it cannot "
                f"({error}). Allow the runner's user to make user and network namespaces."
            ) from error
        for path, text in FILES.items():
            self.write(path, text)

    def run(self, command: str) -> Reply:
        assert self.shell.stdin and self.shell.stdout
        line = f"timeout -k 1 {PATIENCE_S} bash -c {shlex.quote(command)} </dev/null"
        try:
            os.write(self.shell.stdin.fileno(), f"{line}; echo {END_OF_REPLY}$?\n".encode())
        except BrokenPipeError:
            pass  # Its last words, read below, say why it ended.
        output = ""
        for text in self.shell.stdout:
            before, ended, status = text.partition(END_OF_REPLY)
            output += before
            if ended:
                return Reply(output.rstrip(), int(status))
        raise RuntimeError(output.strip() or "the sandbox ended")

    def check(self, command: str) -> str:
        output, status = self.run(command)
        if status != 0:
            raise RuntimeError(f"`{command}` failed: {output}")
        return output

    def write(self, path: str, text: str) -> None:
        folder = os.path.dirname(path) or "."
        self.check(f"mkdir -p {folder} && printf %s {shlex.quote(text)} >{path}")

    def start_daemon(self, command: str, port: int | None = None) -> None:
        self.check(f"setsid -f {command} >>{DAEMONS_LOG} 2>&1")
        if port:
            wait(f"{command.split()[0]} to listen", lambda: self.check(f"ss -Htln sport = {port}"))

    def close(self) -> None:
        self.shell.kill()
        self.shell.communicate()
