#pragma once

#include "core/base/progress.h"
#include "core/data/edits.h"
#include "core/metrics/scorer.h"
#include "core/models/model_folder.h"
#include "core/plan/objective_spec.h"
#include "core/tokenizer/tokenizer.h"

namespace fettle {

struct Dataset;
struct Job;
struct UsualTraining;

/// A row's fields, by column name.
using Fields = std::vector<std::pair<std::string, Json>>;

/// What a trained model generates.
enum class Writes {
  nothing,
  answers,
  continuations,
  missing_words,  ///< An encoder fills in a text's masks. Like the two above, it is trained without labels.
};

/// What stays the same for all data of one task.
struct TaskTraits {
  std::string name;                  ///< As `data.task` has it.
  const char* outline;               ///< For the window, with `%1` for the number of labels.
  bool has_classes;                  ///< Its labels are categories, which can be counted, offered and renamed.
  std::vector<std::string> metrics;  ///< Those that it reports.
  const char* best_metric;           ///< The one that chooses the kept model, unless the user names another.
  const char* pipeline_tag;          ///< For the model card.
  const char* peft_task_type;        ///< Null where `peft` has none.
  Writes writes = Writes::nothing;
  int64_t usual_length = 4096;  ///< Caps the automatic `model.max_length` of a decoder, whose own limit may be vast.
  std::optional<int64_t> model_length = {};  ///< What the model's own files give for this task, in place of its limit.
  int64_t sequences_per_example = 1;
  const char* text_role = "text";                            ///< What the terminal calls the text column.
  const char* label_role = "label";                          ///< And the label columns; null if the task has none.
  const char* library = "transformers";                      ///< The one that loads the saved model.
  const char* counts_heading = "| Label | Training rows |";  ///< Of the model card's table of labels.
  const char* card_advice = nullptr;                         ///< What the model card says about using the model.

  /// Whether the model writes token after token.
  bool generates() const { return writes == Writes::answers || writes == Writes::continuations; }
  int64_t automatic_length(const BackboneSpec& backbone) const {
    const int64_t limit = model_length.value_or(backbone.max_length());
    return backbone.is_decoder() ? std::min(usual_length, limit) : limit;
  }
};

/// How far one prediction can be relied on.
struct Certainty {
  double confidence;  ///< The model's probability that the whole answer is right.
  bool unsure;        ///< It is below the cut-off that was applied to the model, or below one half if none was.
};

/// One kind of training, bound to the labels of one dataset or model. It is all that the rest of Fettle knows about
/// right answers and model outputs; its counterpart in the worker is an `Objective`.
///
/// An *answer* is JSON, in one form for what the data gives and for what a model predicts. Label names are its strings.
class Task {
 public:
  virtual ~Task() = default;

  virtual const TaskTraits& traits() const = 0;
  virtual const std::vector<std::string>& labels() const = 0;

  // The data.

  virtual Json given(Example target) const = 0;
  /// Calls `visit` with the number of each label that a row has.
  virtual void for_each_label(Example target, const std::function<void(size_t)>& visit) const = 0;
  /// Groups the rows that a split should spread evenly.
  virtual std::vector<int64_t> strata(const ExampleStore& targets) const = 0;
  /// Whether two rows with the same text contradict each other.
  virtual bool conflict(Example a, Example b) const = 0;
  /// What may spoil a run or its metrics.
  virtual Findings review(const Dataset& dataset, const Config& request) const = 0;
  /// Doubts that only the inspector raises.
  virtual Findings inspect(const Dataset& dataset) const = 0;

  // Editing labels.

  /// The answer that a user has typed; nothing if it is none.
  virtual std::optional<Json> typed_answer(std::string_view text) const = 0;
  /// Where a row goes when rows are sorted by label; nothing to go by the file's cell.
  virtual std::optional<double> sort_key(Example target) const = 0;
  /// What stands in place of the label columns in a cleaned copy. `column` is the name for a single one.
  virtual Fields cleaned_fields(Example target, const std::string& column) const = 0;
  /// For each row, how surely outputs that never saw its answer dispute it, up to 1; 0 if they agree.
  virtual std::vector<double> doubts(const ExampleStore& targets, const Ragged<float>& outputs) const = 0;
  /// What such outputs would put in place of an answer that they dispute.
  virtual Json suggested(Example /*target*/, std::span<const float> outputs) const { return predicted(outputs); }

  // Training.

