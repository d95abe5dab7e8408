#pragma once

#include <optional>
#include <vector>

#include "core/base/json.h"

namespace fettle {

/// A span as a labelling tool wrote it. What its offsets count is not known yet.
struct WrittenSpan {
  int64_t start = 0;
  int64_t end = 0;
  std::string type = {};                  ///< Empty if it has none.
  std::optional<std::string> quote = {};  ///< The text that the tool says it covers.
};

/// The spans in a list, or in the `entities` of an object. Null has none. Nothing if there is anything else.
std::optional<std::vector<WrittenSpan>> written_spans(const Json& value);
/// Whether a list starts with a span that has a type.
bool lists_spans(const Json& value);

}  // namespace fettle
