#pragma once

#include "core/examples/token_table.h"
#include "core/plan/job.h"

namespace fettle {

struct ParameterCount {
  int64_t all = 0;
  int64_t trained = 0;
  int64_t quantized = 0;

  ParameterCount operator+(const ParameterCount& other) const {
    return {all + other.all, trained + other.trained, quantized + other.quantized};
  }
  /// What the values take, if those that are not quantized have `width` bytes each.
  int64_t bytes(int64_t width) const;
};

/// All that decides how much memory and time a step takes.
struct Workload {
  /// For one CPU worker in fp32.
  static Workload of(const Job& job, const BackboneSpec& backbone, const BlockParameters& head,
                     const TokenTable& tokens);

  /// For examples that all have `length` tokens, and are trained on every one of them.
  static Workload assumed(const RunSpec& spec, const BackboneSpec& backbone, const BlockParameters& head,
                          int64_t length);

  /// Sets the tuning, and counts the parameters anew.
  void tune(const Tuning& how);

  ParameterCount parameters() const;
  /// Whether attention gathers padded tiles, because no packed kernel serves it. This follows `attend`
  /// in the engine.
  bool has_dense_attention() const;
  bool has_position_bias() const;

  BackboneSpec spec;
  BlockParameters head;
  Tuning tuning;
  std::vector<ParameterCount> blocks;  ///< The embeddings, each layer, and the head.
  ParameterCount borrowed;             ///< What a tied head uses of the first block.
  int64_t largest_quantized = 0;       ///< The values of the largest matrix that a product has to expand.
  /// Of the tokens, those that are projected to the vocabulary. 0 for a classifier.
  double predicted_share = 0;

  bool couples_examples = false;  ///< The loss needs the whole step, so gradients are cached.

  int64_t batch_size = 0;
  int64_t longest = 0;  ///< Tokens of the longest example.
  double mean_length = 0;
  double mean_square_length = 0;

  int workers = 1;
  bool on_gpu = false;
  bool half_precision = false;
  bool before_ampere = false;  ///< Whether any of the cards is.
  bool has_nvlink = false;
};

}  // namespace fettle
