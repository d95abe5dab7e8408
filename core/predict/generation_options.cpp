#include "core/predict/generation_options.h"

#include "core/predict/generation_findings.h"

namespace fettle {

void GenerationOptions::check() const {
  const auto require = [](const char* name, double value, double lowest, double highest) {
    if (value >= lowest && value <= highest) return;
    fail(findings::generation_option_invalid(
        {{"name", name}, {"lowest", std::llround(lowest)}, {"highest", std::llround(highest)}}));
  };
  require("max_new_tokens", static_cast<double>(max_new_tokens.value_or(1)), 1, 1 << 20);
  require("temperature", temperature.value_or(0), 0, 100);
  require("top_p", top_p.value_or(1), 0, 1);
}

}  // namespace fettle
