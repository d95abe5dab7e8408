#include "core/convert/onnx/attention.h"

#include <cmath>

#include "core/models/relative_buckets.h"

namespace fettle::to_onnx {
namespace {

/// Added to the score of a key that is not to be seen. It is finite, so that a query in the padding gives no NaN.
constexpr double unseen = -1e30;

}  // namespace

Attention::Attention(Builder& builder, const BackboneSpec& spec, const Value& mask, Value relative, bool global_token)
    : b_(builder),
      spec_(spec),
      relative_(std::move(relative)),
      global_token_(global_token && spec.has(Part::global_qkv)),
      length_(b_.gather(b_.op("Shape", {mask}), b_.integer(1))),
      places_(b_.range(length_)),
      padding_bias_(b_.mul(b_.sub(b_.real(1), mask), b_.real(unseen))),
      bias_(b_.unsqueeze(padding_bias_, {1, 2})) {
  if (spec.relative == RelativePositions::bucket_bias)
    bias_ = b_.add(bias_, b_.gather(b_.transpose(relative_, {1, 0}), relative_rows(mpnet_bucket), 1));
  if (spec.relative == RelativePositions::disentangled) {
    const Value rows = relative_rows(deberta_row);
    first_row_ = b_.op("ReduceMin", {rows}, {{"keepdims", int64_t{0}}});
    end_row_ = b_.add(b_.op("ReduceMax", {rows}, {{"keepdims", int64_t{0}}}), b_.integer(1));
    const Value batch = b_.slice(b_.op("Shape", {mask}), 0, 0, 1);
    rows_ = b_.op("Expand", {b_.sub(rows, first_row_), b_.concat({batch, b_.integers({spec.heads, 1, 1})}, 0)});
    rows_by_key_ = b_.transpose(rows_, {0, 1, 3, 2});
  }
}

Value Attention::operator()(const Value& x, Modules& modules, const LayerSpec& layer) {
  Heads heads = heads_of(x, modules, Part::qkv);
  if (spec_.relative == RelativePositions::rotary)
    heads = {rotate(heads.q, layer.rotary_base), rotate(heads.k, layer.rotary_base), heads.v};
  Value attended;
  if (spec_.relative == RelativePositions::disentangled)
    attended = weigh(disentangled_scores(heads, modules), bias_, heads.v);
  else
    attended = layer.window < 0 ? attend_to_all(heads) : attend_in_window(heads, layer.window);
  if (global_token_) {
    // Longformer's first token sees every other, through projections of its own.
    const auto global = [&](const Value& rows, size_t which) {
      return split_heads(modules.project_one(rows, Part::global_qkv, which));
    };
    const Value first = attend_to_all({global(b_.slice(x, 1, 0, 1), 0), global(x, 1), global(x, 2)});
    attended = b_.concat({first, b_.slice(attended, 2, 1, INT64_MAX)}, 2);
  }
  return b_.reshape(b_.transpose(attended, {0, 2, 1, 3}), {0, 0, spec_.query_width()});
}

Value Attention::split_heads(const Value& x) {
  return b_.transpose(b_.reshape(x, {0, 0, spec_.heads, spec_.head_dim()}), {0, 2, 1, 3});
}

Attention::Heads Attention::heads_of(const Value& x, Modules& modules, Part part) {
  const std::vector<Value> parts = modules.project(x, part, 3);
  return {split_heads(parts[0]), split_heads(parts[1]), split_heads(parts[2])};
}

Value Attention::weigh(const Value& scores, const Value& bias, const Value& v) {
  const int summed_scores = spec_.relative == RelativePositions::disentangled ? 3 : 1;
  const Value scaled = b_.mul(scores, b_.real(1 / std::sqrt(summed_scores * spec_.head_dim())));
  return b_.matmul(b_.op("Softmax", {b_.add(scaled, bias)}, {{"axis", int64_t{-1}}}), v);
}

Value Attention::attend_to_all(const Heads& heads) {
  return weigh(b_.matmul(heads.q, b_.transpose(heads.k, {0, 1, 3, 2})), bias_, heads.v);
}

Value Attention::attend_in_window(const Heads& heads, int64_t window) {
  const Tiles& tiles = tiles_for(window);
  const Value q = b_.gather(heads.q, tiles.queries, 2);  // [batch, heads, tiles, tile, head_dim]
  const Value k = b_.gather(heads.k, tiles.keys, 2);     // [batch, heads, tiles, span, head_dim]
  const Value attended =
      weigh(b_.matmul(q, b_.transpose(k, {0, 1, 2, 4, 3})), tiles.bias, b_.gather(heads.v, tiles.keys, 2));
  return b_.slice(b_.reshape(attended, {0, 0, -1, spec_.head_dim()}), 2, b_.integer(0), length_);
}

const Attention::Tiles& Attention::tiles_for(int64_t window) {
  if (tiles_.contains(window)) return tiles_.at(window);
  const auto at_most = [&](const Value& x, const Value& limit) { return b_.op("Min", {x, limit}); };
  const int64_t usual_tile = std::max<int64_t>(window, 1);
  const Value tile = at_most(b_.integer(usual_tile), length_);
  const Value span = at_most(b_.integer(usual_tile + 2 * window), length_);
  const Value starts = b_.unsqueeze(b_.op("Range", {b_.integer(0), length_, tile}), {1});  // [tiles, 1]
  // The last tile is filled up with the last query, and the spans at the ends are moved inside the text.
  const Value queries = at_most(b_.add(starts, b_.range(tile)), b_.sub(length_, b_.integer(1)));
  const Value first_key =
      at_most(b_.op("Max", {b_.sub(starts, b_.integer(window)), b_.integer(0)}), b_.sub(length_, span));
  Value keys = b_.add(first_key, b_.range(span));
  const Value query_column = b_.unsqueeze(queries, {2});
  const Value distances = b_.op("Abs", {b_.sub(query_column, b_.unsqueeze(keys, {1}))});
  Value seen = b_.op("LessOrEqual", {distances, b_.integer(window)});  // [tiles, tile, span]
  if (global_token_) {
    // The first token is one more key, for the queries that do not have it in their window.
    keys = b_.concat({b_.mul(starts, b_.integer(0)), keys}, 1);
    seen = b_.concat({b_.op("Greater", {query_column, b_.integer(window)}), seen}, 2);
  }
  const Value padding = b_.unsqueeze(b_.gather(padding_bias_, keys, 1), {1, 3});
  return tiles_[window] = {queries, keys, b_.op("Where", {seen, padding, b_.real(unseen)})};
}

Value Attention::rotate(const Value& x, double base) {
  const int64_t half = spec_.head_dim() / 2;
  if (!turns_.contains(base)) {
    std::vector<float> frequencies;
    for (int64_t i = 0; i < half; ++i)
      frequencies.push_back(1 / std::pow(static_cast<float>(base), static_cast<float>(i) / static_cast<float>(half)));
    const Value angles = b_.mul(b_.unsqueeze(b_.cast(places_, onnx_file::Type::float32), {1}),
                                b_.constant(onnx_file::Type::float32, {half}, bytes_of(frequencies)));
    turns_[base] = {b_.op("Cos", {angles}), b_.op("Sin", {angles})};  // [tokens, head_dim / 2]
  }
  const auto& [cos, sin] = turns_.at(base);
  const std::vector<Value> halves = b_.split(x, 2);
  return b_.concat(
      {b_.sub(b_.mul(halves[0], cos), b_.mul(halves[1], sin)), b_.add(b_.mul(halves[1], cos), b_.mul(halves[0], sin))},
      -1);
}

Value Attention::relative_rows(int64_t (*row_of)(int64_t, int64_t, int64_t)) {
  // A table, since a runtime's logarithm could put a distance on the edge into another bucket.
  const int64_t farthest = std::max(spec_.positions, spec_.relative_reach + 1);
  Integers rows;
  for (int64_t distance = -farthest; distance <= farthest; ++distance)
    rows.push_back(row_of(distance, spec_.relative_buckets, spec_.relative_reach));
  const Value shifted = b_.add(b_.sub(b_.unsqueeze(places_, {1}), places_), b_.integer(farthest));
  return b_.gather(b_.integers(rows), b_.op("Clip", {shifted, b_.integer(0), b_.integer(2 * farthest)}));
}

Value Attention::disentangled_scores(const Heads& heads, Modules& modules) {
  const auto against = [&](const Value& content, size_t projection, const Value& rows) {
    const Value projected = modules.project_one(relative_, Part::qkv, projection);  // [rows, hidden]
    const Value positions = b_.transpose(b_.reshape(projected, {0, spec_.heads, spec_.head_dim()}), {1, 2, 0});
    const Value by_row = b_.matmul(content, b_.slice(positions, 2, first_row_, end_row_));
    return b_.op("GatherElements", {by_row, rows}, {{"axis", int64_t{3}}});
  };
  const Value by_content = b_.matmul(heads.q, b_.transpose(heads.k, {0, 1, 3, 2}));
  return b_.add(b_.add(by_content, against(heads.q, 1, rows_)),
                b_.transpose(against(heads.k, 0, rows_by_key_), {0, 1, 3, 2}));
}

}  // namespace fettle::to_onnx
