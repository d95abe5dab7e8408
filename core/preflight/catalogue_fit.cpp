#include "core/preflight/catalogue_fit.h"

#include "core/hub/catalogue.h"
#include "core/hub/catalogue_shapes.h"
#include "core/preflight/tuning.h"

namespace fettle {
namespace {

/// Where the request names none. The data's own lengths would need each model's tokenizer.
constexpr int64_t assumed_length = 1024;
constexpr int64_t assumed_batch_size = 8;

/// The first tuning that fits, in the order in which pre-flight chooses or offers them.
Json fit_of(const BackboneSpec& backbone, const Config& request, const Hardware& hardware) {
  RunSpec spec = RunSpec::given_in(request);
  spec.model = {};
  spec.training.batch_size = request.find(options::batch_size).value_or(assumed_batch_size);
  const int64_t length = std::min(request.find(options::max_length).value_or(assumed_length), backbone.max_length());
  const BlockParameters head = backbone.is_decoder() ? next_token_head(backbone) : BlockParameters();
  const Workload workload = Workload::assumed(spec, backbone, head, length);

  Json fit = {{"parameters", workload.parameters().all}, {"length", length}};
  const auto fits = [&](const char* tuning, const RunSpec& tried) {
    const MemoryPlan plan = trial_plan(tried, workload, hardware);
    fit.update({{"fits", plan.fits()},
                {"tuning", plan.fits() ? Json(tuning) : Json()},
                {"quantization", tried.tuning().quantizes ? "nf4" : "none"},
                {"memory_bytes_per_device", plan.least_bytes},
                {"memory_bytes_available", plan.room_bytes}});
    return plan.fits();
  };
  if (!fits("full", without_savings(spec)) && !fits("lora", with_lora(spec, backbone, "none")))
    fits("lora", with_lora(spec, backbone, "nf4"));
  return fit;
}

}  // namespace

Json catalogue_fit(const Config& request, const Hardware& hardware) {
  Json models = Json::array();
  for (const CatalogueEntry& entry : model_catalogue()) {
    Json model = {{"name", entry.name}, {"good_for", entry.good_for}, {"licence", entry.licence}};
    model.update(fit_of(describe_backbone(catalogue_shape(entry.name)), request, hardware));
    models.push_back(model);
  }
  return models;
}

}  // namespace fettle
