#pragma once

#include "core/engine/distributed/process_group.h"
#include "core/engine/layers/block_weights.h"
#include "core/models/nf4.h"
#include "core/plan/placement.h"

namespace fettle::engine {

/// What a worker owns of one bucket of a flat buffer. Tensors are views of each other wherever they can be.
struct Shard {
  Tensor values;  ///< On the device, in the type of the computation or in nf4.
  Tensor master;  ///< In fp32, beside the moments.
  Tensor grad;    ///< On the device, in fp32, summed over the workers.
  Tensor first_moment;
  Tensor second_moment;
};

/// A slice of a flat buffer that is communicated in one collective and split evenly between the workers.
struct Bucket {
  int64_t begin;
  int64_t size;
  Shard own;
};

/// Where a parameter overlaps a slice of its buffer.
struct Segment {
  const ParameterSpec* parameter;
  int64_t in_parameter;
  int64_t in_slice;
  int64_t size;
};

/// Gives a parameter's whole value on the host, in any floating-point type.
using ParameterSource = std::function<Tensor(const ParameterSpec&)>;

/// The trainable, or the frozen, parameters of one block in one flat buffer. Every ZeRO stage is this one
/// mechanism; the ZeRO stage says only which of the whole buffers a worker keeps between uses.
class FlatParameters {
 public:
  /// Frozen parameters have values alone. Quantized ones are held in nf4, whatever `type` is. Those `on_host` stay in
  /// main memory, whole.
  FlatParameters(BlockParameters parameters, const Placement& placement, at::ScalarType type, ProcessGroup& group,
                 bool on_host = false);
  FlatParameters(const FlatParameters&) = delete;
  FlatParameters& operator=(const FlatParameters&) = delete;

  bool trainable() const { return flat_.trainable; }
  const BlockParameters& parameters() const { return parameters_; }
  const std::vector<Bucket>& buckets() const { return buckets_; }
  /// See `FlatTensors::is_narrow`.
  void mark_narrow() { flat_.is_narrow = true; }
  void add_to(BlockWeights& weights) const;
  /// The parameters in this worker's shard of a bucket.
  std::vector<Segment> own_segments(const Bucket& bucket) const;

  /// Fills one of the shards' tensors, reading only this worker's parts of `source`.
  void load(Tensor Shard::*what, const ParameterSource& source);
  /// Hands rank 0 one of the shards' tensors in full, a piece at a time and in no order, as fp32 on the host.
  void collect(Tensor Shard::*what, const std::function<void(const Segment&, const float*)>& receive);

  /// Starts making the whole values available. `await` finishes that, and `release` frees them again.
  void fetch();
  void release();
  /// Starts sending this worker's changed values to the others.
  void publish();

  void open_gradients();
  /// Starts summing the gradients over the workers. Whole gradients that are kept wait for the last micro-batch.
  void reduce_gradients(bool last_micro_batch);
  /// The optimizer clears this worker's own shards.
  void clear_others_gradients();
  /// Of what this worker has summed so far, where whole gradients are kept.
  Tensor local_gradient_norm() const { return flat_.grads.norm(); }
  void discard_gradients();
  /// For an embedding table on a lone worker.
  RowGradients& keep_first_gradient_by_rows();

  /// Finishes whatever was started.
  void await();

 private:
  std::vector<Segment> segments(int64_t begin, int64_t size) const;
  Tensor slice(const Tensor& whole, const Bucket& bucket) const {
    return whole.narrow(0, stored(bucket.begin), stored(bucket.size));
  }
  /// Sizes and offsets count the parameters' values. This is how many elements of a buffer hold so many.
  int64_t stored(int64_t values) const { return flat_.is_nf4 ? nf4::words_of(values) : values; }
  int64_t own_size(const Bucket& bucket) const { return split_ ? bucket.size / group_.size() : bucket.size; }
  Tensor own_part(const Tensor& slice) const { return split_ ? group_.own_part(slice) : slice; }
  Shard make_shard(const Bucket& bucket, bool offload) const;
  /// The same piece of every worker's shard, side by side.
  Tensor gather(const Tensor& own);

  BlockParameters parameters_;
  std::vector<int64_t> offsets_;
  int64_t size_ = 0;
  at::ScalarType type_;
  ProcessGroup& group_;
  bool split_;
  bool keeps_values_;
  bool keeps_gradients_;
  FlatTensors flat_;
  std::vector<Bucket> buckets_;
  std::vector<Pending> pending_;
};

}  // namespace fettle::engine
