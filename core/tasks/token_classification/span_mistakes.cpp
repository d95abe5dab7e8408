// The four kinds of mistakes.

#include "core/tasks/token_classification/tagger.h"

namespace fettle::token_classification {

std::vector<SpanMistake> mistakes_between(const Spans& given, const Spans& predicted, size_t row) {
  using enum SpanMistake::Kind;
  const auto entity = [](const Span& span) {
    return SpanMistake::Entity{span.start, span.end, static_cast<size_t>(span.type)};
  };
  std::vector<SpanMistake> mistakes;
  size_t next = 0;     // The first predicted span that may touch a later given one.
  size_t touched = 0;  // Those before it touch a given one, or have been reported.
  const auto pass_those_before = [&](int32_t place) {
    for (; next < predicted.size() && predicted[next].end <= place; ++next) {
      if (next >= touched) mistakes.push_back({spurious, row, std::nullopt, {entity(predicted[next])}});
    }
  };
  for (const Span& right : given) {
    pass_those_before(right.start);
    SpanMistake mistake{missed, row, entity(right), {}};
    for (touched = next; touched < predicted.size() && predicted[touched].start < right.end; ++touched) {
      const Span& said = predicted[touched];
      mistake.kind = said.start == right.start && said.end == right.end ? wrong_type : wrong_boundary;
      mistake.predicted.push_back(entity(said));
    }
    if (mistake.kind != wrong_type || predicted[next].type != right.type) mistakes.push_back(std::move(mistake));
  }
  pass_those_before(INT32_MAX);
  return mistakes;
}

SpanReview Tagger::review_spans(const RunResults& results) const {
  SpanReview review{labels(), {}, {}};
  EntityScorer scored;
  for (size_t row = 0; row < results.rows(); ++row) {
    const Spans given = spans_in(results.given(row), review.types);
    const Spans predicted = spans_in(results.predicted(row), review.types);
    scored.add_row(given, predicted);
    for (SpanMistake& mistake : mistakes_between(given, predicted, row)) review.mistakes.push_back(std::move(mistake));
  }
  for (size_t type = 0; type < review.types.size(); ++type) review.counts.push_back(scored.counts_of(type));
  return review;
}

}  // namespace fettle::token_classification
