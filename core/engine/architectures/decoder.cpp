// Llama, its kin, and GPT-2.

#include <algorithm>
#include <array>

#include "core/engine/architectures/backbone.h"
#include "core/engine/layers/dropout.h"
#include "core/engine/layers/feed_forward.h"
#include "core/engine/layers/norm.h"
#include "core/engine/layers/stream_rows.h"

namespace fettle::engine {
namespace {

/// Dropout gives alike tokens different values, and a cache wants each sequence's own keys.
bool may_share_tokens(const Pass& pass) {
  const auto& rates = pass.spec.dropout;
  const auto drops = [&](const std::optional<double>& rate) { return pass.training && rate.value_or(0) > 0; };
  return pass.kernels != Kernels::reference && !pass.attention_step &&
         std::ranges::none_of(
             std::array{rates.embeddings, rates.attention, rates.attention_out, rates.feed_forward_out}, drops);
}

class Decoder final : public Backbone {
 public:
  using Backbone::Backbone;

  Activations embeddings() override {
    const Tensor ids = take_rows(batch_.ids, stream_.tokens());
    // [rows, hidden]
    Tensor x = embed(ids, weights_[word_embeddings].weight, spec_.trains_padding ? -1 : spec_.padding_id);
    if (spec_.embedding_scale != 1) x = x.mul(spec_.embedding_scale);
    if (weights_.has(position_embeddings))
      x = x.add(embed(take_rows(batch_.positions, stream_.tokens()), weights_[position_embeddings].weight, -1));
    return {dropped(context_, x, spec_.dropout.embeddings, &stream_.rows()), {}};
  }

  Activations layer(const Activations& input) override {
    const NormedStream first = add_and_norm(input.hidden, {}, attention_norm);  // [rows, hidden]
    const Tensor attended = attention(first);                                   // [tokens, heads × head_dim]
    const auto for_all_rows = [&] { return after_attention(attended, stream_.tokens(), first.sum, stream_.rows()); };
    if (!is_last_layer()) return {for_all_rows(), {}};
    if (pass_.head.reads() == HeadReads::every_token) return {stream_.for_every_token(for_all_rows()), {}};

    // From here on no token needs another, so the rows that the head does not read are left out.
    const SelectedRows& read = pass_.head.reads() == HeadReads::last_token ? batch_.last : batch_.trained.before;
    if (pass_.kernels == Kernels::reference) return {for_all_rows().index_select(0, read.indices), {}};
    return {after_attention(attended, read.indices, stream_.for_tokens(first.sum, read.indices), read.rows), {}};
  }

  Tensor norm(const Tensor& x, Part part) const override {
    if (spec_.rms_norm && weights_.has(part)) return rms_norm(x, rms_of(part), pass_.kernels);
    return layer_norm(context_, x, weights_, part, spec_.norm_epsilon);
  }

 private:
  using enum Part;

  Tensor attention(const NormedStream& x) {
    const HeadSplit split{spec_.heads,        spec_.key_value_heads,
                          spec_.head_dim(),   batch_.rotary(own_layer().rotary),
                          rms_of(query_norm), rms_of(key_norm)};
    const Tensor projected = project(context_, x.normed, weights_[qkv], remade(x, attention_norm));
    const auto [q, k, v] = split_into_heads(stream_.for_every_token(projected), split, pass_.kernels);
    const Sequences* sequences = &batch_.tokens.sequences;
    const Attention call{sequences,
                         sequences,
                         spec_.attention_scale,
                         {.window = own_layer().window, .causal = true},
                         context_.next_dropout(spec_.dropout.attention, &batch_.tokens)};
    if (pass_.attention_step) return pass_.attention_step(context_.block - 1, {q, k, v, call}).flatten(1);
    return attend(q, k, v, call, pass_.kernels).flatten(1);
  }

  /// Goes on with those tokens of `attended`, or with all. `stream` has only their rows.
  Tensor after_attention(const Tensor& attended, const Tensor& tokens, const Tensor& stream, const PackedRows& rows) {
    // Attention keeps its output anyway.
    const auto taken_again = [all = attended.detach(), tokens] { return take_rows(all, tokens); };
    Tensor branch = project(context_, take_rows(attended, tokens), weights_[attention_out], taken_again);
    branch = dropped(context_, norm(branch, attention_out_norm), spec_.dropout.attention_out, &rows);  // [rows, hidden]
    const NormedStream second = add_and_norm(branch, stream, feed_forward_norm);
    branch = norm(feed_forward(second), feed_forward_out_norm);
    return join({branch, {}, context_.next_dropout(spec_.dropout.feed_forward_out, &rows), second.sum}, pass_.kernels);
  }

  Tensor feed_forward(const NormedStream& x) const {
    if (spec_.gated) {
      const Tensor stacked = project(context_, x.normed, weights_[up], remade(x, feed_forward_norm));
      return gate_and_project(context_, stacked, spec_.activation, weights_[down]);
    }
    return project(context_, expand(context_, x.normed, weights_[up], spec_.intermediate_size, spec_.activation),
                   weights_[down]);
  }

  /// RMSNorm keeps its input, and costs less to run again than its output costs to keep.
  RemakeInput remade(const NormedStream& x, Part part) const {
    if (!spec_.rms_norm) return {};
    return [sum = x.sum.detach(), rms = rms_of(part), kernels = pass_.kernels] { return rms_norm(sum, rms, kernels); };
  }

  /// `residual` may be undefined.
  NormedStream add_and_norm(const Tensor& x, const Tensor& residual, Part part) const {
    if (spec_.rms_norm) return add_and_rms_norm(x, residual, rms_of(part), pass_.kernels);
    const Tensor sum = residual.defined() ? x.add(residual) : x;
    return {sum, norm(sum, part)};
  }

  RmsNorm rms_of(Part part) const {
    return weights_.has(part) ? RmsNorm{weights_[part].weight, spec_.norm_epsilon, spec_.norm_adds_one} : RmsNorm{};
  }

  const StreamRows stream_{batch_, may_share_tokens(pass_)};
};

}  // namespace

std::unique_ptr<Backbone> make_decoder(const Pass& pass, const BlockWeights& weights, LayerContext& context) {
  return std::make_unique<Decoder>(pass, weights, context);
}

}  // namespace fettle::engine
