#include "core/evaluate/reference_model.h"

#include "core/evaluate/evaluation.h"
#include "core/evaluate/findings.h"
#include "core/evaluate/weights_checksum.h"
#include "core/runs/origin.h"

namespace fettle {
namespace {

/// Where the reference model is, and how it is held.
Config reference_config(const Predictor& predictor) {
  const Config& given = predictor.config();
  const Json noted = noted_in(predictor.model().folder.config, "reference");
  Config config;
  config.set(options::task, predictor.task().traits().name);
  config.set(options::worker_devices, predictor.device());
  config.set(options::quantization, value_or(noted, "quantization", Json()));
  if (given.has(options::model_name)) {
    config.set(options::model_name, given.value(options::model_name));
    return config;
  }
  if (!value_or(noted, "name", Json()).is_string()) fail(findings::reference_unknown());
  config.set(options::model_name, noted["name"]);
  config.set(options::revision, value_or(noted, "revision", Json()));
  return config;
}

/// A folder may since have been trained on, and its rewards would then measure something else.
void require_same_reference(const Predictor& predictor, const Predictor& reference) {
  const std::optional<RunFolder> run = run_of_model(predictor.model().folder.path);
  if (!run || predictor.config().has(options::model_name)) return;
  const Json trained_from = value_or(Origin::load(*run).fingerprints, "model", Json());
  if (trained_from.is_string() && trained_from != weights_checksum(reference.model().folder, reference.task()))
    fail(findings::reference_changed({{"name", reference.config()[options::model_name]}}));
}

/// Its worker starts only when it is asked for outputs.
std::unique_ptr<Predictor> open_reference(const Predictor& predictor) {
  const Config config = reference_config(predictor);
  const std::string name = config[options::model_name];
  std::unique_ptr<Predictor> reference;
  Findings causes;
  if (collect(causes, [&] { reference = std::make_unique<Predictor>(name, config, predictor.on_progress()); }))
    return reference;
  if (causes.empty() || causes[0].code == findings::cancelled.code) throw Failure(causes);
  fail(findings::reference_unusable({{"name", name}, {"cause", causes[0].message}}));
}

}  // namespace

void check_reference(const Predictor& predictor) {
  const std::unique_ptr<Predictor> reference = open_reference(predictor);
  if (reference->task().traits().name != predictor.task().traits().name ||
      reference->model().tokenizer.size() != predictor.model().tokenizer.size() ||
      reference->model().folder.spec.max_length() < predictor.truncation().max_length)
    fail(findings::reference_unlike({{"name", reference->config()[options::model_name]}}));
  require_same_reference(predictor, *reference);
}

Ragged<float> outputs_with_reference(Predictor& predictor, const fs::path& tokens) {
  const Ragged<float> reference = open_reference(predictor)->outputs_of(tokens);
  const Ragged<float> own = predictor.outputs_of(tokens);
  Ragged<float> joined;
  for (int64_t row = 0; row < own.rows(); ++row) {
    joined.values.insert(joined.values.end(), own[row].begin(), own[row].end());
    joined.add(reference[row]);
  }
  return joined;
}

}  // namespace fettle
