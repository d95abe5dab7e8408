// How a tagger's rows become examples.

#include <algorithm>

#include "core/base/text.h"
#include "core/data/token_cache.h"
#include "core/examples/pieces.h"
#include "core/plan/job.h"
#include "core/tasks/token_classification/entity_columns.h"
#include "core/tasks/token_classification/model_findings.h"
#include "core/tasks/token_classification/read_spans.h"
#include "core/tasks/token_classification/span_columns.h"
#include "core/tasks/token_classification/tagger.h"
#include "core/tasks/token_classification/text_windows.h"

namespace fettle::token_classification {
namespace {

std::vector<Word> words_of_row(const ExampleStore& windows, const RowWindows& row) {
  std::vector<Word> words;
  for (int64_t window = row.first; window < row.end; ++window)
    std::ranges::copy(words_of(windows[window]), std::back_inserter(words));
  return words;
}

/// What the windows of one source's rows say.
struct WindowedSource {
  void add(const Dataset& dataset, RowRef ref, const ExampleStore& windows, const RowWindows& own) {
    const size_t row = dataset.row(ref);
    if (own.end - own.first > 1) {
      long_rows.push_back(row);
      long_windows += own.end - own.first;
    }
    const std::vector<Word> words = words_of_row(windows, own);
    for (const Span& span : spans_of(dataset.target(ref))) {
      ++entities;
      if (std::ranges::binary_search(words, span.start, {}, &Word::start) &&
          std::ranges::binary_search(words, span.end, {}, &Word::end))
        continue;
      ++unreachable;
      if (!unreachable_by_row.contains(row))
        unreachable_by_row[row] = excerpt(CodePoints(dataset.text(ref)).between(span.start, span.end));
    }
  }

  void report(const Table& table, Findings& found) {
    std::ranges::sort(long_rows);
    if (!long_rows.empty())
      found.push_back(table.finding(findings::texts_in_windows, long_rows, {{"windows", long_windows}})
                          .about(options::max_length.key));
    if (unreachable == 0) return;
    std::vector<size_t> rows;
    for (const auto& entry : unreachable_by_row) rows.push_back(entry.first);
    const Json args = {{"entities", unreachable}, {"all", entities}, {"example", unreachable_by_row.begin()->second}};
    found.push_back(table.finding(findings::entities_within_words, rows, args).about(options::model_name.key));
    if (50 * unreachable > entities) found.back().severity = Severity::warning;
  }

  std::vector<size_t> long_rows;
  int64_t long_windows = 0;
  int64_t entities = 0;
  int64_t unreachable = 0;
  std::map<size_t, std::string> unreachable_by_row;  ///< The first of each.
};

}  // namespace

size_t Tagger::choose_text_column(const Table& table, const Config& request, Findings& found) const {
  return choose_column_to_tag(table, request, found);
}

std::optional<Table> Tagger::texts_of_words(const Table& table, size_t column) const {
  return joined_words(table, column);
}

ExampleStore Tagger::cut_into_windows(const std::vector<std::string_view>& texts, const Tokenizer& tokenizer,
                                      int64_t max_length, const OnProgress& on_progress) const {
  std::vector<TextToTag> plain;
  for (const std::string_view text : texts) plain.push_back({text});
  return windows_of_texts(plain, tokenizer, max_length, on_progress);
}

fs::path Tagger::tokenize(const Dataset& dataset, const Tokenizer& tokenizer, const Truncation& truncation,
                          const OnProgress& on_progress) const {
  Digest key = token_cache_key(tokenizer, truncation);
  key.add_field("windows 2");
  std::vector<bool> has_own_words;
  for (const Source& source : dataset.sources)
    has_own_words.push_back(has_tagged_words(source) && (source.prompts || !column_of_word_lists(source.table)));
  std::vector<TextToTag> texts;
  for (const RowRef ref : dataset.used_rows()) {
    texts.push_back({dataset.text(ref), has_own_words[ref.source]});
    key.add_field(texts.back().text).add(texts.back().has_own_words ? "1" : "0");
  }
  return cached_tokens(key, [&] { return windows_of_texts(texts, tokenizer, truncation.max_length, on_progress); });
}

ExampleStore Tagger::window_targets(const ExampleStore& windows, const ExampleStore& rows) const {
  const TokenTable tokens(windows);
  Ragged<int32_t> all_spans;
  Ragged<int32_t> all_words;
  Ragged<int32_t> all_tags;
  std::vector<int32_t> row_of;
  for (int32_t row = 0; const RowWindows& own : windows_by_row(windows)) {
    const Spans spans = spans_of(rows[row]);
    const std::vector<int32_t> tags = tags_.tags_for(spans, words_of_row(windows, own));
    auto next_tag = tags.begin();
    auto next_span = spans.begin();
    for (int64_t window = own.first; window < own.end; ++window) {
      const std::vector<Word> words = words_of(windows[window]);
      std::vector<int32_t> by_token(tokens.length(window), no_tag);
      for (const Word& word : words) by_token[word.token] = *next_tag++;
      all_tags.add(by_token);
      add_words(all_words, words);
      // Each span goes with one window, so that memory follows the text's length.
      const int32_t reach = words.empty() ? 0 : words.back().end;
      const auto later = std::find_if(next_span, spans.end(),
                                      [&](const Span& span) { return window + 1 < own.end && span.start >= reach; });
      add_spans(all_spans, {std::exchange(next_span, later), later});
      row_of.push_back(row);
    }
    ++row;
  }
  ExampleStore targets = span_targets(std::move(all_spans));
  targets.add(words_array, std::move(all_words));
  targets.add(tags_array, std::move(all_tags));
  targets.add(piece_rows_array, Ragged<int32_t>::of_width(std::move(row_of), 1));
  return targets;
}

Ragged<float> Tagger::join_windows(const ExampleStore& windows, const Ragged<float>& outputs) const {
  return join_words(windows, outputs, tags_.size());
}

void Tagger::add_examples(Job& job, const Dataset& dataset, const fs::path& tokens) const {
  split_examples(job, dataset, rows_of_examples(tokens));
  job.targets = window_targets(ExampleStore::load(tokens), dataset.targets(dataset.used_rows()));
}

Findings Tagger::review_tokens(const Dataset& dataset, const fs::path& tokens, const Tokenizer& /*tokenizer*/,
                               const BackboneSpec& /*backbone*/, int64_t /*max_length*/) const {
  const ExampleStore windows = ExampleStore::load(tokens);
  const std::vector<RowRef> used = dataset.used_rows();
  std::vector<WindowedSource> sources(dataset.sources.size());
  for (size_t place = 0; const RowWindows& own : windows_by_row(windows)) {
    const RowRef ref = used.at(place++);
    sources[ref.source].add(dataset, ref, windows, own);
  }
  Findings found;
  for (size_t source = 0; source < sources.size(); ++source)
    sources[source].report(dataset.sources[source].table, found);
  return found;
}

}  // namespace fettle::token_classification
