#pragma once

#include <optional>
#include <vector>

#include "core/base/files.h"

/// LibTorch and Arrow come from Python's and conda's packages, which are too large to pack with Fettle. No Python is
/// ever loaded.
namespace fettle {

/// A row of tools/builds.txt.
struct TorchBuild {
  std::string name;
  bool from_conda = false;
  std::string version;  ///< Such as "2.11.0+cu130".
  int cuda = 0;         ///< The major version.
  int oldest_card = 0;  ///< 10 × major + minor
  int oldest_driver = 0;
  double download_gb = 0;
  double disk_gb = 0;
  fs::path worker;  ///< Only `carried_builds` have one.
};

/// False for the programs of `./run remote`, which train only on other machines.
bool built_with_worker();
/// The system's libraries, where `fettle install` has brought them along.
fs::path carried_libraries();

/// All that `./run` can install, from the newest to the one that serves the most.
std::vector<TorchBuild> known_builds();
/// Those that this Fettle has a worker for: first the one that it was built with, and in a package the others too.
std::vector<TorchBuild> carried_builds();

/// The Python environment that `fettle setup` and `./run` install into.
fs::path runtime_environment();
/// What a build's folder is called in that environment's `site-packages`.
std::string folder_name(const TorchBuild& build);

/// The folder that holds this build: FETTLE_TORCH_DIR, else the one that Fettle was built with, else the one in
/// `runtime_environment`.
std::optional<fs::path> find_torch(const TorchBuild& build);
/// The `pyarrow` folder beside one of those.
std::optional<fs::path> find_arrow();

/// Whether this machine can run a model.
enum class LocalRuntime { ready, lacks_libtorch, lacks_worker };
/// Looks for files, and loads none of them.
LocalRuntime local_runtime();

/// Such as "pyarrow==27.*".
const char* needed_arrow_wheel();
/// Of the LibTorch, CUDA and NCCL that this program was built with.
const char* library_versions();

}  // namespace fettle
