#pragma once

#include "core/data/token_cache.h"
#include "core/preflight/preflight.h"
#include "core/vectors/vectors.h"

namespace fettle {

/// Gives the vectors of texts under a frozen model. A worker computes each once: the user's cache keeps it by the
/// model's weights and the text's tokens, whichever file or command the text came from.
class VectorCache {
 public:
  /// A vector is the mean of its tokens' outputs, or else the first token's.
  enum class Pooling { mean, first_token };

  /// `model` must outlive it.
  VectorCache(const LoadedModel& model, const Truncation& truncation, std::string device, OnProgress on_progress,
              Pooling pooling = Pooling::mean);
  /// With a run's model, length and first device.
  VectorCache(const PreflightResult& checked, OnProgress on_progress, Pooling pooling = Pooling::mean);

  Vectors of_tokens(const TokenTable& tokens, std::span<const int64_t> rows);
  Vectors of_rows(TokenRows tokens);
  TokenRows tokenize(const std::vector<TextPair>& texts) const;

  /// How many of those so far were not in the cache.
  int64_t computed() const { return computed_; }

 private:
  Vectors compute(const TokenTable& tokens, const std::vector<int64_t>& rows);

  const LoadedModel& model_;
  Truncation truncation_;
  std::string device_;
  OnProgress on_progress_;
  Pooling pooling_;
  std::string model_key_;
  int64_t computed_ = 0;
};

/// The model that a config names, with its cache, for a command that needs no pre-flight.
struct FrozenEncoder {
  FrozenEncoder(const Config& config, bool reads_pairs, const OnProgress& on_progress);
  FrozenEncoder(const FrozenEncoder&) = delete;
  FrozenEncoder& operator=(const FrozenEncoder&) = delete;

  LoadedModel model;
  VectorCache cache;
};

}  // namespace fettle
