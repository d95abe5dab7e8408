#pragma once

#include "core/convert/check_rows.h"
#include "core/predict/predictor.h"

namespace fettle {

/// What a format works with while it writes and checks one model.
struct ConversionWork {
  const LoadedModel& model() const { return predictor.model(); }
  /// Each may throw, which cancels the conversion. Call them at least every second.
  void writing(const std::string& file, uint64_t bytes_done, uint64_t bytes) const;
  void checking(uint64_t rows_done, uint64_t all_rows) const;

  Predictor& predictor;  ///< The model as Fettle runs it. Its worker has not started.
  const CheckRows& rows;
  fs::path folder;   ///< Empty at first. It gets its name after the check, so no file may refer to its path.
  fs::path scratch;  ///< An empty folder on the same disk, for what the check needs. It is always removed.
  Findings& found;   ///< For warnings and notes.
};

/// How a converted model's answers compare with Fettle's.
struct CheckResult {
  std::string runtime;  ///< What ran the converted model: "onnxruntime", "llama.cpp" or "fettle".
  std::string runtime_version = {};
  int64_t rows = 0;
  double agreement = 0;                           ///< The share of the answers that are the same, from 0 to 1.
  std::string unit;                               ///< What counts as one answer: "rows", "tokens" or "vectors".
  std::optional<double> largest_difference = {};  ///< Between two scores.
  bool passed = false;                            ///< By the format's own limits.
  std::string shortfall = {};                     ///< If not: which limit was missed, and by how much.
  Json details = Json::object();                  ///< The format's own figures.

  FETTLE_FIELDS(runtime, runtime_version, rows, agreement, unit, largest_difference, passed, shortfall, details)
};

/// A kind of file that another program runs. `registry.cpp` lists them.
class Format {
 public:
  virtual ~Format() = default;

  /// As `--to` takes it.
  virtual std::string name() const = 0;
  /// An error that names what the format cannot hold of this model; nothing if it can hold it. It reads no weights.
  virtual std::optional<Finding> refusal(const LoadedModel& model, const Task& task) const = 0;
  /// Of the files that `write` makes, roughly.
  virtual uint64_t expected_bytes(const LoadedModel& model, const Task& task) const = 0;
  /// How many rows `check` gets, unless the user asks for another number.
  virtual size_t usual_rows() const = 0;

  virtual void write(const ConversionWork& work) const = 0;
  /// Judges the written files, and never what `write` has kept in memory.
  virtual CheckResult check(const ConversionWork& work) const = 0;
};

/// In the order in which they are offered.
const std::vector<std::shared_ptr<const Format>>& conversion_formats();

}  // namespace fettle
