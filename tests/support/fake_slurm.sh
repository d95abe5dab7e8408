#!/bin/bash
# As much of Slurm as Fettle uses, under the name of each of its commands. A job is a folder in $FAKE_CLUSTER.
# Jobs wait while a file "held" lies there. While "down" does, the controller does not answer.

cluster=$FAKE_CLUSTER
declare -A given
words=("$@")
while [[ ${1:-} == --* ]]; do
  given[${1%%=*}]=${1#*=}
  shift
done

set_state() { echo "$1" >"$job/state.new" && mv "$job/state.new" "$job/state"; }

run_job() {
  while [[ $(<"$job/state") == PENDING ]]; do
    [[ ! -e $cluster/held ]] || { sleep 0.1 && continue; }
    set_state RUNNING
    # The real one starts a job with no signal blocked, whatever its submitter had.
    SLURM_JOB_ID=${job##*/} setsid env --default-signal bash "$job/script" "$@" >>"${given[--output]}" 2>>"${given[--error]}" &
    echo $! >"$job/pid"
    wait $! && ending=COMPLETED || ending=FAILED
    [[ ! -e $job/next ]] || { ending=$(<"$job/next") && rm "$job/next"; }
    set_state "$ending"
  done
}

if [[ -e $cluster/down && ${0##*/} != srun ]]; then
  echo "slurm_load_jobs error: Unable to contact slurm controller (connect failure)" >&2
  exit 1
fi

case ${0##*/} in
  sbatch)
    if [[ ${given[--partition]:-gpu} != @(gpu|short) ]]; then
      echo "sbatch: error: Batch job submission failed: Invalid partition name specified" >&2
      exit 1
    fi
    for ((id = 417; ; ++id)); do mkdir "$cluster/$id" 2>/dev/null && break; done
    job=$cluster/$id
    printf '%s\n' "${words[@]}" >"$job/arguments"
    echo "${given[--job-name]}" >"$job/name"
    cp "$1" "$job/script"
    set_state PENDING
    (cd "${given[--chdir]}" && trap '' HUP && run_job "${@:2}") </dev/null &>/dev/null 3>&- &
    echo "sbatch: a site's notice" >&2
    echo "$id"
    ;;
  srun) exec "$@" ;;
  squeue)
    [[ -n ${given[--user]:-} ]] || printf 'waiting|%s\n' 12 13
    for job in "$cluster"/[0-9]*; do
      [[ -e $job/state ]] || continue
      if [[ -n ${given[--user]:-} ]]; then
        echo "job|${job##*/}|$(<"$job/name")|$(<"$job/state")|gpu|Priority"
      elif [[ $(<"$job/state") == PENDING ]]; then
        echo "waiting|${job##*/}"
      fi
    done
    ;;
  scancel)
    job=$cluster/$1
    case $(<"$job/state") in
      PENDING) set_state CANCELLED ;;
      RUNNING) echo CANCELLED >"$job/next" && kill -- "-$(<"$job/pid")" ;;
    esac
    ;;
  scontrol) echo PENDING >"$cluster/$2/next" ;;
  sinfo)
    printf 'partition|%s\n' 'gpu*|gpu:a100:2(S:0)|2-00:00:00' 'gpu*|gpu:a100:4(S:0-1)|2-00:00:00' 'short|(null)|30:00'
    ;;
esac
