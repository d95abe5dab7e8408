#include "core/preflight/memory_model.h"

#include <cmath>
#include <span>

#include "core/plan/logit_chunk.h"

namespace fettle {
namespace {

constexpr int64_t fp32 = 4;

/// Each norm's input, LayerNorm's output, queries, keys and values, attention's output, two rows of the feed-forward's
/// width, and what lies between the two matrices of each adapter.
int64_t kept_by_decoder_layer(const BackboneSpec& spec, int64_t lora_rank) {
  constexpr int64_t most_adapters = 7;
  const int64_t projected = spec.query_width() + 2 * spec.key_width();
  int64_t values = (spec.rms_norm ? 2 : 4) * spec.hidden + projected + spec.query_width() + 2 * spec.intermediate_size;
  if (spec.has(Part::query_norm)) values += spec.query_width() + spec.key_width();
  if (spec.has(Part::attention_out_norm)) values += 2 * spec.hidden;
  return values + most_adapters * lora_rank;
}

int64_t kept_by_encoder_layer(const BackboneSpec& spec) {
  int64_t values = 8 * spec.hidden + (spec.gated ? 4 : 2) * spec.intermediate_size;
  if (spec.has(Part::global_qkv)) values += 3 * spec.hidden;
  if (spec.relative == RelativePositions::rotary) values += 2 * spec.hidden;
  return values;
}

/// The values that one layer keeps per token for its backward pass.
int64_t kept_per_token(const Workload& workload, const LayerSpec& layer) {
  const BackboneSpec& spec = workload.spec;
  int64_t values =
      spec.is_decoder() ? kept_by_decoder_layer(spec, workload.tuning.lora_rank) : kept_by_encoder_layer(spec);
  if (!workload.has_dense_attention()) return values;

  const int64_t window = spec.is_decoder() && layer.window >= workload.longest ? -1 : layer.window;
  const int64_t keys =
      window < 0 ? workload.longest : std::min(workload.longest, (spec.is_decoder() ? 1 : 2) * window + 128);
  // Dense attention gathers copies of its inputs: with a window, each key several times over.
  const int64_t pair = 2 * spec.query_width();
  values += pair + (window < 0 ? pair : pair * keys / 96 + keys);
  // A GPU's memory-efficient kernel keeps no scores, but takes only heads whose rows are aligned to 16 bytes.
  const bool keeps_scores = !workload.on_gpu || spec.head_dim() % (workload.half_precision ? 8 : 4) != 0;
  if (keeps_scores || workload.has_position_bias()) values += (keeps_scores ? 4 : 2) * spec.heads * keys;
  return values;
}

/// The values kept per token over all layers. Recomputing keeps each layer's input, and one layer's values at a time.
int64_t kept_by_layers(const Workload& workload, bool recompute) {
  int64_t all = 0;
  int64_t largest = 0;
  for (const LayerSpec& layer : std::span(workload.spec.layers).subspan(workload.tuning.frozen_layers)) {
    all += recompute ? workload.spec.hidden : kept_per_token(workload, layer);
    largest = std::max(largest, kept_per_token(workload, layer));
  }
  return recompute ? all + largest : all;
}

/// One chunk of logits. A micro-batch may have a larger share of trained tokens than the data has.
int64_t logit_bytes(const Workload& workload, int64_t tokens) {
  const double predicted = std::min(1.0, 2 * workload.predicted_share) * static_cast<double>(tokens);
  return std::min<int64_t>(logit_chunk_bytes, std::llround(predicted) * workload.spec.vocabulary * fp32);
}

/// NCCL takes this outside LibTorch's allocator. It grows with the number of channels, and NVLink has many.
int64_t nccl_bytes(const Workload& workload) {
  if (!workload.on_gpu || workload.workers == 1) return 0;
  return int64_t{workload.has_nvlink ? 1536 : 384} << 20;
}

int64_t values_on_host(const Workload& workload) {
  const bool on_host = workload.on_gpu && keeps_table_on_host(workload.spec, workload.tuning, workload.head);
  return on_host ? workload.spec.vocabulary * workload.spec.embedding_width : 0;
}

}  // namespace

uint64_t offloaded_bytes(const Workload& workload, const Placement& placement) {
  const int64_t copies = placement.zero_stage == ZeroStage::none ? workload.workers : 1;
  const int64_t state = workload.on_gpu && placement.offload_optimizer ? 3 * fp32 * workload.parameters().trained : 0;
  return copies * state + (workload.half_precision ? 2 : fp32) * values_on_host(workload) * workload.workers;
}

MemoryEstimate estimate_memory(const Workload& workload, const Placement& placement, int64_t tokens) {
  const BackboneSpec& spec = workload.spec;
  using Count = ParameterCount;
  const Count elsewhere{-values_on_host(workload)};
  std::vector<Count> blocks = workload.blocks;
  blocks[0] = blocks[0] + elsewhere;
  const Count model = workload.parameters() + elsewhere;
  const int64_t width = workload.half_precision ? 2 : fp32;
  const int64_t shard = placement.zero_stage == ZeroStage::none ? model.trained : model.trained / workload.workers;

  // Sharding has two neighbouring blocks whole at a time: the one at work, and the one being communicated.
  const auto whole_values = [&](Count pair) {
    return placement.zero_stage == ZeroStage::zero3 ? pair.bytes(width) : 0;
  };
  const auto whole_gradients = [&](Count pair) {
    return placement.zero_stage >= ZeroStage::zero2 ? fp32 * pair.trained : 0;
  };
  const Count two_layers = blocks[spec.layer_count()] + blocks[spec.layer_count()];

  MemoryEstimate estimate;
  estimate.parameters =
      model.bytes(width) / (placement.zero_stage == ZeroStage::zero3 ? workload.workers : 1) + whole_values(two_layers);
  estimate.gradients =
      fp32 * (placement.zero_stage >= ZeroStage::zero2 ? shard : model.trained) + whole_gradients(two_layers);
  const bool separate_master = workload.half_precision || placement.offload_optimizer;
  if (!placement.offload_optimizer || !workload.on_gpu) estimate.optimizer = fp32 * shard * (separate_master ? 3 : 2);

  const int64_t kept = kept_by_layers(workload, placement.recompute_activations);
  const int64_t working = (spec.is_decoder() ? 3 : 2) * spec.intermediate_size + 4 * spec.hidden;
  const int64_t activations = width * std::max(tokens, workload.longest) * (kept + working);
  estimate.activations = activations;

  // The embeddings are whole only when the layers hold nothing, and their values and gradients seldom together.
  const int64_t table_values = whole_values(blocks[0] + blocks[1]);
  const int64_t table_gradients = whole_gradients(blocks[0] + blocks[1]);
  const bool together = placement.recompute_activations || spec.has(Part::embedding_projection);
  const int64_t at_embeddings = together ? table_values + table_gradients : std::max(table_values, table_gradients);
  const int64_t at_layers = whole_values(two_layers) + whole_gradients(two_layers) + activations;
  // A decoder's head is as large as its embeddings, and is whole when the layers hold the most.
  const Count head = blocks.back() + workload.borrowed + blocks[spec.layer_count()];
  const int64_t at_head = whole_values(head) + whole_gradients(head) + activations +
                          logit_bytes(workload, std::max(tokens, workload.longest));
  constexpr int64_t library_workspace = 48 << 20;
  const bool staged_here = placement.offload_optimizer && !workload.on_gpu;
  const int64_t copies = (workload.workers > 1 ? 2 : 0) + (staged_here ? 2 * staging_areas : 0);
  const int64_t in_transit = copies * fp32 * std::min(transfer_elements, model.all);
  estimate.buffers = library_workspace + in_transit + std::max({at_embeddings, at_layers, at_head}) - at_layers;
  estimate.buffers += nccl_bytes(workload) + width * workload.largest_quantized;
  return estimate;
}

}  // namespace fettle
