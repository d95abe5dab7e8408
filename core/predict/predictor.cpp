#include "core/predict/predictor.h"

#include <fcntl.h>
#include <sys/stat.h>

#include "core/data/open_table.h"
#include "core/devices/hardware.h"
#include "core/examples/logits_file.h"
#include "core/predict/findings.h"
#include "core/tables/read_table.h"
#include "core/tasks/option_checks.h"
#include "core/tasks/registry.h"
#include "core/tasks/searching.h"
#include "core/tasks/windows.h"

namespace fettle {
namespace {

std::string model_of(const std::string& model_or_run) {
  const RunFolder run(model_or_run);
  if (!run.is_run() && path_exists(run.summary()) && RunFolder(run.path() / "fold-1").is_run())
    fail(findings::folds_have_no_model({{"path", model_or_run}}));
  if (!run.is_run()) return model_or_run;
  if (!path_exists(run.model()))
    fail(findings::model_not_trained({{"path", model_or_run}, {"reason", TR("the run has not finished")}}));
  return run.model();
}

/// Any model can be told to embed, and any with a single score to rerank.
TaskPointer search_task_asked_of(const ModelFolder& model, TaskPointer own, const Config& config) {
  const std::string asked = config.find(options::task).value_or("");
  const bool scores = own && (own->labels().size() == 1 || own->traits().name == "reranking");
  if (asked == "reranking" && !scores) return nullptr;
  if (asked == "embedding" || asked == "reranking") own = task_of_summary({{"task", asked}});
  const Searches* searches = own ? ability<Searches>(*own) : nullptr;
  return searches != nullptr ? searches->for_model(model, config) : own;
}

/// The model's own. One that writes may be told to chat, to rank answers or to continue text, and an encoder that has
/// the head for it to fill masks.
TaskPointer task_asked_of(const ModelFolder& model, const Config& config) {
  TaskPointer own = search_task_asked_of(model, task_of_model(model), config);
  const std::string asked = config.find(options::task).value_or("");
  const bool is_about_tokens = asked == "chat" || asked == "preference" || asked == "language_modeling";
  if (!is_about_tokens || (own && own->traits().name == asked)) return own;
  TaskPointer other = task_of_summary({{"task", asked}, {"dpo_beta", config[options::dpo_beta]}});
  if (own) return own->traits().generates() ? other : own;
  other = other->fitted_to(model);
  return other && model.weights.find(other->head(model).front()) != nullptr ? other : nullptr;
}

/// A guess at the wrong column still gives plausible answers, so it is said whenever there was another to take.
void report_guesses(const Json& trained, const Table& table, const Config& config, const Columns& columns,
                    Findings& found) {
  if (table.columns.size() == 1) return;
  const auto report = [&](const OptionSpec& option, const char* key, size_t chosen) {
    const Json name = value_or(trained, key, Json());
    if (config.has(option) || !name.is_string()) return;
    found.push_back(findings::column_replaced({{"missing", name}, {"chosen", table.columns[chosen]}}).in(table.file));
  };
  report(options::text_column, "text", columns.text);
  if (columns.pair) return report(options::pair_column, "text_pair", *columns.pair);
  if (Findings empty_column; !value_or(trained, "text", Json()).is_string())
    collect(empty_column, [&] { choose_one_text_column(table, config, found); });
}

std::optional<bool> trained_on_pairs(const Json& trained) {
  if (!value_or(trained, "text_pair", Json()).is_null()) return true;
  return trained.contains("text") ? std::optional(false) : std::nullopt;
}

/// Those that the user names, else those that the model was trained on if the file has them by name, else detected
/// ones.
Columns columns_for(const Json& trained, const Table& table, Config config, Findings& found) {
  const bool pair_given = config.has(options::pair_column);
  const auto prefer = [&](const OptionSpec& option, const Json& name) {
    if (name.is_string() && find_column(table, name)) config.set_default(option, name);
  };
  prefer(options::text_column, value_or(trained, "text", Json()));
  prefer(options::pair_column, value_or(trained, "text_pair", Json()));
  Columns columns = choose_text_columns(table, config);
  if (trained_on_pairs(trained) == false && !pair_given) columns.pair.reset();
  if (trained_on_pairs(trained) == true && !columns.pair)
    fail(findings::pair_missing({{"columns", table.columns}}).in(table.file));
  report_guesses(trained, table, config, columns, found);
  return columns;
}

}  // namespace

Predictor::Predictor(const std::string& model, const Config& config, const OnProgress& on_progress)
    : config_(config),
      on_progress_(on_progress),
      model_(LoadedModel::open(model_of(model), config[options::revision], on_progress)),
      task_(task_asked_of(model_.folder, config)),
      trained_(model_.folder.config.value("fettle", Json())),
      truncation_{value_or(trained_, "max_length", model_.folder.spec.max_length()),
                  keep_named(value_or<std::string>(trained_, "truncation", "head"))},
      device_(find_hardware(config).devices.at(0)) {
  if (!task_) {
    const char* reason = config.has(options::task) ? TR("it has no head for the task that was chosen")
                                                   : TR("it has no head for any task, like a base model");
    fail(findings::model_not_trained({{"path", model}, {"reason", reason}}));
  }
  if (ability<Searches>(*task_) != nullptr) {
    const int64_t own = value_or(trained_, "max_length", task_->traits().automatic_length(model_.folder.spec));
    truncation_.max_length = config.find(options::max_length).value_or(own);
    if (config.is_given(options::truncation)) truncation_.keep = keep_named(config[options::truncation]);
  }
  model_.check_length(truncation_.max_length, false);
  require_runtime();
}

ReadOptions Predictor::read_options() const {
  ReadOptions read = read_options_of(config_);
  read.every_row = true;
  if (ability<HasWindows>(*task_) != nullptr) read.entities = true;
  if (const Json text = value_or(trained_, "text", Json()); text.is_string()) read.expected_columns.push_back(text);
  return read;
}

Columns Predictor::choose_columns(const Table& table, Findings& found) const {
  if (const auto* windowed = ability<HasWindows>(*task_)) {
    if (config_.has(options::pair_column)) fail(not_for_task(options::pair_column, config_, *task_));
    Config config = config_;
    if (const Json name = value_or(trained_, "text", Json()); name.is_string() && find_column(table, name))
      config.set_default(options::text_column, name);
    return {windowed->choose_text_column(table, config, found), std::nullopt, {}};
  }
  Columns columns = columns_for(trained_, table, config_, found);
  model_.check_length(truncation_.max_length, columns.pair.has_value());
  return columns;
}

std::optional<bool> Predictor::was_trained_on_pairs() const { return trained_on_pairs(trained_); }

Ragged<float> Predictor::logits_of(const std::vector<TextPair>& texts) {
  start_worker();
  if (const auto* windowed = ability<HasWindows>(*task_)) {
    std::vector<std::string_view> singles;
    for (const TextPair& row : texts) singles.push_back(row.text);
    const ExampleStore windows =
        windowed->cut_into_windows(singles, model_.tokenizer, truncation_.max_length, on_progress_);
    windows.save(tokens_file());
    return windowed->join_windows(windows, ask_worker(texts.size()));
  }
  tokenize_rows(model_.tokenizer, texts, truncation_, on_progress_).finish().save(tokens_file());
  return ask_worker(texts.size());
}

Ragged<float> Predictor::outputs_of(const fs::path& token_file) {
  start_worker();
  link_or_copy(token_file, tokens_file());
  return ask_worker(TokenTable(tokens_file()).rows());
}

Ragged<float> Predictor::outputs_of_part(const ExampleStore& tokens, size_t done, size_t total) {
  start_worker();
  tokens.save(tokens_file());
  return ask_worker(tokens.size(), done, total - done - tokens.size());
}

void Predictor::start_worker() { start_worker(task_->objective()); }

void Predictor::start_worker(const ObjectiveSpec& objective) {
  if (requests_) return;
  const fs::path pipe = requests_file();
  // Opened for reading too, so that neither this nor a write waits for the worker.
  if (::mkfifo(pipe.c_str(), S_IRWXU) == 0) requests_ = Descriptor(::open(pipe.c_str(), O_RDWR | O_CLOEXEC));
  if (!requests_) fail_to_write(pipe, errno);
  job_->start(device_, to_arguments(PredictCommand{model_.folder.path, objective, device_, pipe, tokens_file(),
                                                   logits_file(), config_[options::quantization] == "nf4"}));
}

void Predictor::check_worker() {
  job_->watch({[](int /*rank*/, const WorkerMessage& /*message*/) {}, [] { return true; }});
}

void Predictor::end_worker() {
  requests_ = Descriptor();
  job_ = std::make_unique<ScratchJob>();
}

Ragged<float> Predictor::ask_worker(size_t rows, size_t before, size_t after) {
  write_all(requests_, "\n", requests_file());
  ProgressMessage latest;
  const auto on_message = [&](int /*rank*/, const WorkerMessage& message) {
    if (const auto* progress = std::get_if<ProgressMessage>(&message)) latest = *progress;
  };
  const auto on_poll = [&] {
    const auto done = static_cast<uint64_t>(latest.share * static_cast<double>(rows));
    on_progress_({Progress::Activity::predicting, "", before + done, before + rows + after});
    return latest.done;
  };
  job_->watch({.on_message = on_message, .on_poll = on_poll, .wakes_for_messages = true});
  Ragged<float> logits = load_logits(logits_file());
  // ext4 would write the next files to the disk at once if they took the place of these.
  for (const fs::path& file : {tokens_file(), logits_file()}) fs::remove(file);
  return logits;
}

}  // namespace fettle
