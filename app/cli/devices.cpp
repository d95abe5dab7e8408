#include <iomanip>
#include <iostream>

#include "app/cli/commands.h"
#include "core/base/text.h"
#include "core/devices/host.h"
#include "core/slurm/commands.h"

namespace fettle::cli {
namespace {

std::string partition_line(const Json& partition) {
  const std::string type = partition["gpu"];
  return "Slurm   " + as_cell(partition["name"]) + (partition["default"] == true ? " (default), " : ", ") +
         (partition["gpus"] == 0 ? "no GPUs" : fill_in("up to {gpus|1 GPU|# GPUs} on a node", partition)) +
         (type.empty() ? "" : " (" + type + ")") +
         (partition["minutes"].is_null() ? "" : fill_in(", at most {minutes} minutes", partition));
}

}  // namespace

ExitStatus devices(const Arguments& arguments, Console& console) {
  const Host host = describe_host();
  const auto driver = gpu_driver();
  Json list = Json::array();
  for (const Gpu& gpu : visible_gpus()) {
    list.push_back(
        {{"device", gpu.device},
         {"name", gpu.name},
         {"uuid", gpu.uuid},
         {"compute_capability", std::to_string(gpu.capability / 10) + "." + std::to_string(gpu.capability % 10)},
         {"memory_total_bytes", gpu.memory_bytes},
         {"memory_free_bytes", gpu.free_bytes},
         {"busy", gpu.busy},
         {"mig", gpu.is_mig_slice()}});
    list.back().update(read_gpu(gpu.uuid));
    list.back()["processes"] = processes_on(gpu);
  }
  list.push_back({{"device", "cpu"},
                  {"name", host.processor},
                  {"cores", host.cores},
                  {"memory_total_bytes", host.memory_bytes},
                  {"memory_free_bytes", host.free_bytes}});

  const Json cluster = slurm::settings_in_force() ? Json{{"partitions", slurm::list_partitions()}} : Json();
  if (arguments.json) {
    const Json version = driver ? Json(driver->version) : Json();
    std::cout << to_text({{"devices", list}, {"driver", version}, {"slurm", cluster}}, 2) << '\n';
    return ExitStatus::done;
  }
  for (const Json& device : list) {
    const std::string kind = device.contains("cores") ? to_text(device["cores"]) + " cores"
                                                      : "capability " + device["compute_capability"].get<std::string>();
    std::cout << std::left << std::setw(8) << device["device"].get<std::string>() << device["name"].get<std::string>()
              << ", " << kind << ", " << format_bytes(device["memory_free_bytes"]) << " of "
              << format_bytes(device["memory_total_bytes"]) << " free\n";
    if (device.value("mig", false))
      std::cout
          << "        a MIG slice: it reports no utilization, and its temperature and power are the whole card's\n";
    for (const Json& process : device.value("processes", Json()))
      std::cout << printable(fill_in("        used by {pid} {name}", process)) << '\n';
  }
  if (!cluster.is_null()) {
    for (const Json& partition : cluster["partitions"]) std::cout << printable(partition_line(partition)) << '\n';
    console.say("This is a login node, so runs are submitted to Slurm.");
    return ExitStatus::done;
  }
  console.say(driver ? "NVIDIA driver " + driver->version
                     : "No NVIDIA driver was found, so there is no GPU to train on.");
  return ExitStatus::done;
}

}  // namespace fettle::cli