  /// The same task with its outputs laid out as in the model's head, where the order of the labels does not settle
  /// that. Null to go on with this one.
  virtual std::shared_ptr<const Task> fitted_to(const ModelFolder& /*model*/) const { return nullptr; }
  /// The file of tokens for the training rows and then the validation rows. See `core/examples/pieces.h`.
  virtual fs::path tokenize(const Dataset& dataset, const Tokenizer& tokenizer, const Truncation& truncation,
                            const OnProgress& on_progress) const = 0;
  /// What is wrong with the rows as the model gets them, which by default is what is cut off. `tokens` is from
  /// `tokenize`, with the same `max_length`.
  virtual Findings review_tokens(const Dataset& dataset, const fs::path& tokens, const Tokenizer& tokenizer,
                                 const BackboneSpec& backbone, int64_t max_length) const;
  /// Fills in the job's targets, and the examples of `tokens` that it trains and validates on.
  virtual void add_examples(Job& job, const Dataset& dataset, const fs::path& tokens) const;
  /// What is wrong with the steps of such a job, once its batch size is known.
  virtual Findings review_steps(const Job& /*job*/) const { return {}; }
  /// Notes the values that it has chosen for its own options, so that a resumed run has the same.
  virtual void record_choices(const Tokenizer& /*tokenizer*/, Config& /*resolved*/) const {}
  virtual BlockParameters head(const ModelFolder& model) const = 0;
  /// For a worker that predicts.
  virtual ObjectiveSpec objective() const = 0;
  /// For one that trains. It checks the task's own options, and what the model's files hold of the head.
  virtual ObjectiveSpec plan_objective(const Dataset& dataset, const Config& request, const ModelFolder& model,
                                       Findings& found) const = 0;
  /// By default, what suits a new head, or a decoder that writes.
  virtual UsualTraining usual_training() const;

  // Results.

  virtual Json predicted(std::span<const float> outputs) const = 0;
  /// A line of `fettle predict`.
  virtual Json prediction_json(std::span<const float> outputs) const = 0;
  /// The same in a table. A classifier's first column is `prediction`.
  virtual std::vector<std::string> prediction_columns() const = 0;
  virtual std::vector<std::string> prediction_cells(std::span<const float> outputs) const = 0;
  /// Nothing for a task whose outputs are no probabilities.
  virtual std::optional<Certainty> certainty(std::span<const float> /*outputs*/) const { return std::nullopt; }
  /// Measures what `summarize` does, and tunes nothing. By default it is `scorer` of the given and predicted answers.
  virtual std::unique_ptr<Scorer> output_scorer(const ExampleStore& targets, const Ragged<float>& outputs) const;
  /// The summary's `metrics`, and any further fields of it.
  virtual Json summarize(const ExampleStore& targets, const Ragged<float>& outputs) const = 0;
  /// Sets the class and the labels in the trained model's `config.json`. `summary` is from `summarize`.
  virtual void describe_model(const BackboneSpec& encoder, const Json& summary, Json& config) const = 0;

  // Comparing runs.

  /// Reads an answer back from a cell of `predictions.csv`.
  virtual Json answer_in(std::string_view cell) const = 0;
  /// A row's answer for people to read; nothing where its JSON says it all.
  virtual std::optional<std::string> spell(const Json& /*answer*/, std::string_view /*text*/) const {
    return std::nullopt;
  }
  /// Reads `predicted` back from the `prediction_cells` of a row.
  virtual Json prediction_in(const Table& table, size_t row, size_t first_column) const {
    return answer_in(table.cell(row, first_column));
  }
  /// By the same definitions as `summarize`. The predictions may be another model's, with labels that this task lacks.
  virtual std::unique_ptr<Scorer> scorer(const std::vector<Json>& given, const std::vector<Json>& predicted) const = 0;
};

using TaskPointer = std::shared_ptr<const Task>;
using OptionList = std::vector<const OptionSpec*>;

/// Lists the job's examples for training and validation. `rows` has the place of each example's row among the dataset's
/// used rows.
void split_examples(Job& job, const Dataset& dataset, const std::vector<int64_t>& rows);

/// The ways in which a task comes to be. `registry.cpp` lists one of these for each folder.
struct TaskType {
  std::vector<std::string> names;  ///< Its values of `data.task`.
  /// Whether a table is laid out for it, where `data.task` is automatic.
  bool (*recognizes)(const Table& table, const Config& request);
  Columns (*choose_columns)(const Table& table, const Config& request, Findings& found);
  /// Finds the labels in the first source and fills in every source's targets. If the labels are those of
  /// `known_order`, they take that order.
  TaskPointer (*read)(std::span<Source> sources, const Config& request, const Edits& edits,
                      const std::vector<std::string>& known_order, Findings& found);
  /// Null unless the model was trained for it.
  TaskPointer (*of_model)(const ModelFolder& model);
  TaskPointer (*of_summary)(const Json& summary);
  /// Of the options that only some tasks take, those that it takes under one of its names.
  OptionList (*own_options)(std::string_view name);
  /// It could make labels of any table, so one that is laid out for something else is refused first.
  bool takes_any_table = false;
};

}  // namespace fettle
