#include "core/install/package.h"

#include "core/base/environment.h"
#include "core/base/text.h"
#include "core/hosts/build_id.h"
#include "core/hosts/system_program.h"
#include "core/install/findings.h"

namespace fettle {
namespace {

constexpr double seconds_to_unpack = 600;

/// Empty if the folder holds this build with its worker.
std::string objection_to(const fs::path& folder) {
  if (!path_exists(folder / "bin/fettle-worker")) return TR("it holds no worker");
  const ProgramResult version = run_program({folder / "bin/fettle", "--version"}, seconds_to_unpack);
  if (version.succeeded && trim(version.output).ends_with(build_id())) return "";
  return trim(version.output).empty() ? TR("it ended without a word") : output_tail(version.output);
}

void unpack(const fs::path& archive, const fs::path& folder) {
  open_to_read(archive);
  const fs::path staging = folder.string() + ".partial";
  fs::remove_all(staging);
  make_folder(staging);
  const ProgramResult unpacking = run_program({"tar", "--extract", "--gzip", "--no-same-owner", "--strip-components=1",
                                               "--file", fs::absolute(archive), "--directory", staging},
                                              seconds_to_unpack);
  const std::string objection = unpacking.succeeded ? objection_to(staging) : output_tail(unpacking.output);
  if (unpacking.succeeded && objection.empty()) return publish_folder(staging, folder);
  fs::remove_all(staging);
  fail(findings::package_unusable({{"path", archive.string()}, {"build", build_id()}, {"reason", objection}}));
}

}  // namespace

fs::path packaged_fettle(const fs::path& archive, const std::string& host) {
  const fs::path folder = user_cache_folder() / "fettle" / "package";
  if (!archive.empty()) {
    unpack(archive, folder);
  } else if (!objection_to(folder).empty()) {
    fail(findings::install_lacks_worker({{"host", host}}));
  }
  return folder / "bin/fettle";
}

}  // namespace fettle
