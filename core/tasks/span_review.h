#pragma once

#include "core/metrics/confusion_counts.h"
#include "core/tasks/run_results.h"

namespace fettle {

/// A given entity that the model did not find exactly, or a predicted one that touches no given one.
struct SpanMistake {
  enum class Kind { missed, spurious, wrong_type, wrong_boundary };

  struct Entity {
    int32_t start;  ///< In code points.
    int32_t end;
    size_t type;
  };

  static constexpr std::array kinds = {Kind::missed, Kind::spurious, Kind::wrong_type, Kind::wrong_boundary};
  /// As the summary's `mistakes` has it.
  static const char* key_of(Kind kind) {
    return std::array{"missed", "spurious", "wrong_type", "wrong_boundary"}.at(static_cast<size_t>(kind));
  }
  /// Marked for translation.
  static const char* label_of(Kind kind) {
    return std::array{TR("Missed"), TR("Spurious"), TR("Wrong type"), TR("Wrong boundary")}.at(
        static_cast<size_t>(kind));
  }

  /// The given one if there is one.
  const Entity& main() const { return given ? *given : predicted.at(0); }

  Kind kind;
  size_t row;
  std::optional<Entity> given;
  std::vector<Entity> predicted;  ///< Several where the model has cut the given one up.
};

/// A mistake with the words around it.
struct MistakeInText {
  std::string text;
  SpanMistake mistake;  ///< Its offsets count within `text`.
  std::string given;    ///< The entity's words and its type; empty for none.
  std::string predicted;
  size_t main_begin = 0;  ///< The bytes of `SpanMistake::main`.
  size_t main_end = 0;
};

struct SpanReview {
  std::vector<std::string> types;
  std::vector<ConfusionCounts> counts;  ///< By type.
  std::vector<SpanMistake> mistakes;    ///< In the order of the rows.
};

/// Its answers are spans of the text.
class HasSpans {
 public:
  virtual ~HasSpans() = default;

  virtual SpanReview review_spans(const RunResults& results) const = 0;
};

/// With up to `before` and `after` code points around it. `text` is its row's.
MistakeInText quote_mistake(const SpanMistake& mistake, std::string_view text, const std::vector<std::string>& types,
                            int32_t before, int32_t after);

}  // namespace fettle
