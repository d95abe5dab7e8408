#pragma once

#include "core/data/dialogue.h"
#include "core/predict/predictor.h"

namespace fettle {

struct CheckRow {
  std::string text;  ///< For a dialogue, its prompt as people read it.
  std::optional<std::string> pair = {};
  /// Only for a model that generates, and then always. It may end in an answer, which `PromptEncoder` leaves out.
  Dialogue dialogue = {};
};

/// The rows on which a converted model is compared with the original. There is at least one.
struct CheckRows {
  std::string source;  ///< "validation", "file" or "built-in".
  std::vector<CheckRow> rows;
  bool number_given = false;  ///< By the user. Otherwise a format may leave some out to save time.
};

/// At most `most` rows, the same ones each time: of `file` if it is given, else the validation rows of the run that
/// `model_or_run` names, else a few texts of Fettle's own.
CheckRows choose_check_rows(Predictor& predictor, const fs::path& model_or_run, const fs::path& file, size_t most,
                            Findings& found);

}  // namespace fettle
