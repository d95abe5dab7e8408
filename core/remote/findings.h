#pragma once

#include "core/hosts/findings.h"

namespace fettle::findings {

FETTLE_FINDING(ssh_missing, "ssh-missing", error, TR("The SSH command could not be started: {reason}"),
               TR("Install OpenSSH's client, or name the command in FETTLE_SSH."));
FETTLE_FINDING(host_key_unknown, "host-key-unknown", error, TR("This machine does not know the key of {host} yet."),
               TR("Run \"fettle connect {host}\" in a terminal, and accept the key if its fingerprint is the one that "
                  "the host's administrator gives."));
FETTLE_FINDING(host_key_changed, "host-key-changed", error,
               TR("The key of {host} is not the one that this machine knows, so it may be another machine."),
               TR("Ask the host's administrator whether its key has changed. If so, remove the old one with "
                  "\"ssh-keygen -R\", and run \"fettle connect {host}\" in a terminal."));
FETTLE_FINDING(
    host_login_refused, "host-login-refused", error, TR("{host} refused the login: {reason}"),
    TR("Put your key on it with \"ssh-copy-id {host}\", or unlock the key with \"ssh-add\". If the host asks "
       "for a password or a code, run \"fettle connect {host}\" in a terminal."));
FETTLE_FINDING(host_unreachable, "host-unreachable", error, TR("{host} cannot be reached: {reason}"),
               TR("Check the name, the network and any VPN. \"ssh {host}\" must work in a terminal."));
FETTLE_FINDING(host_link_lost, "host-link-lost", error, TR("The connection to {host} was lost."),
               TR("Try again. A run goes on without the connection, and a transfer goes on from where it was."));
FETTLE_FINDING(host_lacks_fettle, "host-lacks-fettle", error, TR("Fettle was not found on {host}."),
               TR("Run \"fettle install --host {host}\", or give the program's path there in FETTLE_REMOTE."));
FETTLE_FINDING(host_fettle_broken, "host-fettle-broken", error, TR("Fettle does not start on {host}: {reason}"),
               TR("Run \"fettle install --host {host}\", and check that its login scripts wait for no input."));
FETTLE_FINDING(host_version_differs, "host-version-differs", error,
               TR("{host} has another version of Fettle: {theirs}, where this machine has {ours}."),
               TR("Run \"fettle install --host {host}\", or give the path of the same version in FETTLE_REMOTE."));
FETTLE_FINDING(host_answer_invalid, "host-answer-invalid", error,
               TR("{host} sent something that Fettle does not accept: {detail}"),
               TR("Check that its login scripts leave nothing running that prints, and that you trust the host."));
FETTLE_FINDING(host_command_killed, "host-command-killed", error,
               TR("The command was killed on {host}, with status {status}."),
               TR("Check that the host has memory to spare. A cluster's login node may end any large process."));
FETTLE_FINDING(output_over_input, "output-over-input", error,
               TR("{path} is an input or a part of the run, and the output would replace it."),
               TR("Give another place for the output."));
FETTLE_FINDING(host_disk_full, "host-disk-full", error, TR("The disk of {host} has no room for {path}."),
               TR("Free some space there, or point XDG_DATA_HOME there to a larger disk. Then try again."));
FETTLE_FINDING(host_run_missing, "host-run-missing", error, TR("{host} has no run in {folder}."),
               TR("It was moved or deleted there. What has been copied to this machine can still be read."));
FETTLE_FINDING(host_differs, "host-differs", error, TR("{path} is a run of {host}, and its model is still there."),
               TR("Run \"fettle fetch\" on it first, or use that host."));
FETTLE_FINDING(transfer_damaged, "transfer-damaged", error, TR("{path} changed while it was being copied."),
               TR("Wait until nothing writes to it, and try again."));
FETTLE_FINDING(too_many_files, "too-many-files", error, TR("{path} holds more than {limit} files."),
               TR("Put the texts into one table, or copy the folder to the host and train there."));
FETTLE_FINDING(not_a_mirror, "not-a-mirror", error, TR("{path} is not the copy of a run on a host."),
               TR("Give the folder that \"fettle train --host\" made."));
FETTLE_FINDING(model_not_fetched, "model-not-fetched", error, TR("The model of {path} is still on {host}."),
               TR("Run \"fettle fetch\" on the run's folder."));
FETTLE_FINDING(host_model_absent, "host-model-absent", error, TR("The run in {path} has no model on {host} yet."),
               TR("Wait until the run has ended, or resume it if it failed."));
FETTLE_FINDING(host_run_live, "host-run-live", error, TR("The run in {path} is still going on {host}."),
               TR("Stop it first, or follow it with \"fettle attach\"."));
FETTLE_FINDING(run_never_began, "run-never-began", info, TR("The run was stopped before it began."),
               TR("Resume it to start it after all."));
FETTLE_FINDING(run_left_going, "run-left-going", warning, TR("The run is no longer followed, and continues on {host}."),
               TR("\"fettle attach\" on its folder follows it again, and \"fettle stop\" stops it."));

}  // namespace fettle::findings

namespace fettle {

/// Whether waiting may mend it.
inline bool is_network_fault(const Finding& finding) {
  return finding.code == findings::host_unreachable.code || finding.code == findings::host_link_lost.code;
}

inline bool is_mended_by_installing(const Finding& finding) {
  return finding.code == findings::host_lacks_fettle.code || finding.code == findings::host_version_differs.code ||
         finding.code == findings::host_fettle_broken.code;
}

/// Whether it is about the host or the way to it, and not about the work that was sent there.
inline bool is_about_host(const Finding& finding) {
  return finding.code.starts_with("host-") || finding.code.starts_with("ssh-") || finding.code.starts_with("slurm-");
}

}  // namespace fettle
