#pragma once

#include "core/base/json.h"
#include "core/examples/example_store.h"

namespace fettle::token_classification {

/// One entity. Its offsets count the code points of the text as given, carriage returns too.
struct Span {
  int32_t start;
  int32_t end;   ///< Just past it.
  int32_t type;  ///< Its place among the task's labels.

  auto operator<=>(const Span&) const = default;  // NOLINT(modernize-use-nullptr): its 0 is the compiler's own.
};

/// A row's spans are in order, lie inside its text, do not overlap and have no space at either end.
using Spans = std::vector<Span>;

/// The targets' one array, of `int32_t`: each span's start, end and type in turn.
inline constexpr const char* spans_array = "spans";

void add_spans(Ragged<int32_t>& rows, const Spans& spans);
ExampleStore span_targets(Ragged<int32_t> rows);
Spans spans_of(Example target);

/// An answer is a list of objects with `start`, `end` and `label`.
Json answer_of(const Spans& spans, const std::vector<std::string>& types);
/// Adds the types that `types` lacks to it. What is no span is passed over.
Spans spans_in(const Json& answer, std::vector<std::string>& types);
/// The same answer in order, with nothing but each span's `start`, `end`, `label` and the `text` that it covers.
Json with_quotes(const Json& answer, std::string_view text);

/// Converts between the code points of one text and its bytes. The text must outlive it.
class CodePoints {
 public:
  explicit CodePoints(std::string_view text);

  int32_t size() const { return starts_.empty() ? static_cast<int32_t>(text_.size()) : last_point(); }
  /// A place outside the text gives its nearer end.
  size_t byte_of(int64_t point) const;
  /// How many start before that byte.
  int32_t point_of(size_t byte) const;
  std::string_view between(int64_t start, int64_t end) const;

 private:
  int32_t last_point() const { return static_cast<int32_t>(starts_.size()) - 1; }

  std::string_view text_;
  std::vector<uint32_t> starts_;  ///< And the text's end. Empty for ASCII.
};

}  // namespace fettle::token_classification
