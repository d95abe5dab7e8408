#pragma once

#include "core/base/fields.h"

namespace fettle {

/// How a user wants answers generated. What is not given has its default.
struct GenerationOptions {
  static constexpr int64_t usual_new_tokens = 512;

  /// Throws if a value is out of its range.
  void check() const;
  bool operator==(const GenerationOptions&) const = default;

  std::optional<int64_t> max_new_tokens = {};
  std::optional<double> temperature = {};  ///< Without it, or at 0, each token is the likeliest.
  std::optional<double> top_p = {};
  std::optional<int64_t> seed = {};

  FETTLE_FIELDS(max_new_tokens, temperature, top_p, seed)
};

}  // namespace fettle
