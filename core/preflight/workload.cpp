#include "core/preflight/workload.h"

#include <numeric>

#include "core/plan/flash_heads.h"

namespace fettle {

Workload Workload::of(const Job& job, const BackboneSpec& backbone, const BlockParameters& head,
                      const TokenTable& tokens) {
  Workload workload;
  workload.spec = backbone;
  workload.tuning = job.spec.tuning();
  for (const BlockParameters& block : list_parameters(backbone, workload.tuning, head)) {
    ParameterCount& count = workload.blocks.emplace_back();
    for (const ParameterSpec& parameter : block)
      count = count + ParameterCount{parameter.size(), parameter.trainable ? parameter.size() : 0};
  }
  if (borrows_embeddings(backbone, head)) workload.borrowed = workload.blocks[0];
  workload.batch_size = std::min(job.spec.training.batch_size, std::ssize(job.train));
  for (const int64_t row : job.train) {
    const auto length = static_cast<double>(tokens.length(row));
    workload.longest = std::max(workload.longest, tokens.length(row));
    workload.mean_length += length / static_cast<double>(job.train.size());
    for (const SequenceSpan& sequence : tokens.sequences(row))
      workload.mean_square_length +=
          static_cast<double>(sequence.length * sequence.length) / static_cast<double>(job.train.size());
  }
  if (predicts_tokens(head)) {
    for (const int64_t row : job.train) workload.predicted_share += static_cast<double>(tokens.trained_count(row));
    workload.predicted_share /= workload.mean_length * static_cast<double>(job.train.size());
  }
  return workload;
}

ParameterCount Workload::parameters() const { return std::accumulate(blocks.begin(), blocks.end(), ParameterCount()); }

bool Workload::has_position_bias() const {
  return spec.relative == RelativePositions::bucket_bias || spec.relative == RelativePositions::disentangled;
}

bool Workload::has_dense_attention() const {
  if (has_position_bias()) return true;
  if (!on_gpu) return half_precision;
  const bool heads_fit = flash_takes_heads(spec.head_dim(), spec.dropout.attention.value_or(0) > 0);
  return !half_precision || before_ampere || !heads_fit || spec.has(Part::global_qkv);
}

}  // namespace fettle
