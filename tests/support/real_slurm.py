"""Debian's Slurm as a cluster of one node, inside an SshHost's network namespace and with a config of its own."""

import os
import socket
from pathlib import Path

from programs import wait_until
from ssh_host import SLURM_COMMANDS

PROGRAMS = ["/usr/sbin/munged", "/usr/sbin/slurmctld", "/usr/sbin/slurmd", "/usr/bin/sbatch"]


def is_installed():
    return all(Path(program).exists() for program in PROGRAMS)


def start_on(host):
    """Its two GPUs are only names, so jobs that ask for them train on the processor. It ends with the host."""
    assert host.cable
    folder, node = host.cluster, socket.gethostname().partition(".")[0]
    (folder / "state").mkdir(parents=True)
    (folder / "spool").mkdir()
    # No control group is used. Named, the plugin is not looked for, which would fail in a namespace.
    (folder / "cgroup.conf").write_text("CgroupPlugin=cgroup/v1\n")
    (folder / "munge.key").write_bytes(os.urandom(128))
    (folder / "munge.key").chmod(0o600)
    (folder / "gres.conf").write_text("".join(f"Name=gpu Type=a100 File=/dev/{name}\n" for name in ("zero", "full")))
    (folder / "slurm.conf").write_text(f"""ClusterName=test
SlurmctldHost={node}(127.0.0.1)
SlurmUser=root
AuthInfo=socket={folder}/munge.socket,cred_expire=5
StateSaveLocation={folder}/state
SlurmdSpoolDir={folder}/spool
SlurmctldPidFile={folder}/slurmctld.pid
SlurmdPidFile={folder}/slurmd.pid
SlurmctldLogFile={folder}/slurmctld.log
SlurmdLogFile={folder}/slurmd.log
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MailProg=/bin/true
SelectType=select/cons_tres
SchedulerParameters=sched_interval=1,batch_sched_delay=0
SlurmdParameters=config_overrides
GresTypes=gpu
NodeName={node} NodeAddr=127.0.0.1 CPUs=8 Gres=gpu:a100:2
PartitionName=gpu Nodes=ALL Default=YES MaxTime=1-12:00:00
""")
    for name in SLURM_COMMANDS:
        (host.bin / name).symlink_to(f"/usr/bin/{name}")
    host.set_variables({"SLURM_CONF": folder / "slurm.conf"})
    files = {"socket": "socket", "key-file": "key", "pid-file": "pid", "log-file": "log", "seed-file": "seed"}
    options = " ".join(f"--{option}={folder}/munge.{name}" for option, name in files.items())
    host.run(f"/usr/sbin/munged --force {options} && /usr/sbin/slurmctld && /usr/sbin/slurmd")
    wait_until(lambda: "idle" in host.run("sinfo --noheader --format=%t", status=None))
