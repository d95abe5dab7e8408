#include <iomanip>
#include <iostream>

#include "app/cli/hosts.h"
#include "core/base/text.h"
#include "core/preflight/catalogue_fit.h"

namespace fettle::cli {
namespace {

const char* verdict_on(const Json& model) {
  if (model["fits"] == false) return "does not fit";
  if (model["quantization"] == "nf4") return "LoRA with nf4";
  return model["tuning"] == "full" ? "full tuning" : "LoRA";
}

}  // namespace

ExitStatus models(const Arguments& arguments, Console& console) {
  const Config config = config_of(arguments);
  Findings assumed;
  const std::string cards = cards_to_plan_for(arguments, config, assumed);
  console.show(assumed);
  const Hardware hardware = cards.empty() ? find_hardware(config) : hypothetical_hardware(cards);
  const Json list = catalogue_fit(config, hardware);
  if (arguments.json) {
    std::cout << to_text({{"models", list}, {"devices", hardware.devices}}, 2) << '\n';
    return ExitStatus::done;
  }
  for (const Json& model : list) {
    std::cout << std::left << std::setw(61) << model["name"].get<std::string>() << std::setw(14) << verdict_on(model)
              << std::right << std::setw(8) << format_bytes(model["memory_bytes_per_device"]) << " at "
              << model["length"] << " tokens\n";
  }
  std::cout << "Each of " << join(hardware.devices, ", ") << " can give " << format_bytes(hardware.room_bytes) << ".\n";
  return ExitStatus::done;
}

}  // namespace fettle::cli
