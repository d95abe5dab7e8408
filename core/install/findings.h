#pragma once

#include "core/base/findings.h"

namespace fettle::findings {

FETTLE_FINDING(
    host_unsuitable, "host-unsuitable", error,
    TR("This build of Fettle cannot run on {host}. It needs {needed}, and the host has {found}."),
    TR("Build the same commit on the host with \"./run build\", and name that program with \"fettle hosts add "
       "{host} --program PATH\"."));
FETTLE_FINDING(install_lacks_worker, "install-lacks-worker", error,
               TR("This Fettle has no worker, so it cannot be installed on {host}."),
               TR("Run \"./run package\" on the same commit on any machine, and give the .tar.gz that it makes to "
                  "\"fettle install --host {host} --package FILE\". Or run \"./run build\" here first."));
FETTLE_FINDING(package_unusable, "package-unusable", error,
               TR("{path} is not a package of build {build} that starts on this machine: {reason}"),
               TR("Choose the .tar.gz that \"./run package\" makes of the same commit, on the same Linux release."));
FETTLE_FINDING(install_failed, "install-failed", error, TR("Fettle could not be installed on {host}: {reason}"),
               TR("The host needs tar, gzip and a home folder in which programs may run. If it lacks a library, build "
                  "the same commit there, and name that program with \"fettle hosts add {host} --program PATH\"."));
FETTLE_FINDING(host_setup_failed, "host-setup-failed", error,
               TR("Fettle is installed on {host}, but LibTorch could not be fetched there. See {log} on the host."),
               TR("The host needs Python 3 with its venv module, a network, and {disk} GB of disk. Then install again. "
                  "Without a network, copy LibTorch there and set FETTLE_TORCH_DIR in the host's login script."));
FETTLE_FINDING(install_passed_over, "install-passed-over", warning,
               TR("FETTLE_REMOTE names another program on {host} than the one that was installed."),
               TR("Unset FETTLE_REMOTE."));

}  // namespace fettle::findings
