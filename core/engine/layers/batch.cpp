#include "core/engine/layers/batch.h"

#include <algorithm>
#include <numeric>
#include "core/base/random.h"
#include "core/engine/device.h"
#include "core/examples/masks.h"

namespace fettle::engine {
namespace {

std::vector<int64_t> lengths_of_continuations(std::span<const Continuation> continuations) {
  std::vector<int64_t> lengths;
  for (const Continuation& continuation : continuations) lengths.push_back(std::ssize(continuation.ids));
  return lengths;
}

/// One of an example's sequences.
struct PlannedSequence {
  PlannedExample example;
  SequenceSpan span;
};

std::vector<PlannedSequence> sequences_in(const TokenTable& table, const MicroBatch& entries) {
  std::vector<PlannedSequence> all;
  for (const PlannedExample& example : entries) {
    for (const SequenceSpan& span : table.sequences(example.row)) all.push_back({example, span});
  }
  return all;
}

}  // namespace

Batch::Batch(const TokenTable& table, const MicroBatch& entries, const BackboneSpec& spec, at::Device device)
    : Batch(exact_shape(lengths_of(table, entries)), device, false) {
  fill(table, entries, spec);
  if (has_masks(table)) mask_tokens(table, entries);
  if (!spec.is_decoder()) return;
  find_decoder_rows(table, entries, spec.padding_id);
  find_distinct_tokens(table, entries);
}

Batch::Batch(std::span<const Continuation> continuations, const BackboneSpec& decoder, at::Device device)
    : Batch(exact_shape(lengths_of_continuations(continuations)), device, false) {
  TokenRows rows;
  MicroBatch entries;
  std::vector<int64_t> own_positions;
  for (const auto& [own_ids, first] : continuations) {
    TORCH_CHECK(!own_ids.empty() && first + std::ssize(own_ids) <= decoder.max_length(), "A text outgrew the model");
    entries.push_back({rows.ids.rows(), rows.ids.rows(), 0});
    rows.add(own_ids, std::vector<uint8_t>(own_ids.size()), false);
    for (int64_t i = 0; i < std::ssize(own_ids); ++i) own_positions.push_back(first + i);
  }
  const TokenTable table(std::move(rows).finish());
  fill(table, entries, decoder);
  find_decoder_rows(table, entries, -1);
  overwrite(positions, own_positions);
}

Batch::Batch(const BatchShape& shape, at::Device device, bool is_reused)
    : shape_(shape),
      indices_(zeros({4 * shape.tokens + 2 * shape.sequences}, device, at::kLong)),
      words_(zeros({shape.tokens + 3 * shape.sequences + 2}, device, at::kInt)) {
  const auto [count, sequences, longest] = shape;
  const auto indices = indices_.split_with_sizes({count, count, count, count, sequences, sequences});
  ids = indices[0];
  positions = indices[1];
  types = indices[2];
  sequence_ids = indices[3];
  cls_indices = indices[4];
  lengths = indices[5];

  const auto words = words_.split_with_sizes({count, sequences, sequences + 1, sequences + 1});
  tokens.dropout_keys = words[0];
  cls_rows.dropout_keys = words[1];
  tokens.sequences.device_offsets = words[2];
  cls_rows.sequences.device_offsets = words[3];
  tokens.sequences.longest = longest;
  cls_rows.sequences.longest = 1;
  tokens.sequences.is_reused = cls_rows.sequences.is_reused = is_reused;
  tokens.sequences.offsets.resize(sequences + 1);
  cls_rows.sequences.offsets.resize(sequences + 1);
  std::iota(cls_rows.sequences.offsets.begin(), cls_rows.sequences.offsets.end(), 0);
}

void Batch::fill(const TokenTable& table, const MicroBatch& entries, const BackboneSpec& spec) {
  key = entries.at(0).key;
  rotary_tables_.clear();
  const std::vector<int64_t> sizes = with_fillers(lengths_of(table, entries), shape_);
  const std::vector<PlannedSequence> real = sequences_in(table, entries);
  const int64_t count = shape_.tokens;
  std::vector<int32_t>& offsets = tokens.sequences.offsets;
  std::vector<int64_t> indices(4 * count);
  std::vector<int32_t> words(count + shape_.sequences);
  for (int64_t sequence = 0, at = 0; sequence < shape_.sequences; ++sequence) {
    const auto& [example, span] = real[sequence < std::ssize(real) ? sequence : 0];
    const auto [place, row, example_key] = example;
    int64_t counted = 0;
    for (int64_t done = 0; done < sizes[sequence]; ++done, ++at) {
      const int64_t i = done % span.length;
      const int64_t id = table.ids(row)[span.start + i];
      const int64_t type = table.types(row)[span.start + i];
      // Checked here, on the host, so that it can never become a device-side assert.
      TORCH_CHECK(id >= 0 && id < spec.vocabulary && i < spec.max_length(), "Token ", i, " of row ", row,
                  " does not fit the model");
      // RoBERTa's count passes over padding tokens, even those that stand in a text.
      if (i == 0) counted = spec.padding_id;
      const int64_t after_padding = id == spec.padding_id ? spec.padding_id : ++counted;
      indices[at] = id;
      indices[count + at] = spec.positions_follow_padding ? after_padding : i;
      indices[2 * count + at] = type < spec.token_types ? type : 0;
      indices[3 * count + at] = sequence;
      words[at] = static_cast<int32_t>(mix(example_key, span.start + i));
    }
    words[count + sequence] = static_cast<int32_t>(mix(example_key, span.start));
    offsets[sequence + 1] = static_cast<int32_t>(at);
  }
  indices.insert(indices.end(), offsets.begin(), offsets.end() - 1);
  indices.insert(indices.end(), sizes.begin(), sizes.end());
  words.insert(words.end(), offsets.begin(), offsets.end());
  words.insert(words.end(), cls_rows.sequences.offsets.begin(), cls_rows.sequences.offsets.end());
  overwrite(indices_, indices);
  overwrite(words_, words);
}

void Batch::find_decoder_rows(const TokenTable& table, const MicroBatch& entries, int64_t padding_id) {
  std::vector<int64_t> lasts;
  std::vector<int64_t> before;
  std::vector<int64_t> targets;
  std::vector<int64_t> owners;
  const std::vector<PlannedSequence> real = sequences_in(table, entries);
  for (int64_t sequence = 0; sequence < std::ssize(real); ++sequence) {
    const auto& [example, span] = real[sequence];
    const int64_t start = tokens.sequences.offsets[sequence];
    const std::span<const int32_t> own = table.ids(example.row).subspan(span.start, span.length);
    int64_t end = std::ssize(own);
    while (end > 1 && own[end - 1] == padding_id) --end;
    lasts.push_back(start + end - 1);
    for (int64_t i = 1; i < std::ssize(own); ++i) {
      if (!table.is_trained(example.row, span.start + i)) continue;
      before.push_back(start + i - 1);
      targets.push_back(own[i]);
      owners.push_back(sequence);
    }
  }
  if (before.empty()) before.push_back(0);

  std::vector<int64_t> all;
  std::vector<int64_t> sizes;
  for (const auto* part : {&lasts, &before, &targets, &owners}) {
    all.insert(all.end(), part->begin(), part->end());
    sizes.push_back(std::ssize(*part));
  }
  const auto parts = upload(all, ids.device()).split_with_sizes(sizes);
  const auto selected = [&](const Tensor& indices) {
    return SelectedRows{indices, {{}, tokens.dropout_keys.index_select(0, indices)}};
  };
  last = selected(parts[0]);
  trained = {selected(parts[1]), parts[2], parts[3]};
}

void Batch::find_distinct_tokens(const TokenTable& table, const MicroBatch& entries) {
  std::vector<std::span<const int32_t>> texts;
  for (const auto& [example, span] : sequences_in(table, entries))
    texts.push_back(table.ids(example.row).subspan(span.start, span.length));
  // In sorted order, a sequence has no more in common with any earlier one than with the one just before it.
  std::vector<size_t> order(texts.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [&](size_t a, size_t b) { return std::ranges::lexicographical_compare(texts[a], texts[b]); });

  const std::vector<int32_t>& offsets = tokens.sequences.offsets;
  std::vector<int64_t> of_tokens(shape_.tokens);
  std::vector<int64_t> kept;
  for (size_t place = 0; place < order.size(); ++place) {
    const size_t own = order[place];
    int64_t alike = 0;
    if (place > 0) {
      const size_t before = order[place - 1];
      alike = std::ranges::mismatch(texts[own], texts[before]).in1 - texts[own].begin();
      std::copy_n(of_tokens.begin() + offsets[before], alike, of_tokens.begin() + offsets[own]);
    }
    for (int64_t token = offsets[own] + alike; token < offsets[own + 1]; ++token) {
      of_tokens[token] = std::ssize(kept);
      kept.push_back(token);
    }
  }
  constexpr int64_t one_in = 40;  // The copies around attention cost about as much as that share of the tokens.
  if ((shape_.tokens - std::ssize(kept)) * one_in < shape_.tokens) return;
  const Tensor indices = upload(kept, ids.device());
  distinct = {{indices, {{}, tokens.dropout_keys.index_select(0, indices)}}, upload(of_tokens, ids.device())};
}

void Batch::mask_tokens(const TokenTable& table, const MicroBatch& entries) {
  std::vector<int64_t> fields;  // [masks, 4]
  for (int64_t sequence = 0; sequence < std::ssize(entries); ++sequence) {
    const int64_t row = entries[sequence].row;
    for (const auto& [position, shown] : draw_masks(table, row, entries[sequence].key))
      fields.insert(fields.end(),
                    {tokens.sequences.offsets[sequence] + position, shown, table.ids(row)[position], sequence});
  }
  if (fields.empty()) {
    trained = {{ids.new_zeros({1}), {}}, ids.new_zeros({0}), ids.new_zeros({0})};
    return;
  }
  const Tensor masks = upload(fields, ids.device()).view({-1, 4}).t().contiguous();
  ids.index_copy_(0, masks[0], masks[1]);
  trained = {{masks[0], {}}, masks[2], masks[3]};
}

RotaryTable Batch::rotary(const RotarySpec& spec) const {
  if (spec.frequencies.empty()) return {};
  for (const auto& [known, table] : rotary_tables_) {
    if (known == spec) return table;
  }
  const Tensor frequencies = upload(spec.frequencies, positions.device());
  return rotary_tables_.emplace_back(spec, rotary_table(positions, frequencies, spec.amplitude)).second;
}

}  // namespace fettle::engine
