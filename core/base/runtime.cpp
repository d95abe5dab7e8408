#include "core/base/runtime.h"

#include <algorithm>
#include <cmath>
#include <sstream>

#include "core/base/environment.h"
#include "core/base/finding.h"

namespace fettle {
namespace {

/// LibTorch's C++ ABI changes with each release, so only the very same version will do.
bool holds_torch(const fs::path& torch, const std::string& version) {
  std::string text;
  Findings unreadable;
  collect(unreadable, [&] { text = read_file(torch / "version.py"); });
  return text.find('\'' + version + '\'') != std::string::npos;
}

std::vector<fs::path> torch_candidates(const std::string& folder) {
  std::vector<fs::path> candidates;
  if (const auto given = environment("FETTLE_TORCH_DIR")) candidates.emplace_back(*given);
  // Only the build folder has this file, so a package refers to nothing on the machine that made it.
  if (const fs::path built_with = sibling_program("../torch-dir.txt"); path_exists(built_with))
    candidates.emplace_back(read_file(built_with));
  std::error_code absent;
  for (const fs::directory_entry& python : fs::directory_iterator(runtime_environment() / "lib", absent))
    candidates.push_back(python.path() / "site-packages" / folder);
  for (fs::path& candidate : candidates) candidate = fs::weakly_canonical(candidate, absent);
  return candidates;
}

}  // namespace

bool built_with_worker() { return !path_exists(sibling_program("../without-worker")); }

fs::path carried_libraries() { return sibling_program("../lib/fettle/carried").lexically_normal(); }

std::vector<TorchBuild> known_builds() {
  std::vector<TorchBuild> builds;
  std::istringstream rows(FETTLE_TORCH_BUILDS);
  TorchBuild build;
  std::string source;
  double card = 0;
  while (rows >> build.name >> source >> build.version >> build.cuda >> card >> build.oldest_driver >>
         build.download_gb >> build.disk_gb) {
    build.from_conda = source == "conda";
    build.oldest_card = static_cast<int>(std::lround(card * 10));
    builds.push_back(build);
  }
  return builds;
}

std::vector<TorchBuild> carried_builds() {
  std::vector<TorchBuild> builds;
  for (TorchBuild& build : known_builds()) {
    build.worker = sibling_program("../lib/fettle") / build.name / "fettle-worker";
    if (build.cuda == FETTLE_CUDA_MAJOR) {
      // A PyTorch of the user's own is a wheel, with the limits of its CUDA.
      build.from_conda = build.from_conda && build.version == FETTLE_TORCH_VERSION;
      build.version = FETTLE_TORCH_VERSION;
      build.worker = sibling_program("fettle-worker");
      builds.insert(builds.begin(), build);
    } else if (path_exists(build.worker)) {
      builds.push_back(build);
    }
  }
  return builds;
}

fs::path runtime_environment() { return user_cache_folder() / "fettle" / "venv"; }

std::string folder_name(const TorchBuild& build) { return build.from_conda ? "libtorch-" + build.name : "torch"; }

std::optional<fs::path> find_torch(const TorchBuild& build) {
  for (const fs::path& torch : torch_candidates(folder_name(build))) {
    if (holds_torch(torch, build.version)) return torch;
  }
  return std::nullopt;
}

std::optional<fs::path> find_arrow() {
  for (const fs::path& torch : torch_candidates("torch")) {
    fs::path arrow = torch.parent_path() / "pyarrow";
    if (path_exists(arrow / "libparquet.so." FETTLE_ARROW_ABI)) return arrow;
  }
  return std::nullopt;
}

LocalRuntime local_runtime() {
  const std::vector<TorchBuild> builds = carried_builds();
  const auto has_worker = [](const TorchBuild& build) { return path_exists(build.worker); };
  const auto has_libtorch = [](const TorchBuild& build) { return find_torch(build).has_value(); };
  if (!built_with_worker() || std::ranges::none_of(builds, has_worker)) return LocalRuntime::lacks_worker;
  return std::ranges::any_of(builds, has_libtorch) ? LocalRuntime::ready : LocalRuntime::lacks_libtorch;
}

const char* needed_arrow_wheel() { return "pyarrow==" FETTLE_ARROW_MAJOR ".*"; }

const char* library_versions() { return FETTLE_LIBRARY_VERSIONS; }

}  // namespace fettle
