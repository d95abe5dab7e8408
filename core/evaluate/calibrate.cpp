#include "core/evaluate/calibrate.h"

#include "core/base/fields.h"
#include "core/base/text.h"
#include "core/evaluate/evaluation.h"
#include "core/evaluate/findings.h"
#include "core/evaluate/weights_checksum.h"
#include "core/predict/findings.h"
#include "core/tasks/registry.h"

namespace fettle {
namespace {

[[noreturn]] void fail_for_rows(const Calibration& model) {
  fail(findings::calibration_needs_rows({{"path", model.folder.string()}}));
}

/// Those of the rows, or else those that came with the model.
std::vector<double> tuned_thresholds(const Calibration& model) {
  const Json tuned =
      model.rows ? model.task->summarize(model.rows->targets, model.rows->outputs) : fitted_calibration(model.config);
  std::vector<double> thresholds;
  for (const Json& threshold : tuned.value("thresholds", Json())) thresholds.push_back(threshold);
  if (thresholds.size() != model.task->labels().size()) fail(findings::thresholds_not_tuned());
  return thresholds;
}

void set_thresholds(const Task& task, const std::map<std::string, double>& given, std::vector<double>& thresholds) {
  const std::vector<std::string>& labels = task.labels();
  for (const auto& [label, threshold] : given) {
    const auto known = std::ranges::find(labels, label);
    if (known == labels.end())
      fail(findings::threshold_label_unknown({{"label", excerpt(label)}, {"nearest", nearest(label, labels)}}));
    thresholds.resize(labels.size(), calibration_of(task)->neutral_threshold());
    thresholds[known - labels.begin()] = threshold;
  }
}

/// Confidences depend on the temperature and the thresholds, so the one that came with the model holds only for its
/// own.
std::optional<double> cutoff_under(const Calibration& model, Adjustments wanted) {
  if (model.rows) {
    const JudgedRows rows{calibration_of(*model.task)->adjusted(wanted), model.rows->targets, model.rows->outputs};
    return cutoff_for(rows.answered(), model.accuracy);
  }
  const Json fitted = fitted_calibration(model.config);
  wanted.cutoff = model.applied().cutoff;
  if (wanted != model.applied() || !fitted.contains("cutoff") || value_or(fitted, "accuracy", 0.0) != model.accuracy)
    return std::nullopt;
  return fitted["cutoff"].get<double>();
}

}  // namespace

Calibration::Calibration(const fs::path& model_or_run, const fs::path& scored_rows) {
  const std::optional<RunFolder> run = run_of_model(model_or_run);
  folder = run ? run->model() : model_or_run;
  const auto refuse = [&](const char* reason) {
    fail(findings::model_not_trained({{"path", model_or_run.string()}, {"reason", reason}}));
  };
  if (!path_exists(folder / "config.json"))
    refuse(run ? TR("the run has not finished") : TR("it is no folder with a config.json"));
  const ModelFolder model(folder);
  task = task_of_model(model);
  if (!task) refuse(TR("it has no head for any task, like a base model"));
  config = read_json(folder / "config.json");  // As stored, since it is written back.
  if (calibration_of(*task) == nullptr) fail(findings::calibration_not_for_task({{"task", task->traits().name}}));

  const Json fitted = fitted_calibration(config);
  accuracy = value_or(fitted, "accuracy", usual_cutoff_accuracy);
  if (fitted.contains("temperature")) temperature = fitted["temperature"].get<double>();
  if (scored_rows.empty() && (!run || !path_exists(run->predictions()) || !path_exists(run->summary()))) return;
  const ScoredSet set = scored_rows.empty() ? ScoredSet{ScoredSet::Kind::validation, run->path()}
                                            : ScoredSet{ScoredSet::Kind::file, scored_rows};
  if (!path_exists(set.predictions()) || !path_exists(set.summary()))
    fail(findings::calibration_needs_rows({{"path", set.folder.string()}}));
  const RunResults results = RunResults::load(set);
  const bool other_weights =
      results.summary.contains("weights") && results.summary["weights"] != weights_checksum(model, *task);
  if (other_weights || results.task->labels() != task->labels() || results.task->traits().name != task->traits().name)
    fail(findings::calibration_rows_foreign({{"path", results.set.folder.string()}}));
  rows = JudgedRows::restored(results);
  rows->task = task;
  if (!temperature || !scored_rows.empty()) temperature = rows->fit_temperature();
}

void Calibration::change(const CalibrationRequest& request) {
  if (request.withdraw.empty() && request.apply.empty() && request.thresholds.empty() && !request.accuracy) return;
  Adjustments wanted = applied();
  if (request.withdraw.contains("temperature")) wanted.temperature.reset();
  if (request.withdraw.contains("thresholds")) wanted.thresholds.clear();
  if (request.withdraw.contains("cutoff")) wanted.cutoff.reset();
  if (request.apply.contains("temperature") && !(wanted.temperature = temperature)) fail_for_rows(*this);
  if (request.apply.contains("thresholds")) wanted.thresholds = tuned_thresholds(*this);
  set_thresholds(*task, request.thresholds, wanted.thresholds);

  accuracy = request.accuracy.value_or(accuracy);
  const std::optional<double> cutoff = cutoff_under(*this, wanted);
  if (wanted.cutoff || request.apply.contains("cutoff") || request.accuracy) {
    if (!cutoff && !rows) fail_for_rows(*this);
    if (!cutoff) {
      fail(findings::cutoff_unreachable({{"fewest", fewest_rows_for(accuracy)},
                                         {"rows", rows->outputs.rows()},
                                         {"percent", format_shortest(static_cast<float>(100 * accuracy))}}));
    }
    wanted.cutoff = cutoff;
  }
  task = calibration_of(*task)->adjusted(wanted);
  if (rows) rows->task = task;
  wanted.write_to(config);
  Json fitted = fitted_calibration(config);
  fitted["accuracy"] = accuracy;
  fitted.erase("cutoff");
  if (cutoff) fitted["cutoff"] = *cutoff;
  if (temperature) fitted["temperature"] = *temperature;
  config["fettle"]["calibration"] = std::move(fitted);
  write_json(folder / "config.json", config);
}

Json Calibration::describe() const {
  Json by_label = Json::object();
  for (size_t i = 0; i < applied().thresholds.size(); ++i) {
    if (applied().thresholds[i] > 0) by_label[task->labels()[i]] = applied().thresholds[i];
  }
  Json fields = {{"applied",
                  {{"temperature", field_to_json(applied().temperature)},
                   {"thresholds", by_label},
                   {"cutoff", field_to_json(applied().cutoff)}}},
                 {"accuracy", accuracy},
                 {"calibration", nullptr}};
  if (!rows) return fields;
  fields["calibration"] =
      rows->report(temperature, applied().cutoff ? applied().cutoff : cutoff_for(rows->answered(), accuracy));
  const Scores scores = Scores::of(*task->output_scorer(rows->targets, rows->outputs));
  fields.update({{"rows", scores.rows}, {"metrics", scores.metrics}, {"intervals", scores.intervals}});
  return fields;
}

}  // namespace fettle
