#include "core/engine/distributed/flat_parameters.h"

#include <ATen/ops/empty.h>

#include "core/engine/device.h"
#include "core/engine/kernels/nf4.h"
#include "core/engine/kernels/simd/available.h"

namespace fettle::engine {

FlatParameters::FlatParameters(BlockParameters parameters, const Placement& placement, at::ScalarType type,
                               ProcessGroup& group, bool on_host)
    : parameters_(std::move(parameters)), type_(parameters_.at(0).quantized ? at::kFloat : type), group_(group) {
  flat_.trainable = parameters_.at(0).trainable;
  flat_.is_nf4 = parameters_.at(0).quantized;
  keeps_values_ = on_host || placement.zero_stage < ZeroStage::zero3;
  keeps_gradients_ = placement.zero_stage < ZeroStage::zero2;
  split_ = trainable() ? placement.zero_stage != ZeroStage::none : !keeps_values_;

  for (const ParameterSpec& parameter : parameters_) offsets_.push_back(std::exchange(size_, size_ + parameter.size()));
  // Each worker's part of each bucket is whole vectors, and whole blocks of nf4.
  const int64_t unit = simd::block * (flat_.is_nf4 ? nf4::block_values : 1) * group.size();
  size_ = (size_ + unit - 1) / unit * unit;
  if (keeps_values_) flat_.values = lasting_zeros(stored(size_), on_host ? at::kCPU : group.device(), type_);
  if (keeps_gradients_ && trainable()) flat_.grads = lasting_zeros(size_, group.device());

  const int64_t bucket_size = bucket_elements / unit * unit;
  for (int64_t begin = 0; begin < size_; begin += bucket_size) {
    Bucket& bucket = buckets_.emplace_back(Bucket{begin, std::min(bucket_size, size_ - begin), {}});
    bucket.own = make_shard(bucket, placement.offload_optimizer);
  }
}

Shard FlatParameters::make_shard(const Bucket& bucket, bool offload) const {
  const int64_t size = stored(own_size(bucket));
  const at::Device device = group_.device();
  const at::Device optimizer_device = offload ? at::Device(at::kCPU) : device;
  Shard own;
  own.values = keeps_values_ ? own_part(slice(flat_.values, bucket)) : lasting_zeros(size, device, type_);
  own.master = own.values;
  if (!trainable()) return own;
  if (type_ != at::kFloat || offload) own.master = lasting_zeros(size, optimizer_device);
  own.grad = keeps_gradients_ ? own_part(slice(flat_.grads, bucket)) : lasting_zeros(size, device);
  own.first_moment = lasting_zeros(size, optimizer_device);
  own.second_moment = lasting_zeros(size, optimizer_device);
  return own;
}

void FlatParameters::add_to(BlockWeights& weights) const {
  for (size_t i = 0; i < parameters_.size(); ++i) weights.add(parameters_[i], flat_, offsets_[i]);
}

std::vector<Segment> FlatParameters::segments(int64_t begin, int64_t size) const {
  std::vector<Segment> found;
  for (size_t i = 0; i < parameters_.size(); ++i) {
    const int64_t from = std::max(begin, offsets_[i]);
    const int64_t to = std::min(begin + size, offsets_[i] + parameters_[i].size());
    if (from < to) found.push_back({&parameters_[i], from - offsets_[i], from - begin, to - from});
  }
  return found;
}

std::vector<Segment> FlatParameters::own_segments(const Bucket& bucket) const {
  const int64_t size = own_size(bucket);
  return segments(bucket.begin + (split_ ? group_.rank() * size : 0), size);
}

void FlatParameters::load(Tensor Shard::*what, const ParameterSource& source) {
  for (const Bucket& bucket : buckets_) {
    for (const Segment& segment : own_segments(bucket)) {
      const Tensor part = source(*segment.parameter).flatten().narrow(0, segment.in_parameter, segment.size);
      const Tensor place = (bucket.own.*what).narrow(0, stored(segment.in_slice), stored(segment.size));
      place.copy_(flat_.is_nf4 ? quantize_nf4(part) : part);
    }
    if (what == &Shard::master && !bucket.own.master.is_same(bucket.own.values))
      bucket.own.values.copy_(bucket.own.master);
    group_.heartbeat().tick("loading");
  }
}

Tensor FlatParameters::gather(const Tensor& own) {
  if (!split_) return own;
  Tensor whole = at::empty({group_.size() * own.size(0)}, at::device(group_.device()).dtype(own.dtype()));
  own_part(whole).copy_(own);
  group_.all_gather(whole)();
  return whole;
}

void FlatParameters::collect(Tensor Shard::*what, const std::function<void(const Segment&, const float*)>& receive) {
  const int64_t parts = split_ ? group_.size() : 1;
  for (const Bucket& bucket : buckets_) {
    const Tensor& own = bucket.own.*what;
    for (int64_t begin = 0; begin < own.size(0); begin += transfer_elements / parts) {
      const int64_t size = std::min(transfer_elements / parts, own.size(0) - begin);
      const Tensor gathered = gather(own.narrow(0, begin, size));  // [parts × size]
      group_.heartbeat().tick("saving");
      if (group_.rank() != 0) continue;
      const Tensor host = gathered.cpu();
      for (int64_t part = 0; part < parts; ++part) {
        for (const Segment& segment : segments(bucket.begin + part * own.size(0) + begin, size))
          receive(segment, host.const_data_ptr<float>() + part * size + segment.in_slice);
      }
    }
  }
}

void FlatParameters::fetch() {
  if (flat_.values.defined()) return;
  flat_.values = at::empty({stored(size_)}, at::device(group_.device()).dtype(type_));
  for (const Bucket& bucket : buckets_) {
    own_part(slice(flat_.values, bucket)).copy_(bucket.own.values);
    pending_.push_back(group_.all_gather(slice(flat_.values, bucket)));
  }
}

void FlatParameters::release() {
  if (!keeps_values_) flat_.values.reset();
}

void FlatParameters::publish() {
  if (!split_ || !keeps_values_) return;
  for (const Bucket& bucket : buckets_) pending_.push_back(group_.all_gather(slice(flat_.values, bucket)));
}

RowGradients& FlatParameters::keep_first_gradient_by_rows() {
  flat_.first_gradient = std::make_unique<RowGradients>(parameters_[0].shape[0], parameters_[0].shape[1]);
  return *flat_.first_gradient;
}

void FlatParameters::open_gradients() {
  if (trainable() && !flat_.grads.defined()) flat_.grads = zeros({size_}, group_.device());
}

void FlatParameters::reduce_gradients(bool last_micro_batch) {
  if (!trainable() || (keeps_gradients_ && !last_micro_batch)) return;
  for (const Bucket& bucket : buckets_) {
    const Tensor grads = slice(flat_.grads, bucket);
    pending_.push_back(split_ ? group_.reduce_scatter(grads) : group_.all_reduce(grads));
    if (!keeps_gradients_) pending_.emplace_back([sum = own_part(grads), &bucket] { bucket.own.grad.add_(sum); });
  }
  if (!keeps_gradients_) flat_.grads.reset();  // The pending work holds the memory until `await`.
}

void FlatParameters::clear_others_gradients() {
  if (keeps_gradients_ && split_ && group_.size() > 1) flat_.grads.zero_();
}

void FlatParameters::discard_gradients() {
  flat_.grads.zero_();
  if (flat_.first_gradient) flat_.first_gradient->clear();
}

void FlatParameters::await() {
  for (const Pending& finish : std::exchange(pending_, {})) finish();
}

}  // namespace fettle::engine
