"""A real sshd for tests, with keys, an ssh config and a home of its own. It reads nothing of ~/.ssh or /etc/ssh.

As a program, `ssh_host.py FOLDER [--cable] [--slurm] [--disk 8m]` prints one line of JSON once the host answers. It
then takes the name of one of SshHost's methods on each line, with its arguments as a JSON list, and answers "ok". It
ends with its input. Exit status 77 means that this machine does not allow what was asked for.
"""

import argparse
import contextlib
import getpass
import json
import os
import shlex
import signal
import subprocess
import sys
import uuid
from pathlib import Path

from programs import FETTLE, free_port, is_alive, wait_until

MARK = "FETTLE_TEST_HOST"
SLURM_COMMANDS = ["sbatch", "scancel", "scontrol", "sinfo", "squeue", "srun"]


class NeedsRoot(Exception):
    pass


def make_key(path):
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-C", "", "-f", path], check=True)
    return Path(f"{path}.pub").read_text().strip()


def as_root(*command):
    if subprocess.run(command, check=False).returncode != 0:
        raise NeedsRoot(f'"{command[0]}" needs root')


def read_of_processes(name):
    for file in Path("/proc").glob(f"[0-9]*/{name}"):
        with contextlib.suppress(OSError):
            yield int(file.parent.name), file.read_bytes()


def kill(pids):
    for pid in pids:
        with contextlib.suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)
    wait_until(lambda: not any(map(is_alive, pids)))


