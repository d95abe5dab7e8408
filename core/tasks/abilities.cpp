#include "core/tasks/abilities.h"

namespace fettle {

Adjustments Adjustments::in(const Json& model_config) {
  const Json own = value_or(model_config, "fettle", Json::object());
  const auto positive = [&](const char* key) {
    const Json value = value_or(own, key, Json());
    return value.is_number() && value > 0 ? std::optional(value.get<double>()) : std::nullopt;
  };
  Adjustments found{.temperature = positive("temperature"), .cutoff = positive("cutoff")};
  const Json thresholds = value_or(own, "thresholds", Json());
  if (thresholds.is_array() &&
      std::all_of(thresholds.begin(), thresholds.end(), [](const Json& each) { return each.is_number(); }))
    found.thresholds = thresholds.get<std::vector<double>>();
  return found;
}

void Adjustments::write_to(Json& model_config) const {
  Json own = value_or(model_config, "fettle", Json::object());
  for (const char* key : {"temperature", "thresholds", "cutoff"}) own.erase(key);
  if (temperature) own["temperature"] = *temperature;
  if (!thresholds.empty()) own["thresholds"] = thresholds;
  if (cutoff) own["cutoff"] = *cutoff;
  model_config["fettle"] = std::move(own);
}

}  // namespace fettle
