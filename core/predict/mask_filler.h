#pragma once

#include "core/plan/objective_spec.h"
#include "core/tokenizer/tokenizer.h"

namespace fettle {

class Predictor;

/// Reads what a model that `FillsMasks` guesses for the masks of a text.
class MaskFiller {
 public:
  struct Guess {
    int32_t id;
    std::string token;
    double score;
  };

  /// Throws if the model has no mask token.
  explicit MaskFiller(const Predictor& predictor);

  const std::string& mask() const { return mask_; }
  /// What the worker must be started with.
  const ObjectiveSpec& objective() const { return objective_; }
  /// `[MASK]` stands for any model's mask token. The functions below take a text that has been through this one.
  std::string with_own_masks(std::string_view text) const;

  /// For each mask in the part of the text that the model reads, the best first.
  std::vector<std::vector<Guess>> guesses(std::span<const float> outputs) const;
  /// With the tokens in place of its first masks.
  std::string filled(std::string text, const std::vector<std::string>& tokens) const;
  /// As `fettle predict` prints it.
  Json line_for(const std::string& text, std::span<const float> outputs) const;

 private:
  Tokenizer tokenizer_;
  std::string mask_;
  ObjectiveSpec objective_;
};

}  // namespace fettle