class SshHost:
    """Use it in `with`, and give `env` to the local programs. The config has four names for it:

    `lab` works, `stranger` has a host key that is not known, `changed` has another key than the known one, and `locked`
    refuses the login.

    cable:  it lies in a network namespace, behind a link that can be cut. Otherwise it listens on loopback.
    bare:   it has no `fettle` on its PATH.
    disk:   the size of its home, such as "16m".
    hidden: folders that look empty to it, such as the one with the laptop's data.
    slurm:  it is the login node of the cluster in fake_slurm.sh, whose state lies in `cluster`.
    leads_to: another SshHost, for which it is a jump host. It forwards to nothing else.
    """

    name = "lab"

    def __init__(self, folder, *, cable=False, bare=False, disk=None, hidden=(), slurm=False, leads_to=None):
        self.folder = Path(folder).resolve()
        self.home, self.bin, self.config = self.folder / "home", self.folder / "bin", self.folder / "ssh_config"
        self.cable, self.bare, self.disk, self.hidden, self.slurm = cable, bare, disk, hidden, slurm
        self.cluster, self.leads_to = self.folder / "cluster", leads_to
        self.mark = uuid.uuid4().hex[:12]
        self.laptop, self.machine = f"fettle-{self.mark}-laptop", f"fettle-{self.mark}-host"
        self.address, self.port = ("10.78.0.2", 2222) if cable else ("127.0.0.1", free_port())
        self.ssh = [*(["ip", "netns", "exec", self.laptop] if cable else []), "ssh", "-F", str(self.config)]
        self.env = {"FETTLE_SSH": shlex.join(self.ssh)}
        self.variables, self.server, self.undo = {}, None, contextlib.ExitStack()

    def __enter__(self):
        with contextlib.ExitStack() as self.undo:
            self.home.mkdir(parents=True)
            self.bin.mkdir()
            if self.disk:
                as_root("mount", "-t", "tmpfs", "-o", f"size={self.disk}", "small", self.home)
                self.undo.callback(as_root, "umount", "--lazy", self.home)
            if self.hidden:
                as_root("unshare", "--mount", "true")
            if self.cable:
                self._lay_cable()
            if not self.bare:
                (self.bin / "fettle").symlink_to(FETTLE)
            if self.slurm:
                self._add_fake_slurm()
            self._write_configs()
            self.undo.callback(self.power_off)
            self.start()
            self.undo = self.undo.pop_all()
        return self

    def __exit__(self, *exception):
        self.undo.close()

    def run(self, command, status=0):
        """Runs a shell command there, and gives its output."""
        done = subprocess.run([*self.ssh, self.name, command], capture_output=True, text=True, check=False)
        assert status in (done.returncode, None), done.stderr
        return done.stdout

    def set_variables(self, variables):
        """For the commands that start from now on. None unsets one."""
        self.variables |= variables
        lines = [
            f"export {key}={shlex.quote(str(value))}" for key, value in self.variables.items() if value is not None
        ]
        lines += ['cd "$HOME" && exec /bin/sh -c "$SSH_ORIGINAL_COMMAND"\n']
        (self.folder / "login.new").write_text("\n".join(lines))
        (self.folder / "login.new").replace(self.folder / "login.sh")

    def start(self):
        # As root, sshd insists on this empty folder, which only a system that runs its own has.
        if os.geteuid() == 0:
            Path("/run/sshd").mkdir(exist_ok=True)
        command = ["setpriv", "--pdeathsig=KILL", "/usr/sbin/sshd", "-D", "-e", "-f", str(self.folder / "sshd_config")]
        if self.hidden:
            hide = "".join(f"mount -t tmpfs hidden {shlex.quote(str(folder))} && " for folder in self.hidden)
            command = ["unshare", "--mount", "sh", "-c", hide + 'exec "$@"', "sh", *command]
        if self.cable:
            command = ["ip", "netns", "exec", self.machine, *command]
        log = self.folder / "sshd.log"
        with log.open("w") as output:
            self.server = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
        wait_until(lambda: "Server listening" in log.read_text() or self.server.poll() is not None)
        assert self.server.poll() is None, log.read_text()

    def drop(self):
        """Ends the open connections, which the laptop notices at once. Commands there are left to themselves."""
        statuses = {pid: text.split(b"\n") for pid, text in read_of_processes("status")}
        found = [self.server.pid]
        for parent in found:
            found += [pid for pid, s in statuses.items() if b"PPid:\t%d" % parent in s and b"\tsshd" in s[0]]
        kill(found[1:])

    def stop(self):
        """Also refuses new connections, until `start`."""
        if self.server and self.server.poll() is None:
            self.server.send_signal(signal.SIGSTOP)
            self.drop()
            self.server.kill()
            self.server.wait()

    def power_off(self):
        """Also kills all that was started there."""
        self.stop()
        while pids := self.processes():
            kill(pids)

    def processes(self):
        mark = f"{MARK}={self.mark}".encode()
        return [pid for pid, variables in read_of_processes("environ") if mark in variables.split(b"\0")]

    def cut(self):
        """With a cable: packets are lost, and neither side is told."""
        as_root("ip", "-n", self.machine, "link", "set", "cable", "down")

    def restore(self):
        as_root("ip", "-n", self.machine, "link", "set", "cable", "up")
        as_root("ip", "-n", self.laptop, "neigh", "flush", "dev", "cable")

    def throttle(self, rate):
        """With a cable: in both directions, such as "8mbit", so that a transfer can be cut in the middle."""
        for side in (self.laptop, self.machine):
            as_root(*f"tc -n {side} qdisc replace dev cable root tbf rate {rate} burst 64kb latency 200ms".split())

    def hold_jobs(self):
        """With slurm: jobs wait, behind two of other users, until `release_jobs`."""
        (self.cluster / "held").touch()

    def release_jobs(self):
        (self.cluster / "held").unlink()

    def _add_fake_slurm(self):
        self.cluster.mkdir()
        self.variables["FAKE_CLUSTER"] = self.cluster
        for name in SLURM_COMMANDS:
            (self.bin / name).symlink_to(Path(__file__).resolve().with_name("fake_slurm.sh"))

    def _lay_cable(self):
        for side in (self.laptop, self.machine):
            as_root("ip", "netns", "add", side)
            self.undo.callback(self._remove_namespace, side)
        as_root(*f"ip link add cable netns {self.laptop} type veth peer name cable netns {self.machine}".split())
        for number, side in enumerate((self.laptop, self.machine), 1):
            for step in (f"addr add 10.78.0.{number}/24 dev cable", "link set cable up", "link set lo up"):
                as_root("ip", "-n", side, *step.split())

    @staticmethod
    def _remove_namespace(name):
        """A shared connection whose link was cut would linger in it."""
        kill([int(pid) for pid in subprocess.check_output(["ip", "netns", "pids", name]).split()])
        as_root("ip", "netns", "delete", name)

    def _system_programs(self):
        """Without this machine's own Slurm, which would get the tests' jobs."""
        if not Path("/usr/bin/sbatch").exists():
            return "/usr/bin:/bin"
        (self.folder / "system").mkdir()
        for program in Path("/usr/bin").iterdir():
            if program.name not in SLURM_COMMANDS:
                (self.folder / "system" / program.name).symlink_to(program)
        return self.folder / "system"

    def _write_configs(self):
        folder = self.folder
        host_key, user_key, other_key = (make_key(folder / name) for name in ("host_key", "user_key", "other_key"))
        (folder / "authorized_keys").write_text(user_key + "\n")
        (folder / "known_hosts").write_text(f"lab {host_key}\nlocked {host_key}\nchanged {other_key}\n")
        forwarding = "DisableForwarding yes"
        if self.leads_to:
            forwarding = "AllowAgentForwarding no\nAllowStreamLocalForwarding no\nAllowTcpForwarding local\n"
            forwarding += f"PermitOpen {self.leads_to.address}:{self.leads_to.port}"
        (folder / "sshd_config").write_text(f"""ListenAddress {self.address}:{self.port}
HostKey "{folder}/host_key"
AuthorizedKeysFile "{folder}/authorized_keys"
AuthenticationMethods publickey
{forwarding}
PermitUserRC no
PidFile none
StrictModes no
SetEnv "HOME={self.home}" {MARK}={self.mark}
ForceCommand exec /bin/sh {shlex.quote(str(folder / "login.sh"))}
""")
        keys = {"lab": "user_key", "stranger": "user_key", "changed": "user_key", "locked": "other_key"}
        self.config.write_text(
            "".join(
                f'Host {name}\n  HostKeyAlias {name}\n  IdentityFile "{folder / key}"\n' for name, key in keys.items()
            )
            # Any other name leads here too, so no test can reach another machine by mistake.
            + f"""Host *
  HostName {self.address}
  Port {self.port}
  User {getpass.getuser()}
  IdentityFile none
  IdentitiesOnly yes
  IdentityAgent none
  UserKnownHostsFile "{folder}/known_hosts"
  GlobalKnownHostsFile /dev/null
  UpdateHostKeys no
  KexAlgorithms curve25519-sha256
"""
        )
        self.set_variables(
            {"PATH": f"{self.bin}:{self._system_programs()}", "OMP_NUM_THREADS": "1", "HF_HUB_OFFLINE": "1"}
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder")
    parser.add_argument("--cable", action="store_true")
    parser.add_argument("--bare", action="store_true")
    parser.add_argument("--slurm", action="store_true")
    parser.add_argument("--disk")
    parser.add_argument("--hidden", action="append", default=[])
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    try:
        with SshHost(**vars(parser.parse_args())) as host:
            facts = {"name": host.name, "home": host.home, "bin": host.bin, "config": host.config} | host.env
            print(json.dumps(facts, default=str), flush=True)
            for line in sys.stdin:
                method, _, arguments = line.strip().partition(" ")
                getattr(host, method)(*json.loads(arguments or "[]"))
                print("ok", flush=True)
    except NeedsRoot as reason:
        print(reason, file=sys.stderr)
        sys.exit(77)


if __name__ == "__main__":
    main()
