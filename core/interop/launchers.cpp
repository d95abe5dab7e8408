// The scripts that start an exported run. Only numbers are put into them, and one quoted path.

#include "core/base/environment.h"
#include "core/base/text.h"
#include "core/interop/export.h"
#include "core/interop/text_template.h"

namespace fettle {
namespace {

constexpr const char* preamble = R"sh(here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd) || exit
fettle=${FETTLE:-$(command -v fettle || printf %s @program@)}
)sh";

constexpr const char* shell_script = R"(#!/bin/sh
# Trains on this machine. Arguments go on to "fettle train". FETTLE names the program, if PATH does not.
@preamble@exec "$fettle" train "$here/config.json" "$@"
)";

constexpr const char* torchrun_script = R"(#!/bin/sh
# Trains under torchrun, into ./run beside this file unless RUN names another folder, or resumes the run that is there.
# Arguments go on to fettle. With several nodes, start it on each, from a disk that they share, with MASTER_ADDR and
# NODE_RANK set. SIGUSR1, SIGTERM and Ctrl-C save a checkpoint and stop.
@preamble@run=${RUN:-$here/run}
if [ -e "$run/config.json" ]; then
  set -- resume "$run" "$@"
else
  set -- train "$here/config.json" --out "$run" "$@"
fi

# torchrun kills its workers 30 s after it passes a signal on, saved or not. So the run is asked to stop instead.
(
  trap '' USR1
  export PET_SIGNALS_TO_HANDLE=SIGTERM,SIGHUP
  exec "${TORCHRUN:-torchrun}" --no-python --nnodes=@nodes@ --nproc-per-node="${WORKERS:-@each@}" \
    --node-rank="${NODE_RANK:-0}" --master-addr="${MASTER_ADDR:-127.0.0.1}" --master-port="${MASTER_PORT:-29500}" \
    "$fettle" "$@"
) &
launcher=$!
trap 'wait_again=true; "$fettle" stop --no-wait "$run" || kill "$launcher"' USR1 TERM INT
wait_again=true
while $wait_again; do
  wait_again=false
  wait "$launcher"
  status=$?
done
exit "$status"
)";

constexpr const char* submit_script = R"(#!/bin/sh
# Submits job.sbatch from this folder, which all nodes must share. Arguments go on to sbatch, such as --partition.
@preamble@cd "$here" && FETTLE=$fettle exec sbatch "$@" job.sbatch
)";

constexpr const char* slurm_job = R"(#!/bin/bash
#SBATCH --job-name=fettle
#SBATCH --nodes=@nodes@
#SBATCH --ntasks-per-node=@workers@
@resources@#SBATCH --time=@minutes@
#SBATCH --signal=B:USR1@@notice@
#SBATCH --requeue
#SBATCH --open-mode=append
# Submit it from its own folder, or with submit.sh. Shortly before the time limit the run saves a checkpoint, and the
# job goes back into the queue to go on from there. Arguments, if any, replace the command that fettle begins with.
fettle=${FETTLE:-fettle}
run=${RUN:-run}
command=(train config.json --out "$run")
(($# == 0)) || command=("$@")
if [[ ${command[0]} == train && -e $run/config.json ]]; then
  command=(resume "$run" ${1:+--json})
fi

out_of_time=false
trap 'out_of_time=true; "$fettle" stop --no-wait "$run"' USR1
srun --cpus-per-task="${SLURM_CPUS_PER_TASK:-1}" "$fettle" "${command[@]}" &
step=$!
# A signal ends the wait early.
wait "$step"
status=$?
if $out_of_time; then
  wait "$step"
  status=$?
  ((status != 3)) || scontrol requeue "$SLURM_JOB_ID"
fi
exit "$status"
)";

}  // namespace

std::vector<ExportedFile> launcher_files(const Config& config, const ExportSettings& settings) {
  const bool cpus = exports_to_cpus(config, settings);
  const int workers = workers_in(config, settings);
  const std::string program = "'" + replace_all(sibling_program("fettle").string(), "'", "'\\''") + "'";
  const auto number = [](int value) { return std::to_string(value); };
  const TemplateValues values = {
      {"preamble", filled(preamble, {{"program", program}})},
      {"nodes", number(settings.nodes)},
      {"workers", number(workers)},
      {"each", settings.gpus > 0 || config.has(options::worker_devices) ? number(workers) : "gpu"},
      {"resources", cpus ? "" : "#SBATCH --gres=gpu:" + number(workers) + "\n#SBATCH --cpus-per-task=4\n"},
      {"minutes", number(settings.minutes)},
      {"notice", number(std::clamp(settings.minutes * 15, 60, 300))}};
  if (settings.kind == "slurm")
    return {{"job.sbatch", filled(slurm_job, values)}, {"submit.sh", filled(submit_script, values)}};
  return {{"run.sh", filled(settings.kind == "shell" ? shell_script : torchrun_script, values)}};
}

}  // namespace fettle
