#include "core/training/next_stage.h"

#include "core/runs/events.h"
#include "core/runs/findings.h"
#include "core/runs/host_link.h"
#include "core/training/findings.h"
#include "core/training/format_1.h"

namespace fettle {

Config next_stage(const RunFolder& run) {
  if (!run.is_run()) fail(findings::not_a_run({{"path", run.path().string()}}));
  const std::optional<HostLink> link = HostLink::load(run);
  const bool has_model = path_exists(run.model() / "config.json") || (link && link->model_bytes > 0);
  // A resumed run is about to replace the model that it has.
  if (!has_model || status_of(run) == RunStatus::running || status_of(run) == RunStatus::not_connected)
    fail(findings::nothing_to_continue({{"path", run.path().string()}}));
  const Config earlier = path_exists(run.request()) ? Config::load(run.request()) : format_1::inferred_request(run);
  Config request;
  request.set(options::model_name, run.model().string());
  for (const OptionSpec* option : all_options()) {
    const std::string_view key = option->key;
    // Not the quantization: rounding the merged model to nf4 again would undo most of the run.
    const bool carries_over = key.starts_with("hardware.") || key.starts_with("model.lora.") ||
                              option == &options::tuning || option == &options::save_precision;
    if (carries_over && earlier.is_given(*option)) request.set(*option, earlier.value(*option));
  }
  return request;
}

}  // namespace fettle
