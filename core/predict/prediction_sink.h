#pragma once

#include "core/predict/answerer.h"
#include "core/tables/streams/table_stream.h"

namespace fettle {

/// Where predictions go, and in what form.
struct PredictionOutput {
  enum class Format { jsonl, csv, parquet, xlsx };

  /// By the ending of `path`, which is empty for standard output. Throws if it cannot be written or is the input.
  static PredictionOutput to(const fs::path& path, const fs::path& input);

  fs::path path;
  Format format = Format::jsonl;
  bool keeps_columns = false;
  bool guards_formulas = true;
  std::function<void(std::string_view lines)> print = {};  ///< For standard output.
};

/// Some rows of a part, with their predictions.
struct AnsweredRows {
  const TablePart& part;
  const Source& source;
  size_t first;
  const std::vector<Prediction>& predictions;
};

class PredictionSink {
 public:
  virtual ~PredictionSink() = default;

  /// If it throws, none of these rows is written.
  virtual void write(const AnsweredRows& rows) = 0;
  /// Makes a whole file of the rows so far, and gives notes about it.
  virtual Findings finish() = 0;
  /// See `TableWriter`.
  virtual bool is_readable_unfinished() const = 0;
};

std::unique_ptr<PredictionSink> make_line_sink(const PredictionOutput& output);
/// `kept` are the input's columns, and empty unless the output keeps them.
std::unique_ptr<PredictionSink> make_table_sink(const PredictionOutput& output, const Answerer& answerer,
                                                const Source& first, std::vector<TypedColumn> kept);

/// The names for `added` beside the columns `kept`, which keep their own. `found` gains a note of any that changes.
std::vector<std::string> names_beside(std::vector<std::string> kept, const std::vector<std::string>& added,
                                      Findings& found);

}  // namespace fettle
