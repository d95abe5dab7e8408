#pragma once

#include "core/models/parameters.h"

namespace fettle::classification {

enum class Pooling { first, mean, last };

/// The head of a family's `…ForSequenceClassification` class: pooling, a dense layer with its activation, any norm,
/// and a projection to the outputs. A decoder's has only that projection, of the last token and with no bias.
struct HeadSpec {
  /// `config` is the model's `config.json`.
  HeadSpec(const Json& config, const BackboneSpec& backbone, int64_t outputs);

  BlockParameters parameters() const;

  /// For `model.dropout`.
  void set_dropout(double rate) {
    if (dropout_before_dense > 0) dropout_before_dense = rate;
    dropout_before_output = rate;
  }

  int64_t hidden;
  int64_t outputs;
  std::string dense;  ///< Module names as `transformers` has them.
  std::string norm;   ///< Empty for none.
  std::string output = "classifier";
  bool dense_bias = true;
  bool norm_bias;
  Pooling pooling = Pooling::first;
  Activation activation = Activation::tanh;
  double dropout_before_dense = 0;
  double dropout_before_output = 0;
};

}  // namespace fettle::classification
