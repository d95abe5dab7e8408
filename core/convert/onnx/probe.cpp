#include "core/convert/onnx/probe.h"

#include <cmath>
#include <numeric>

#include "core/examples/masks.h"
#include "core/predict/findings.h"
#include "core/tasks/token_abilities.h"

namespace fettle::to_onnx {
namespace {

/// Keeps the check of long texts to about a minute on a processor.
constexpr size_t usual_tokens = 32768;

/// Evenly, so that texts of every length stay.
void thin_out(std::vector<Encoding>& rows) {
  size_t tokens = 0;
  for (const Encoding& row : rows) tokens += row.ids.size();
  if (tokens <= usual_tokens) return;
  const size_t count = std::max<size_t>(rows.size() * usual_tokens / tokens, 1);
  std::vector<Encoding> fewer;
  for (size_t i = 1; i <= count; ++i) fewer.push_back(std::move(rows[i * rows.size() / count - 1]));
  rows = std::move(fewer);
}

/// Only the first `vocabulary` have tokens.
std::vector<float> guesses_from(std::span<const float> logits, int64_t vocabulary) {
  const float largest = std::ranges::max(logits);
  double sum = 0;
  for (const float logit : logits) sum += std::exp(logit - largest);
  std::vector<float> guesses(MaskGuesses::width, NAN);
  if (!std::isfinite(sum)) return guesses;
  std::vector<int32_t> ids(vocabulary);
  std::iota(ids.begin(), ids.end(), 0);
  const int64_t count = std::min(MaskGuesses::count, vocabulary);
  std::partial_sort(ids.begin(), ids.begin() + count, ids.end(),
                    [&](int32_t a, int32_t b) { return logits[a] > logits[b]; });
  for (int64_t i = 0; i < count; ++i) {
    guesses[2 * i] = static_cast<float>(ids[i]);
    guesses[2 * i + 1] = static_cast<float>(std::exp(logits[ids[i]] - largest) / sum);
  }
  return guesses;
}

}  // namespace

Probe::Probe(const ConversionWork& work, const Head& head)
    : outputs_(head.outputs), temperature_(head.temperature), vocabulary_(work.model().tokenizer.size()) {
  const Tokenizer& tokenizer = work.model().tokenizer;
  for (const CheckRow& row : work.rows.rows) {
    TextPair texts{row.text, {}};
    if (row.pair && head.outputs != Outputs::vector) texts.pair = *row.pair;
    rows_.push_back(encode_row(tokenizer, texts, work.predictor.truncation()));
    work.checking(0, 0);
  }
  std::ranges::stable_sort(rows_, {}, [](const Encoding& row) { return row.ids.size(); });
  if (!work.rows.number_given) thin_out(rows_);
  if (outputs_ != Outputs::vocabulary) return;
  mask_token_ = tokenizer.id_for("mask_token").value_or(-1);
  if (mask_token_ < 0)
    fail(findings::model_not_trained(
        {{"path", work.model().folder.path.string()}, {"reason", TR("its tokenizer has no mask token")}}));
  for (size_t row = 0; row < rows_.size(); ++row) rows_[row].ids.at(kept(row).first) = mask_token_;
}

std::pair<int64_t, int64_t> Probe::kept(size_t row) const {
  const int64_t length = std::ssize(rows_[row].ids);
  return {outputs_ == Outputs::vocabulary ? length / 2 : 0, outputs_ == Outputs::tags ? length : 1};
}

Ragged<float> Probe::outputs_of(Predictor& predictor) const {
  if (const auto* fills = ability<FillsMasks>(predictor.task()))
    predictor.start_worker(fills->guessing_objective(mask_token_, vocabulary_));
  TokenRows tokens;
  for (const Encoding& row : rows_) tokens.add(row.ids, row.types, row.truncated);
  const Ragged<float> outputs = predictor.outputs_of_part(std::move(tokens).finish(), 0, rows_.size());
  Ragged<float> vectors;
  for (size_t row = 0; row < rows_.size(); ++row) {
    const std::span<const float> all = outputs[static_cast<int64_t>(row)];
    const bool by_token = outputs_ == Outputs::tags || outputs_ == Outputs::vocabulary;
    const size_t width = all.size() / (by_token ? rows_[row].ids.size() : 1);
    const auto [first, count] = kept(row);
    for (int64_t i = first; i < first + count; ++i) vectors.add(all.subspan(i * width, width));
  }
  return vectors;
}

Ragged<float> Probe::outputs_in(std::span<const float> values) const {
  size_t count = 0;
  for (size_t row = 0; row < rows_.size(); ++row) count += kept(row).second;
  const size_t width = values.size() / count;
  Ragged<float> vectors;
  for (size_t i = 0; i < count; ++i) {
    const std::span<const float> own = values.subspan(i * width, width);
    outputs_ == Outputs::vocabulary ? vectors.add(guesses_from(own, vocabulary_)) : vectors.add(own);
  }
  for (float& value : vectors.values) value *= static_cast<float>(temperature_);  // Fettle's logits have none.
  return vectors;
}

}  // namespace fettle::to_onnx
