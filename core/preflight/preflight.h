#pragma once

#include "core/preflight/device_choice.h"
#include "core/preflight/loaded_model.h"
#include "core/preflight/memory_plan.h"
#include "core/tasks/dataset.h"

namespace fettle {

/// What a run would do, and on which devices.
struct RunPlan {
  Job job;
  Config resolved;  ///< The request with the job's choices filled in.
  Dataset dataset;
  Hardware hardware;
  MemoryPlan plan;
  std::vector<DeviceChoice> device_choices;
  Findings findings;

  /// The `plan` that `fettle check` prints.
  Json describe() const;
};

/// A run with every check made that can be made before its first step.
struct PreflightResult : RunPlan {
  LoadedModel model;
  fs::path tokens;  ///< In the cache: the training rows, then the validation rows.
};

/// Checks the devices, the model and the data, downloads and tokenizes, and resolves every "auto". Throws with all the
/// problems at once, warnings included. Errors in the plan itself are returned, so that the plan can be shown with
/// them. `check_data` may refuse the data as soon as it has been read.
PreflightResult preflight(const Config& request, const std::function<Hardware()>& get_hardware,
                          const OnProgress& on_progress, const std::function<void(const Dataset&)>& check_data = {},
                          TokenizerRules rules = TokenizerRules::transformers,
                          ModelParts parts = ModelParts::everything);

/// The same for cards that need not be here. It downloads no weights, and makes do with the model's config.json.
RunPlan plan_for_cards(const Config& request, const std::string& cards, const OnProgress& on_progress);

}  // namespace fettle
