#pragma once

#include "core/base/findings.h"

namespace fettle::findings {

FETTLE_FINDING(upload_no_model, "upload-no-model", error, TR("{path} is not a folder with a model's weights."),
               TR("Give a finished run, a model's folder, or a folder that \"fettle convert\" has written."));
FETTLE_FINDING(upload_name_invalid, "upload-name-invalid", error, TR("\"{name}\" cannot be the name of a repository."),
               TR("Write it as OWNER/NAME or NAME, each of up to 96 letters and digits with a single -, _ or . between "
                  "them."));
FETTLE_FINDING(upload_offline, "upload-offline", error, TR("{variable} forbids any contact with the Hub."),
               TR("Unset {variable} to upload."));
FETTLE_FINDING(upload_no_token, "upload-no-token", error, TR("Uploading needs an access token for the Hub."),
               TR("Make one that may write, in your account's settings on the Hub. Then set HF_TOKEN to it, or run "
                  "\"hf auth login\"."));
FETTLE_FINDING(upload_repository_public, "upload-repository-public", error,
               TR("The repository \"{name}\" is public, so everyone could download the model."),
               TR("Choose another name, or make it private on the Hub. To publish the model, add --public."));
FETTLE_FINDING(upload_repository_exists, "upload-repository-exists", warning,
               TR("The repository \"{name}\" exists. Its files of the same names are replaced, and its others stay."),
               TR("Its history keeps the earlier files. For another kind of model, choose another name."));
FETTLE_FINDING(upload_stays_private, "upload-stays-private", warning,
               TR("The repository \"{name}\" is private, and stays so."),
               TR("To publish it with all its history, change that in its settings on the Hub."));
FETTLE_FINDING(upload_paths_removed, "upload-paths-removed", info,
               TR("{name} holds paths of this machine. The uploaded copy does not."),
               TR("Your own file stays as it is."));
FETTLE_FINDING(upload_file_ignored, "upload-file-ignored", warning,
               TR("{name} was not uploaded, because the repository's .gitignore lists it."),
               TR("Take it out of that list, and upload again."));
FETTLE_FINDING(upload_not_confirmed, "upload-not-confirmed", error,
               TR("Nothing was uploaded, as it was not confirmed."),
               TR("See what would go with --list. Then answer yes in a terminal, or add --yes."));
FETTLE_FINDING(upload_refused, "upload-refused", error,
               TR("{host} refuses the upload to \"{name}\" (HTTP {status}): {reason}"),
               TR("Check that the token is valid, that it may write to that owner's repositories, and that the account "
                  "has room."));
FETTLE_FINDING(upload_unreachable, "upload-unreachable", error,
               TR("The upload to \"{name}\" got no usable answer from {host}: {reason}."),
               TR("Check the network, HTTPS_PROXY and HF_ENDPOINT, then try again. Large files that have arrived whole "
                  "are not sent twice."));
FETTLE_FINDING(upload_stopped, "upload-stopped", error, TR("The upload to \"{name}\" was stopped on request."),
               TR("Start it again when you are ready. Large files that have arrived whole are not sent twice."));

}  // namespace fettle::findings
