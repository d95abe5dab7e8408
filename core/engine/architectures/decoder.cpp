// Llama, its kin, and GPT-2.

#include "core/engine/architectures/backbone.h"
#include "core/engine/layers/dropout.h"
#include "core/engine/layers/feed_forward.h"
#include "core/engine/layers/norm.h"

namespace fettle::engine {
namespace {

class Decoder final : public Backbone {
 public:
  using Backbone::Backbone;

  Activations embeddings() override {
    // [tokens, hidden]
    Tensor x = embed(batch_.ids, weights_[word_embeddings].weight, spec_.trains_padding ? -1 : spec_.padding_id);
    if (spec_.embedding_scale != 1) x = x.mul(spec_.embedding_scale);
    if (weights_.has(position_embeddings)) x = x.add(embed(batch_.positions, weights_[position_embeddings].weight, -1));
    return {dropped(context_, x, spec_.dropout.embeddings, &batch_.tokens), {}};
  }

  Activations layer(const Activations& input) override {
    const auto [stream, normed] = add_and_norm(input.hidden, {}, attention_norm);  // [tokens, hidden]
    const Tensor attended = attention(normed);                                     // [tokens, heads × head_dim]
    if (!is_last_layer() || pass_.head.reads() == HeadReads::every_token)
      return {after_attention(attended, stream, batch_.tokens), {}};

    // From here on no token needs another, so the rows that the head does not read are left out.
    const SelectedRows& read = pass_.head.reads() == HeadReads::last_token ? batch_.last : batch_.trained.before;
    const auto select = [&](const Tensor& x) { return x.index_select(0, read.indices); };
    if (pass_.kernels == Kernels::reference) return {select(after_attention(attended, stream, batch_.tokens)), {}};
    return {after_attention(select(attended), select(stream), read.rows), {}};
  }

  Tensor norm(const Tensor& x, Part part) const override {
    if (spec_.rms_norm && weights_.has(part)) return rms_norm(x, rms_of(part), pass_.kernels);
    return layer_norm(context_, x, weights_, part, spec_.norm_epsilon);
  }

 private:
  using enum Part;

  Tensor attention(const Tensor& x) {
    const HeadSplit split{spec_.heads,        spec_.key_value_heads,
                          spec_.head_dim(),   batch_.rotary(own_layer().rotary),
                          rms_of(query_norm), rms_of(key_norm)};
    const auto [q, k, v] = split_into_heads(project(context_, x, weights_[qkv]), split, pass_.kernels);
    const Sequences* sequences = &batch_.tokens.sequences;
    const Attention call{sequences,
                         sequences,
                         spec_.attention_scale,
                         {.window = own_layer().window, .causal = true},
                         context_.next_dropout(spec_.dropout.attention, &batch_.tokens)};
    if (pass_.attention_step) return pass_.attention_step(context_.block - 1, {q, k, v, call}).flatten(1);
    return attend(q, k, v, call, pass_.kernels).flatten(1);
  }

  Tensor after_attention(const Tensor& attended, const Tensor& stream, const PackedRows& rows) {
    Tensor branch = norm(project(context_, attended, weights_[attention_out]), attention_out_norm);  // [rows, hidden]
    branch = dropped(context_, branch, spec_.dropout.attention_out, &rows);
    const auto [sum, normed] = add_and_norm(branch, stream, feed_forward_norm);
    branch = norm(feed_forward(normed), feed_forward_out_norm);
    return join({branch, {}, context_.next_dropout(spec_.dropout.feed_forward_out, &rows), sum}, pass_.kernels);
  }

  Tensor feed_forward(const Tensor& x) const {
    if (spec_.gated)
      return gate_and_project(context_, project(context_, x, weights_[up]), spec_.activation, weights_[down]);
    return project(context_, expand(context_, x, weights_[up], spec_.intermediate_size, spec_.activation),
                   weights_[down]);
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
};

}  // namespace

std::unique_ptr<Backbone> make_decoder(const Pass& pass, const BlockWeights& weights, LayerContext& context) {
  return std::make_unique<Decoder>(pass, weights, context);
}

}  // namespace fettle::engine
