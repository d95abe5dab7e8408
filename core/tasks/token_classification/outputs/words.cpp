#include "core/tasks/token_classification/outputs/words.h"

#include <algorithm>
#include <cmath>

#include "core/base/findings.h"
#include "core/examples/pieces.h"
#include "core/metrics/log_sum_exp.h"

namespace fettle::token_classification {

void add_words(Ragged<int32_t>& windows, std::span<const Word> words) {
  for (const Word& word : words)
    windows.values.insert(windows.values.end(), {word.token, word.tokens, word.start, word.end});
  windows.end_row();
}

std::vector<Word> words_of(Example window) {
  const std::span<const int32_t> values = window.store.array<int32_t>(words_array)[window.row];
  std::vector<Word> words;
  for (size_t i = 0; i + 3 < values.size(); i += 4)
    words.push_back({values[i], values[i + 1], values[i + 2], values[i + 3]});
  return words;
}

std::vector<Word> WordLogits::words() const {
  std::vector<Word> all;
  for (size_t word = 0; word < size(); ++word) all.push_back({0, 0, start(word), end(word)});
  return all;
}

std::vector<double> WordLogits::probabilities(size_t word) const {
  const double total = log_sum_exp(logits(word));
  std::vector<double> all;
  for (const float logit : logits(word)) all.push_back(std::exp(logit - total));
  return all;
}

double WordLogits::log_probability(size_t word, size_t tag) const {
  return logits(word)[tag] - log_sum_exp(logits(word));
}

size_t WordLogits::best_tag(size_t word) const {
  const std::span<const float> own = logits(word);
  return std::ranges::max_element(own) - own.begin();
}

std::vector<RowWindows> windows_by_row(const ExampleStore& windows, int64_t first) {
  std::vector<RowWindows> all;
  if (first >= windows.size()) return all;
  const std::span<const int32_t> rows = windows.array<int32_t>(piece_rows_array).values;
  for (int64_t window = first; window < windows.size(); ++window) {
    if (window == first || rows[window] != rows[window - 1]) all.push_back({window, window});
    ++all.back().end;
  }
  return all;
}

Ragged<float> join_words(const ExampleStore& windows, const Ragged<float>& logits, size_t tags) {
  const auto refuse = [] { fail(findings::tensors_damaged({{"detail", TR("it is not a table of examples")}})); };
  const int64_t first = windows.size() - logits.rows();
  if (first < 0) refuse();
  Ragged<float> rows;
  for (const RowWindows& row : windows_by_row(windows, first)) {
    for (int64_t window = row.first; window < row.end; ++window) {
      const std::span<const float> own = logits[window - first];
      for (const Word& word : words_of(windows[window])) {
        if ((word.token + 1) * tags > own.size()) refuse();
        rows.values.insert(rows.values.end(), {std::bit_cast<float>(word.start), std::bit_cast<float>(word.end)});
        std::ranges::copy(own.subspan(word.token * tags, tags), std::back_inserter(rows.values));
      }
    }
    rows.end_row();
  }
  return rows;
}

}  // namespace fettle::token_classification
