#include "app/cli/run_display.h"

#include <csignal>
#include <iostream>

#include "app/cli/score_table.h"
#include "core/base/text.h"
#include "core/metrics/metrics.h"

namespace fettle::cli {
namespace {

std::string describe_metrics(const Json& metrics) {
  std::vector<std::string> parts;
  for (const Metric& metric : all_metrics()) {
    if (metric.prominence != Prominence::minor && value_or(metrics, metric.name, Json()).is_number())
      parts.push_back(std::string(metric.name) + " " + format_fixed(metrics[metric.name], 4));
  }
  return join(parts, ", ");
}

class EventDisplay {
 public:
  explicit EventDisplay(Console& console) : console_(console) {}

  void operator()(const Json& event) {
    const std::string type = event.at("type");
    if (type == "start") total_steps_ = event.at("total_steps");
    if (type == "step") show_step(event);
    if (type == "eval")
      console_.say("Step " + to_text(event.at("step")) + " validation: " + describe_metrics(event.at("metrics")) +
                   (event.at("best") ? " (best)" : ""));
    if (type == "samples") show_samples(event);
    if (type == "checkpoint") console_.say("Saved " + event.at("path").get<std::string>());
    if (type == "stopping") console_.say("Stopping after this step");
    static const std::map<std::string, const char*> further_work = {
        {"testing", "Scoring the test file"},
        {"answering", "Answering rows"},
        {"mining", "Mining hard negatives"},
        {"comparing", "Scoring the untuned model"},
        {"referencing", "Scoring the rows with the starting model"}};
    if (further_work.contains(type)) {
      console_.show_progress(further_work.at(type),
                             event.at("done").get<double>() / std::max(event.at("total").get<double>(), 1.0),
                             to_text(event.at("done")) + " of " + to_text(event.at("total")));
    }
    if (type == "finding") console_.show(event.get<Finding>());
  }

 private:
  /// The prompts are the same each time, so they are shown once.
  void show_samples(const Json& event) {
    constexpr size_t shown_bytes = 200;
    const auto show = [&](const char* what, const char* field) {
      for (int number = 0; const Json& sample : event.at("samples")) {
        const bool is_cut = field == std::string_view("prediction") && sample.at("finish_reason") != "stop";
        console_.say("  " + std::string(what) + " " + std::to_string(++number) + ": " +
                     excerpt(sample.at(field).get<std::string>() + (is_cut ? "…" : ""), shown_bytes));
      }
    };
    if (!std::exchange(has_shown_prompts_, true)) {
      console_.say("Watching these prompts:");
      show("Prompt", "prompt");
    }
    console_.say(event.at("step") == 0 ? "Before training:" : "Step " + to_text(event.at("step")) + " answers:");
    show("Answer", "prediction");
  }

  void show_step(const Json& event) {
    // Running means, over the last twenty steps or so.
    const double weight = std::max(0.05, 1 / ++steps_seen_);
    loss_ += weight * (value_or(event, "loss", loss_) - loss_);
    seconds_ += weight * (event.at("seconds").get<double>() - seconds_);
    tokens_ += weight * (event.at("tokens").get<double>() - tokens_);
    const double step = event.at("step");
    console_.show_progress("Step " + format_fixed(step, 0) + " of " + format_fixed(total_steps_, 0),
                           step / total_steps_,
                           "loss " + format_fixed(loss_, 3) + ", " + format_fixed(tokens_ / seconds_, 0) +
                               " tokens/s, " + format_duration((total_steps_ - step) * seconds_) + " left");
  }

