// BERT and its kin.

#include "core/engine/architectures/backbone.h"
#include "core/engine/layers/dropout.h"
#include "core/engine/layers/feed_forward.h"
#include "core/engine/layers/norm.h"
#include "core/engine/layers/relative_bias.h"
#include "core/engine/layers/rotary.h"
#include "core/engine/layers/self_attention.h"

namespace fettle::engine {
namespace {

class Encoder final : public Backbone {
 public:
  using Backbone::Backbone;

  Activations embeddings() override {
    Tensor x = embed(batch_.ids, weights_[word_embeddings].weight, spec_.padding_id);  // [tokens, width]
    if (weights_.has(type_embeddings)) x = x.add(embed(batch_.types, weights_[type_embeddings].weight, -1));
    if (weights_.has(position_embeddings)) {
      x = x.add(embed(batch_.positions, weights_[position_embeddings].weight,
                      spec_.positions_follow_padding ? spec_.padding_id : -1));
    }
    x = dropped(context_, norm(x, embedding_norm), spec_.dropout.embeddings, &batch_.tokens);
    if (weights_.has(embedding_projection)) x = project(context_, x, weights_[embedding_projection]);
    return {x, weights_.has(relative_table) ? norm(use(weights_[relative_table].weight), relative_norm) : Tensor()};
  }

  Activations layer(const Activations& input) override {
    // Where the head reads the first token alone, the last layer computes queries and feed-forward for it alone.
    const bool first_only =
        is_last_layer() && pass_.head.reads() == HeadReads::first_token && pass_.kernels != Kernels::reference;
    const PackedRows& rows = first_only ? batch_.cls_rows : batch_.tokens;
    Tensor x = input.hidden;  // [tokens, hidden]
    const Tensor attended = attention(norm_before(x, attention_norm), input.relative, first_only);
    if (first_only) x = x.index_select(0, batch_.cls_indices);
    x = add(residual_branch(context_, attended, weights_[attention_out], spec_.dropout.attention_out, rows, x),
            attention_norm);

    Tensor wide =
        expand(context_, norm_before(x, feed_forward_norm), weights_[up], spec_.intermediate_size, spec_.activation);
    wide = dropped(context_, wide, spec_.dropout.intermediate, &rows);  // [rows, intermediate]
    x = add(residual_branch(context_, wide, weights_[down], spec_.dropout.feed_forward_out, rows, x),
            feed_forward_norm);
    return {x, input.relative};
  }

  Tensor norm(const Tensor& x, Part part) const override {
    return layer_norm(context_, x, weights_, part, spec_.norm_epsilon);
  }

 private:
  using enum Part;

  Tensor attention(const Tensor& x, const Tensor& relative, bool first_only) {
    const AttentionMask local{own_layer().window, weights_.has(global_qkv) && pass_.head.has_global_token()};
    if (!local.global_first) return attend_with(weights_[qkv], x, relative, local, first_only);
    // Longformer's first token sees every other, through projections of its own.
    Tensor global = attend_with(weights_[global_qkv], x, relative, {}, true);
    if (first_only) return global;
    return attend_with(weights_[qkv], x, relative, local, false).index_copy(0, batch_.cls_indices, global);
  }

  Tensor attend_with(const Module& module, const Tensor& x, const Tensor& relative, AttentionMask mask,
                     bool first_only) {
    SelfAttention layer{spec_.heads, spec_.head_dim(), mask, spec_.dropout.attention, first_only};
    layer.add_positions = [&](AttentionInputs& inputs) {
      Attention& call = inputs.call;
      if (spec_.relative == RelativePositions::rotary) {
        // At position 0 the angle is 0.
        if (!first_only) inputs.q = rotate(inputs.q, batch_.positions, own_layer().rotary_base);
        inputs.k = rotate(inputs.k, batch_.positions, own_layer().rotary_base);
      } else if (spec_.relative == RelativePositions::bucket_bias) {
        call.bias = bucket_bias(relative, spec_.relative_reach, *call.keys);
      } else if (spec_.relative == RelativePositions::disentangled) {
        call.scale /= std::sqrt(3);  // Three scores are summed.
        const auto project_table = [&](const Tensor& rows, int64_t which) {
          return layer.split_heads(project(context_, rows, module.rows(which * spec_.hidden, spec_.hidden)))[0];
        };
        call.bias = disentangled_bias(dropped(context_, relative, spec_.dropout.relative, nullptr),
                                      spec_.relative_reach, *call.keys, call.scale, project_table);
      }
    };
    return layer(context_, batch_, x, module);
  }

  /// Joins a branch to the stream, with the norm where that comes after it.
  Tensor add(const Branch& branch, Part norm_part) const {
    if (spec_.norm_first) return join(branch, pass_.kernels);
    return join_and_norm(branch, norm_of(context_, weights_[norm_part], spec_.norm_epsilon), pass_.kernels);
  }

  Tensor norm_before(const Tensor& x, Part part) const { return spec_.norm_first ? norm(x, part) : x; }
};

}  // namespace

std::unique_ptr<Backbone> make_encoder(const Pass& pass, const BlockWeights& weights, LayerContext& context) {
  return std::make_unique<Encoder>(pass, weights, context);
}

}  // namespace fettle::engine
