"""Slurm's accounting database, which QOSs, accounts and job records need."""

from .sandbox import Sandbox, require

PROGRAMS = {"slurmdbd": "slurmdbd", "mariadbd": "mariadb-server-core"}
SLURMDBD_CONF = """\
AuthType=auth/none
DbdHost=localhost
SlurmUser=mlops
PidFile=/tmp/slurmdbd.pid
StorageType=accounting_storage/mysql
StorageHost=127.0.0.1
"""
MARIADB = (
    "mariadbd --no-defaults --datadir=/tmp/db --socket=/tmp/db.sock --skip-grant-tables "
    "--innodb-buffer-pool-size=16M --innodb-log-file-size=8M --innodb-use-native-aio=0 "
    "--init-file=/tmp/init.sql"
)
# Of MariaDB's own tables, slurmdbd needs only the one that holds stored procedures.
WRITE_INIT_FILE = r"""
    printf '%s;\n' 'CREATE DATABASE mysql' 'USE mysql' >/tmp/init.sql
    grep -h 'TABLE IF NOT EXISTS proc ' /usr/share/m*/m*_system_tables.sql >>/tmp/init.sql
"""


def start_accounting(sandbox: Sandbox) -> None:
    """Starts it with one account, vision, which has the user mlops."""
    require(PROGRAMS)
    sandbox.write("/etc/slurm/slurmdbd.conf", SLURMDBD_CONF)
    sandbox.check("chmod 600 /etc/slurm/slurmdbd.conf && mkdir /tmp/db")
    sandbox.check(WRITE_INIT_FILE)
    sandbox.start_daemon(MARIADB, port=3306)
    sandbox.start_daemon("slurmdbd -D", port=6819)
    for entity in ("cluster lab", "account vision", "user mlops account=vision"):
        sandbox.check(f"sacctmgr -i add {entity}")