  Console& console_;
  bool has_shown_prompts_ = false;
  double total_steps_ = 1;
  double steps_seen_ = 0;
  double loss_ = 0;
  double seconds_ = 0;
  double tokens_ = 0;
};

/// Empty where the table of scores has the same figure.
std::string exact_match_line(const Json& answers, const Scores& in_table) {
  if (!answers.is_object() || in_table.metrics.contains("exact_match")) return "";
  const Scores scores = Scores::in(answers);
  return "Exact match of the answers to " + std::to_string(scores.rows) +
         " of these rows: " + score_cell(scores, "exact_match") + '\n';
}

/// What the columns hold, in the task's words.
std::string describe_columns(const Config& config, const TaskTraits& traits) {
  const auto name = [&](const OptionSpec& option) { return excerpt(to_text(config.value(option))); };
  const std::string texts =
      name(options::text_column) + (config.has(options::pair_column) ? " with " + name(options::pair_column) : "");
  std::string input = traits.text_role + (" " + texts);
  if (traits.label_role == nullptr) return input;
  if (traits.writes == Writes::answers && name(options::label_columns) == name(options::text_column))
    return "dialogues " + texts;
  return input + ", " + traits.label_role + " " + name(options::label_columns);
}

void print_summary(const RunFolder& run, const Json& summary) {
  const std::string status = summary.at("status");
  std::cout << "Run " << status << " after " << summary.at("steps") << " steps: " << printable(run.path().string())
            << '\n';
  if (status == name_of(RunStatus::failed)) return;
  if (!summary.at("metrics").empty())
    std::cout << "Best, at step " << summary.at("best_step") << ": " << describe_metrics(summary.at("metrics")) << '\n';
  for (const bool test : {false, true}) {
    const Scores scores = Scores::in(summary, test ? Scores::Keys::test : Scores::Keys::validation);
    const std::string prefix = test ? "test_" : "";
    if (scores.metrics.empty()) continue;
    std::cout << score_table(scores, test ? "test" : "validation") << tuned_line(summary, prefix)
              << exact_match_line(summary.value(prefix + "answers", Json()), scores)
              << calibration_line(summary.value(prefix + "calibration", Json()));
  }
  if (summary.contains("calibration"))
    std::cout << "No temperature or cut-off is applied to the model until \"fettle calibrate\" does that.\n";
  const bool is_on_host = summary.contains("host") && !path_exists(run.model());
  std::cout << printable(is_on_host ? fill_in(R"(Model: on {host}; "fettle fetch" on the run's folder brings it here.)",
                                              summary)
                                    : "Model: " + run.model().string())
            << '\n';
  if (status == name_of(RunStatus::stopped)) std::cout << "\"fettle resume\" on the run's folder goes on from here.\n";
}

}  // namespace

std::vector<std::string> describe_plan(const RunPlan& checked) {
  const Job& job = checked.job;
  const Config& config = checked.resolved;
  const Dataset& dataset = checked.dataset;
  const TaskTraits& traits = dataset.task->traits();
  const std::string labels = std::to_string(dataset.task->labels().size());
  const auto text = [&](const OptionSpec& option) { return excerpt(to_text(config.value(option))); };
  const auto millions = [](int64_t count) { return format_fixed(static_cast<double>(count) / 1e6, 1) + " M"; };
  return {
      "Data:     " + std::to_string(dataset.train.size()) + " training and " +
          std::to_string(dataset.validation.size()) + " validation rows" +
          (checked.dataset.test ? ", " + std::to_string(checked.dataset.test->validation.size()) + " test rows" : "") +
          "; " + describe_columns(config, traits),
      "Task:     " + config[options::task] + (labels == "0" ? "" : ", " + replace_all(traits.outline, "%1", labels)),
      "Model:    " + config[options::model_name] + ", " + millions(checked.plan.parameters) + " parameters" +
          (checked.plan.trained_parameters < checked.plan.parameters
               ? ", " + millions(checked.plan.trained_parameters) + " trained"
               : "") +
          (job.spec.model.lora_rank ? " with LoRA of rank " + text(options::lora_rank) : "") +
          (job.spec.tuning().quantizes ? " over nf4" : ""),
      "Training: " + std::to_string(job.total_steps()) + " steps of " + text(options::batch_size) +
          " rows, learning rate " + text(options::learning_rate) +
          (job.spec.fits_head_first() ? ", after fitting the head on frozen vectors (recipe head_first)" : ""),
      "Hardware: " + join(config[options::worker_devices], ", ") + "; " + config[options::precision] + ", sharding " +
          config[options::sharding] + (job.spec.placement().recompute_activations ? ", activations recomputed" : "") +
          (job.spec.placement().offload_optimizer ? ", optimizer offloaded" : "") + ", about " +
          format_bytes(checked.plan.memory.total()) + " per worker",
  };
}

ExitStatus display_run(const RunFolder& run, const Arguments& arguments, Console& console,
                       const std::function<RunOutcome(const RunObserver&)>& execute_run) {
  hold_stop_signals();
  std::signal(SIGPIPE, SIG_IGN);  // A run outlives whatever was reading its output.
  const auto on_checked = [&](const RunFolder&, const PreflightResult& checked) {
    for (const std::string& line : describe_plan(checked)) console.say(line);
    console.say("Run:      " + run.path().string() +
                (checked.job.resume_step > 0 ? ", from step " + std::to_string(checked.job.resume_step) : ""));
  };
  const RunOutcome outcome = execute_run({console.on_progress(), on_checked, EventDisplay(console)});
  console.clear();
  if (outcome.summary.is_null()) return outcome.exit_status;
  if (arguments.json) {
    Json result = outcome.summary;
    result["run"] = run.path().string();
    std::cout << to_text(result, 2) << '\n';
  } else {
    print_summary(run, outcome.summary);
  }
  return outcome.exit_status;
}

}  // namespace fettle::cli
