#include "core/engine/optim/adamw.h"

#include <ATen/ops/_foreach_norm.h>
#include <ATen/ops/stack.h>

#include "core/engine/device.h"
#include "core/engine/kernels/launch.h"

namespace fettle::engine {
namespace {

ParamSlice slice_of(const Shard& shard, const Segment& segment) {
  const Tensor values = shard.values.is_same(shard.master) ? Tensor() : shard.values;
  return ParamSlice{segment.parameter->decays(), shard.master,        shard.grad,
                    shard.first_moment,          shard.second_moment, values}
      .part(segment.in_slice, segment.size);
}

/// Sums in a fixed order, so that the result does not depend on the number of threads.
double simd_squared_norm(std::span<const float> values) {
  constexpr int64_t length = 16384;
  std::vector<double> sums((values.size() + length - 1) / length);
  at::parallel_for(0, std::ssize(sums), 1, [&](int64_t begin, int64_t end) {
    for (int64_t i = begin; i < end; ++i) {
      if constexpr (simd::available)
        sums[i] = simd::sum_of_squares(&values[i * length], std::min(length, std::ssize(values) - i * length));
    }
  });
  return std::accumulate(sums.begin(), sums.end(), 0.0);
}

}  // namespace

Adamw::Adamw(ShardedModel& model, const AdamwSettings& settings, Kernels kernels)
    : model_(model), settings_(settings), kernels_(kernels) {
  for (const auto [block, buffer] : model.trained()) {
    const Shard& first = buffer->buckets()[0].own;
    // Collectives and a tied head need the table's gradient dense, and a GPU reads it in a moment.
    if (block == 0 && model.group.size() == 1 && !model.ties_embeddings() && suits_simd(first.values, kernels) &&
        first.values.is_same(first.master))
      table_gradient_ = &buffer->keep_first_gradient_by_rows();
    const auto by_rows = [&](const Segment& segment) {
      return table_gradient_ != nullptr && segment.parameter->part == Part::word_embeddings;
    };

    std::vector<ParamSlice>& slices = slices_.emplace_back();
    for (const Bucket& bucket : buffer->buckets()) {
      std::vector<Segment> merged;
      for (const Segment& segment : buffer->own_segments(bucket)) {
        if (by_rows(segment)) {
          table_.emplace_back(slice_of(bucket.own, segment), segment.in_parameter);
        } else if (!merged.empty() && merged.back().parameter->decays() == segment.parameter->decays()) {
          merged.back().size += segment.size;
        } else {
          merged.push_back(segment);
        }
      }
      for (const Segment& segment : merged) slices.push_back(slice_of(bucket.own, segment));
    }
    if (!slices.empty()) runs_ahead_ = applies_on_device(slices[0], kernels);
  }
  if (model.placement.offload_optimizer) offload_.emplace(slices_, model.group.device(), model.type, kernels);
}

Tensor Adamw::squared_norm() const {
  Tensor total = zeros({}, model_.group.device(), at::kDouble);
  if (model_.placement.zero_stage == ZeroStage::none && model_.group.rank() != 0) return total;  // Rank 0 has it all.
  std::vector<Tensor> grads;
  for (const auto& trained : model_.trained()) {
    for (const Bucket& bucket : trained.buffer->buckets()) grads.push_back(bucket.own.grad);
  }
  if (suits_simd(grads[0], kernels_)) {
    double sum = table_gradient_ != nullptr ? simd_squared_norm(table_gradient_->values()) : 0;
    for (const std::vector<ParamSlice>& slices : slices_) {
      for (const ParamSlice& slice : slices)
        sum += simd_squared_norm({floats(slice.grads), static_cast<size_t>(slice.grads.size(0))});
    }
    return total.fill_(sum);
  }
  if (grads[0].is_cuda()) return at::stack(at::_foreach_norm(grads, 2)).to(at::kDouble).square().sum();
  // A CPU sums floats in one float accumulator, which loses digits over millions of terms.
  for (const Tensor& grad : grads) {
    for (const Tensor& piece : grad.split(transfer_elements)) total.add_(piece.to(at::kDouble).square_().sum());
  }
  return total;
}

void Adamw::step(int64_t number, double rate, const Tensor& factor) {
  // The host reads it once: each reading waits for all that is queued, and so for the copies that should overlap.
  const Tensor readable_factor = runs_ahead_ ? factor : factor.cpu();
  for (size_t i = 0; i < slices_.size(); ++i) {
    const auto [block, buffer] = model_.trained()[i];
    model_.group.heartbeat().tick("updating");
    const Update update{number, rate * std::pow(settings_.layer_decay, model_.block_count() - 1 - block),
                        settings_.weight_decay, readable_factor};
    if (block == 0 && table_gradient_ != nullptr) {
      for (TableSlice& slice : table_) slice.apply(update, *table_gradient_);
      table_gradient_->clear();
    }
    if (offload_) {
      offload_->apply_to(i, update);
    } else {
      apply(update, slices_[i], kernels_);
    }
    buffer->clear_others_gradients();
    buffer->publish();
  }
}

}  // namespace fettle::engine
