#pragma once

#include "core/base/findings.h"

namespace fettle::findings {

FETTLE_FINDING(slurm_refused, "slurm-refused", error, TR("Slurm on {host} did not take the job: {reason}"),
               TR("Set the partition, account, GPUs and time limit with \"fettle hosts add {host}\". To train on the "
                  "host itself, give that command --no-slurm."));
FETTLE_FINDING(slurm_job_ended, "slurm-job-ended", error,
               TR("Slurm's job {id} ended as {state} before its work was done. Its log ends with: {detail}"),
               TR("The whole log is {log} on the host. The cluster's nodes must share the login node's home folder."));
FETTLE_FINDING(
    slurm_cards_assumed, "slurm-cards-assumed", info,
    TR("A login node has no cards, so this plan assumes {cards}. The job plans again for those that it gets."),
    TR("Give a card's real memory with \"fettle hosts add {host} --gpu-memory GB\"."));

}  // namespace fettle::findings
