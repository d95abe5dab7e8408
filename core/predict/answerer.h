#pragma once

#include "core/data/source.h"
#include "core/predict/generation_options.h"

namespace fettle {

class Predictor;

/// What a model says of one row, in every form in which it is written.
struct Prediction {
  Json line;                              ///< As `fettle predict` prints it.
  std::vector<std::string> cells;         ///< One for each of `Answerer::columns`.
  std::optional<double> confidence = {};  ///< Nothing for a task that has none.
  bool unsure = false;
};

struct PredictionColumn {
  std::string name;
  bool is_number = false;  ///< Formats with types store its cells as numbers.
};

/// The most that one call of `Answerer::answer` gets. It is what an interruption can lose.
struct ChunkLimit {
  size_t rows;
  size_t text_bytes;  ///< A single row may have more.
};

/// Turns rows into finished predictions. Reading, writing, progress and interruptions are the caller's job.
class Answerer {
 public:
  virtual ~Answerer() = default;

  /// The first is `prediction`.
  virtual std::vector<PredictionColumn> columns() const = 0;
  virtual bool has_confidence() const { return false; }
  virtual ChunkLimit chunk_limit() const = 0;
  /// Starts to load the model, and does not wait for it.
  virtual void warm_up() {}

  /// Finds the input in the first part of a file, or throws. The choice holds for all later parts.
  virtual Columns choose_columns(const Table& table) = 0;
  /// The `Source::prompts` of a part, where its cells are not the texts themselves.
  virtual std::optional<Table> texts_of(const Source& /*part*/) const { return std::nullopt; }
  /// One prediction for each of `count` rows of the table, from row `first` on.
  virtual std::vector<Prediction> answer(const Source& source, size_t first, size_t count) = 0;
  /// The reply to line `number` of standard input. `request` is discarded if the line is not JSON.
  virtual Json answer_line(const Json& request, int64_t number) = 0;
  /// Warnings about the rows so far.
  virtual Findings findings() const { return {}; }
};

/// The flags of `fettle predict` that shape an answer.
struct AnswerOptions {
  bool explain = false;                                      ///< Adds the words that moved the prediction most.
  enum class Form { both, lines, cells } form = Form::both;  ///< The other part of a `Prediction` may stay empty.
  GenerationOptions generation = {};
  std::string role = {};  ///< "query" or "passage", which chooses an embedding model's prompt.
};

/// The one that suits the model's task. It refers to `predictor`.
std::unique_ptr<Answerer> make_answerer(Predictor& predictor, const AnswerOptions& options);

}  // namespace fettle
