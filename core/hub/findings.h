#pragma once

#include "core/base/findings.h"

namespace fettle::findings {

FETTLE_FINDING(model_folder_missing, "model-folder-missing", error,
               TR("\"{name}\" is neither a folder nor a name that the Hub could have."),
               TR("Give the folder that holds config.json, or a Hub name such as google-bert/bert-base-uncased."));
FETTLE_FINDING(model_folder_similar, "model-folder-similar", warning,
               TR("There is no folder \"{name}\", but there is \"{nearest}\"."),
               TR("If you meant that folder, correct the name. A name that is no folder's is looked for on the Hub."));
FETTLE_FINDING(
    model_not_found, "model-not-found", error,
    TR("There is no folder \"{name}\", and the Hub shows no such model (HTTP {status})."),
    TR("Check the spelling; the nearest recommended model is {nearest}. For a private model, set HF_TOKEN."));
FETTLE_FINDING(revision_not_found, "model-revision-not-found", error,
               TR("The model \"{name}\" has no revision \"{revision}\"."),
               TR("Give one of its branches, tags or commits."));
FETTLE_FINDING(model_gated, "model-gated", error, TR("\"{name}\" is gated, and you have not been let in."),
               TR("Accept its terms on its Hub page, and set HF_TOKEN to your access token."));
FETTLE_FINDING(model_not_cached, "model-not-cached", error,
               TR("\"{name}\" is not in the cache, and {variable} forbids downloads."),
               TR("Unset {variable}, or copy it here and give its path."));
FETTLE_FINDING(
    hub_unreachable, "hub-unreachable", error,
    TR("\"{name}\" is not in the cache, and the Hub does not answer: {reason}."),
    TR("Check the network, HTTPS_PROXY and HF_ENDPOINT, then try again: a download goes on where it stopped."));
FETTLE_FINDING(hub_rate_limited, "hub-rate-limited", error,
               TR("\"{name}\" is not in the cache, and the Hub keeps answering that it gets too many requests."),
               TR("Try again in a few minutes. Setting HF_TOKEN raises the Hub's limit."));
FETTLE_FINDING(hub_wait_too_long, "hub-wait-too-long", error,
               TR("\"{name}\" is not in the cache, and the Hub asks for a wait of {wait} (HTTP {status}). Fettle waits "
                  "for at most {limit} in all."),
               TR("Try again after that time. Setting HF_TOKEN raises the Hub's limit on requests."));
FETTLE_FINDING(
    hub_blocked, "hub-blocked", error,
    TR("\"{name}\" is not in the cache, and the answer from {host} is not one that the Hub gives (HTTP {status})."),
    TR("A proxy, a firewall or a sign-in page is probably in the way. Check HTTPS_PROXY and HF_ENDPOINT, or ask for "
       "access to {host}."));
FETTLE_FINDING(hub_refused, "hub-refused", error,
               TR("The Hub refuses the request for \"{name}\" (HTTP {status}): {reason}"),
               TR("Check that the token in HF_TOKEN, or from \"hf auth login\", is valid and may read it."));
FETTLE_FINDING(dataset_not_found, "dataset-not-found", error,
               TR("The Hub shows no Parquet files of a dataset \"{name}\" (HTTP {status})."),
               TR("Write it as hf://datasets/OWNER/NAME. For a private or gated dataset, set HF_TOKEN."));
FETTLE_FINDING(dataset_split_unclear, "dataset-split-unclear", error,
               TR("It is not clear which part of \"{name}\" is meant. It has: {splits}."),
               TR("Add one of them to its name, after a slash."));
FETTLE_FINDING(no_room_to_download, "no-room-to-download", error,
               TR("Downloading \"{name}\" takes {needed} more, and the disk of {path} has {free} free."),
               TR("Free some space, or set HF_HOME to a folder on another disk."));
FETTLE_FINDING(download_corrupt, "download-corrupt", error,
               TR("{file} of \"{name}\" arrived with the wrong content, and was discarded."),
               TR("Try again. If it happens again, a proxy or a mirror is changing the file."));
FETTLE_FINDING(download_too_long, "download-too-long", error,
               TR("{file} of \"{name}\" went on past the {size} that the Hub declared, and was cut off and discarded."),
               TR("Try again. If it happens again, a proxy or a mirror is changing the file."));

}  // namespace fettle::findings
