#include "core/convert/onnx/onnx_format.h"

#include "core/base/text.h"
#include "core/convert/onnx/comparison.h"
#include "core/convert/onnx/findings.h"
#include "core/convert/onnx/library.h"
#include "core/convert/onnx/runtime.h"
#include "core/convert/onnx/writer.h"
#include "core/models/findings.h"
#include "core/tasks/abilities.h"

namespace fettle::to_onnx {
namespace {

void note_calibration(const Task& task, const Head& head, Findings& found) {
  if (head.temperature != 1)
    found.push_back(findings::onnx_temperature_inside({{"temperature", format_fixed(head.temperature, 3)}}));
  const auto* calibrated = ability<HasCalibration>(task);
  if (calibrated != nullptr && (!calibrated->adjustments().thresholds.empty() || calibrated->adjustments().cutoff))
    found.push_back(findings::onnx_decisions_outside());
}

class OnnxFormat final : public Format {
 public:
  explicit OnnxFormat(Precision precision) : precision_(precision) {}

  std::string name() const override { return precision_ == Precision::int8 ? "onnx-int8" : "onnx"; }
  size_t usual_rows() const override { return 500; }

  std::optional<Finding> refusal(const LoadedModel& model, const Task& task) const override {
    const ModelFolder& folder = model.folder;
    if (folder.spec.is_decoder()) return findings::onnx_needs_encoder({{"family", folder.spec.family}});
    // Training would start such a part of the head from random numbers.
    const std::vector<BlockParameters> blocks = list_parameters(folder.spec, {}, head_of(folder, task).parameters);
    for (const ParameterSpec& parameter : blocks.back()) {
      const StoredTensor* stored = folder.weights.find(parameter);
      if (stored == nullptr || stored->shape != parameter.shape)
        return findings::weights_missing({{"count", 1}, {"names", parameter.name()}}).in(folder.path);
    }
    return std::nullopt;
  }

  uint64_t expected_bytes(const LoadedModel& model, const Task& task) const override {
    return bytes_of_storage(plan_storage(model.folder.spec, head_of(model.folder, task), precision_)) +
           model.tokenizer.to_json().size();
  }

  void write(const ConversionWork& work) const override {
    const Head head = head_of(work.model().folder, work.predictor.task());
    write_folder(work, head, plan_storage(work.model().folder.spec, head, precision_));
    note_calibration(work.predictor.task(), head, work.found);
    // The check cannot find this, since it gives the file Fettle's own token ids.
    if (const Truncation& cut = work.predictor.truncation(); cut.keep == Keep::both)
      work.found.push_back(findings::onnx_truncation_outside({{"limit", cut.max_length}}));
  }

  CheckResult check(const ConversionWork& work) const override {
    if (const std::string objection = library().objection(work.folder / model_file); !objection.empty())
      throw std::logic_error("ONNX's checker refuses the model: " + objection);
    const Head head = head_of(work.model().folder, work.predictor.task());
    const Probe probe(work, head);
    const Ragged<float> original = probe.outputs_of(work.predictor);
    const std::optional<RuntimeAnswers> answered = run_in_onnx_runtime(work, head, probe);
    CheckResult result = compare_outputs(work.predictor.task(), head, precision_, original,
                                         answered ? answered->outputs : run_in_fettle(work, head, probe));
    result.runtime = answered ? "onnxruntime" : "fettle";
    result.runtime_version = answered ? answered->version : FETTLE_VERSION;
    result.rows = std::ssize(probe.rows());
    return result;
  }

 private:
  Ragged<float> run_in_fettle(const ConversionWork& work, const Head& head, const Probe& probe) const {
    work.found.push_back(findings::onnx_runtime_absent());
    const fs::path model = read_back(work, plan_storage(work.model().folder.spec, head, precision_));
    Predictor predictor(model, work.predictor.config(), work.predictor.on_progress());
    return probe.outputs_of(predictor);
  }

  Precision precision_;
};

}  // namespace

std::shared_ptr<const Format> fp32_format() { return std::make_shared<OnnxFormat>(Precision::fp32); }
std::shared_ptr<const Format> int8_format() { return std::make_shared<OnnxFormat>(Precision::int8); }

}  // namespace fettle::to_onnx
