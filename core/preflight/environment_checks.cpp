#include "core/preflight/environment_checks.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <unistd.h>

#include <set>

#include "core/base/disk.h"
#include "core/base/environment.h"
#include "core/base/text.h"
#include "core/preflight/findings.h"

namespace fettle {
namespace {

/// NCCL takes prefixes, with `=` for exact names and `^` to exclude. Gloo takes exact names.
bool selects_an_interface(std::string_view value, bool nccl, const std::vector<std::string>& interfaces) {
  const bool excludes = nccl && value.starts_with('^');
  if (excludes) value.remove_prefix(1);
  const bool exact = !nccl || value.starts_with('=');
  if (nccl && exact) value.remove_prefix(1);
  return std::any_of(interfaces.begin(), interfaces.end(), [&](const std::string& name) {
    const auto listed = split(value, ',');
    return excludes != std::any_of(listed.begin(), listed.end(), [&](std::string_view entry) {
             return exact ? name == entry : name.starts_with(entry.substr(0, entry.find(':')));
           });
  });
}

}  // namespace

void check_new_folder(const RunFolder& run) {
  if (path_exists(run.path())) {
    // What a start that was killed at once leaves does not count.
    const auto matters = [&](const fs::directory_entry& entry) {
      return entry.path().filename() != ".lock" && entry.path().filename() != ".peers" &&
             entry.path().extension() != ".partial" && entry.path() != Config::edits_beside(run.config()) &&
             (entry.path() != run.request() || !path_exists(run.lock()));
    };
    if (!fs::is_directory(run.path()) || std::any_of(fs::directory_iterator(run.path()), {}, matters))
      fail(findings::run_folder_not_empty({{"path", run.path().string()}}));
  }
  const fs::path nearest = nearest_existing(run.path());
  if (!fs::is_directory(nearest)) fail_to_write(run.path(), ENOTDIR);
  if (::access(nearest.c_str(), W_OK) != 0) fail_to_write(run.path(), errno);
}

Findings check_disk(const PreflightResult& checked, const fs::path& folder) {
  const uint64_t free = free_disk_bytes(folder);
  const RunSpec::Model& model = checked.job.spec.model;
  const uint64_t trained = sizeof(float) * checked.plan.trained_parameters;
  const uint64_t whole =
      (model.save_precision == "fp32" ? 4 : 2) * checked.plan.parameters + (model.lora_rank ? trained : 0);
  // An older file is removed only once its successor is whole. A checkpoint holds the weights and two moments.
  const uint64_t least = trained + whole;
  const int64_t kept = std::min(checked.job.spec.training.keep_checkpoints, checked.job.total_steps());
  const uint64_t most = least + trained + 3 * trained * (kept + 1);
  if (free >= most) return {};
  const Json args = {
      {"path", folder.string()}, {"free", format_bytes(free)}, {"needed", format_bytes(free < least ? least : most)}};
  return {free < least ? findings::disk_too_small(args)
                       : findings::disk_tight(args).about(options::keep_checkpoints.key)};
}

Findings check_connections(const Hardware& hardware, bool on_one_machine) {
  constexpr uint64_t enough_shared_memory = 256 << 20;
  Findings found;
  if (hardware.devices.size() < 2) return found;
  const std::vector<std::string> interfaces = network_interfaces();
  for (const std::string variable : {"NCCL_SOCKET_IFNAME", "GLOO_SOCKET_IFNAME"}) {
    const auto value = environment(variable.c_str());
    const bool nccl = variable.starts_with("NCCL");
    if (!value || selects_an_interface(*value, nccl, interfaces)) continue;
    const FindingKind& kind =
        on_one_machine || nccl != hardware.on_gpu() ? findings::interface_ignored : findings::interface_missing;
    found.push_back(kind({{"variable", variable}, {"value", excerpt(*value)}, {"interfaces", interfaces}})
                        .about(options::worker_devices.key));
  }
  if (const uint64_t bytes = shared_memory_bytes(); hardware.gpus.size() > 1 && bytes < enough_shared_memory)
    found.push_back(findings::shared_memory_small({{"size", format_bytes(bytes)}}).about(options::worker_devices.key));
  return found;
}

std::vector<std::string> network_interfaces() {
  ifaddrs* first = nullptr;
  if (::getifaddrs(&first) != 0) return {};
  std::set<std::string> names;
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    if ((entry->ifa_flags & IFF_UP) != 0) names.insert(entry->ifa_name);
  }
  ::freeifaddrs(first);
  return {names.begin(), names.end()};
}

uint64_t shared_memory_bytes() {
  std::error_code absent;
  const uint64_t bytes = fs::space("/dev/shm", absent).available;
  return absent ? 0 : bytes;
}

}  // namespace fettle
