#include "core/preflight/workload.h"

#include <numeric>

#include "core/examples/shared_texts.h"
#include "core/models/nf4.h"
#include "core/plan/flash_heads.h"

namespace fettle {

Workload Workload::of(const Job& job, const BackboneSpec& backbone, const BlockParameters& head,
                      const TokenTable& tokens) {
  Workload workload;
  workload.spec = backbone;
  workload.head = head;
  workload.tune(job.spec.tuning());
  // The texts that join a step with an example are dealt one by one, so here each counts as an example.
  std::vector<int64_t> rows = job.train;
  workload.couples_examples = job.targets.has(companions_array);
  if (workload.couples_examples)
    std::ranges::copy(job.targets.array<int32_t>(companions_array).values, std::back_inserter(rows));
  workload.batch_size =
      std::min(job.spec.training.batch_size, std::ssize(job.train)) * std::ssize(rows) / std::ssize(job.train);
  for (const int64_t row : rows) {
    const auto length = static_cast<double>(tokens.length(row));
    workload.longest = std::max(workload.longest, tokens.length(row));
    workload.mean_length += length / static_cast<double>(rows.size());
    for (const SequenceSpan& sequence : tokens.sequences(row))
      workload.mean_square_length +=
          static_cast<double>(sequence.length * sequence.length) / static_cast<double>(rows.size());
  }
  if (predicts_tokens(head)) {
    for (const int64_t row : job.train) workload.predicted_share += static_cast<double>(tokens.trained_count(row));
    workload.predicted_share /= workload.mean_length * static_cast<double>(job.train.size());
  }
  return workload;
}

Workload Workload::assumed(const RunSpec& spec, const BackboneSpec& backbone, const BlockParameters& head,
                           int64_t length) {
  Workload workload;
  workload.spec = backbone;
  workload.head = head;
  workload.tune(spec.tuning());
  workload.batch_size = spec.training.batch_size;
  workload.longest = length;
  workload.mean_length = static_cast<double>(length);
  workload.mean_square_length = workload.mean_length * workload.mean_length;
  workload.predicted_share = predicts_tokens(head) ? 1 : 0;
  return workload;
}

void Workload::tune(const Tuning& how) {
  tuning = how;
  blocks.clear();
  largest_quantized = 0;
  for (const BlockParameters& block : list_parameters(spec, tuning, head)) {
    ParameterCount& count = blocks.emplace_back();
    std::map<Part, int64_t> matrices;
    for (const ParameterSpec& parameter : block) {
      const int64_t size = parameter.size();
      count = count + ParameterCount{size, parameter.trainable ? size : 0, parameter.quantized ? size : 0};
      if (parameter.quantized) largest_quantized = std::max(largest_quantized, matrices[parameter.part] += size);
    }
  }
  borrowed = borrows_embeddings(spec, head) ? blocks[0] : ParameterCount();
}

int64_t ParameterCount::bytes(int64_t width) const {
  return width * (all - quantized) + nf4::words_of(quantized) * static_cast<int64_t>(sizeof(float));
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
