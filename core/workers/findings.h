#pragma once

#include "core/base/findings.h"

/// What can become of a worker once it has started.
namespace fettle::findings {

FETTLE_FINDING(worker_killed, "worker-killed", error,
               TR("Worker {rank} ({device}) was ended by {signal} while {phase}."),
               TR("If nobody ended it, the system or a scheduler did, most often for lack of memory: see dmesg. "
                  "\"fettle resume\" goes on from the last checkpoint."));
FETTLE_FINDING(
    worker_crashed, "worker-crashed", error, TR("Worker {rank} ({device}) crashed with {signal} while {phase}."),
    TR("See {log}, and run \"fettle selftest {device}\". \"fettle resume\" goes on from the last checkpoint."));
FETTLE_FINDING(worker_failed, "worker-failed", error, TR("Worker {rank} ({device}) failed while {phase}: {detail}"),
               TR("The whole message is in {log}. \"fettle resume\" goes on from the last checkpoint."));
FETTLE_FINDING(worker_stalled, "worker-stalled", error,
               TR("Worker {rank} ({device}) has made no progress for {seconds} s while {phase}."),
               TR("See {log}. If the machine is only slow, raise hardware.stall_seconds. \"fettle resume\" goes on "
                  "from the last checkpoint."));
FETTLE_FINDING(supervisor_frozen, "supervisor-frozen", error,
               TR("The process that watches the run has not answered for {seconds} s, so the workers end themselves."),
               TR("Continue or kill that \"fettle\" process. \"fettle resume\" goes on from the last checkpoint."));

// What libraries say, in plain words. The whole text is in the log.
FETTLE_FINDING(gpu_hardware_fault, "gpu-hardware-fault", error,
               TR("Worker {rank} ({device}) met a fault in the card itself: {detail}"),
               TR("Look for Xid lines in dmesg, check its cooling and power, and resume on other cards."));
FETTLE_FINDING(gpu_kernel_fault, "gpu-kernel-fault", error,
               TR("Worker {rank} ({device}) ran a kernel that went wrong: {detail}"),
               TR("Labels and tokens were checked before, so this is a bug or a failing card. Run \"fettle selftest "
                  "{device}\", and report it with {log}."));
FETTLE_FINDING(gpu_watchdog, "gpu-watchdog", error,
               TR("Worker {rank} ({device}) was cut off by the display's watchdog: {detail}"),
               TR("Use a card that drives no screen, or lower hardware.micro_batch_tokens."));
FETTLE_FINDING(gpu_build_unfit, "gpu-build-unfit", error,
               TR("Worker {rank} ({device}) has a card or driver that this build cannot use: {detail}"),
               TR("Run \"fettle setup\" (in a clone, \"./run build\") on this machine, with FETTLE_TORCH_DIR and "
                  "FETTLE_LIBTORCH unset. If that does not help, update the driver."));
FETTLE_FINDING(gpu_driver_unready, "gpu-driver-unready", error,
               TR("Worker {rank} ({device}) could not reach its card: {detail}"),
               TR("Check that nvidia-smi works. After a driver update or a suspend, restart the machine; in a "
                  "container, pass the GPUs in."));
FETTLE_FINDING(gpu_taken, "gpu-taken", error, TR("Worker {rank} ({device}) found its card in use or full: {detail}"),
               TR("See who uses it with \"fettle devices\", and choose a free one."));
FETTLE_FINDING(nccl_out_of_memory, "nccl-out-of-memory", error,
               TR("Worker {rank} ({device}) has no room on its card for NCCL's buffers: {detail}"),
               TR("Free some of the card's memory, or make the buffers smaller with NCCL_MAX_NCHANNELS=2 and "
                  "NCCL_BUFFSIZE=1048576."));
FETTLE_FINDING(gpu_shared, "gpu-shared", error,
               TR("Worker {rank} ({device}) has the same card as another worker: {detail}"),
               TR("Start one worker for each GPU, and check CUDA_VISIBLE_DEVICES."));
FETTLE_FINDING(shared_memory_exhausted, "shared-memory-exhausted", error,
               TR("Worker {rank} ({device}) ran out of shared memory: {detail}"),
               TR("Enlarge /dev/shm (with Docker, --shm-size=1g), or set NCCL_SHM_DISABLE=1."));
FETTLE_FINDING(peer_access_failed, "peer-access-failed", error,
               TR("Worker {rank} ({device}) cannot send straight to another card: {detail}"),
               TR("Set NCCL_P2P_DISABLE=1. \"fettle doctor\" tries that."));
FETTLE_FINDING(interface_unusable, "interface-unusable", error,
               TR("Worker {rank} ({device}) found no network interface to use: {detail}"),
               TR("Set NCCL_SOCKET_IFNAME and GLOO_SOCKET_IFNAME to one that \"fettle doctor\" lists, or unset them."));
FETTLE_FINDING(port_taken, "port-taken", error, TR("Worker {rank} ({device}) could not open its port: {detail}"),
               TR("Set MASTER_PORT to a free one."));
FETTLE_FINDING(collectives_mismatched, "collectives-mismatched", error,
               TR("Worker {rank} ({device}) is out of step with the others: {detail}"),
               TR("Check that all machines run the same Fettle. If they do, please report it with {log}."));
FETTLE_FINDING(peer_unreachable, "peer-unreachable", error,
               TR("Worker {rank} ({device}) lost or never reached another worker: {detail}"),
               TR("Look at the other workers' logs, then at the firewall and MASTER_ADDR."));
FETTLE_FINDING(library_missing, "library-missing", error,
               TR("Worker {rank} ({device}) could not load a library: {detail}"),
               TR("Run \"fettle setup\", or build again."));
FETTLE_FINDING(system_limit, "system-limit", error, TR("Worker {rank} ({device}) met a limit of the system: {detail}"),
               TR("See \"ulimit -a\", and the container's limits on memory and processes."));
FETTLE_FINDING(nccl_failed, "nccl-failed", error, TR("Worker {rank} ({device}) met an error in NCCL: {detail}"),
               TR("Run \"fettle doctor\", which tries NCCL's switches. NCCL_DEBUG=INFO puts more in {log}."));

FETTLE_FINDING(runtime_missing, "runtime-missing", error,
               TR("LibTorch {version} was not found. Fettle needs that very version."),
               TR("Run \"fettle setup\", which fetches {download} GB, or set FETTLE_TORCH_DIR to its torch folder. "
                  "Work on another machine, with --host, needs neither."));
FETTLE_FINDING(worker_not_built, "worker-not-built", error,
               TR("This Fettle was built without its worker, so no model can run on this machine."),
               TR("Use another machine with --host, or run \"./run build\", which fetches LibTorch."));
FETTLE_FINDING(setup_failed, "setup-failed", error, TR("LibTorch could not be fetched."),
               TR("See {log}. It needs Python 3 with its venv module, a network, and {disk} GB of disk."));

}  // namespace fettle::findings
