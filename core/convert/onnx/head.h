#pragma once

#include "core/models/sentence_settings.h"
#include "core/tasks/task.h"

namespace fettle::to_onnx {

/// What a model's outputs stand for.
enum class Outputs { one_label, labels, values, relevance, vector, tags, vocabulary };

/// A task's head. It pools, if it has a pooling, and then applies whichever of the dense layer, the norm and the
/// projection are among its parameters.
struct Head {
  /// The one that has the model's answer.
  const char* output_name() const { return outputs == Outputs::vector ? "sentence_embedding" : "logits"; }
  /// Longformer's classes for tags and for masks give the first token no global attention.
  bool has_global_token() const { return pooling.has_value(); }

  Outputs outputs;
  BlockParameters parameters = {};
  std::optional<VectorPooling> pooling = {};
  Activation activation = Activation::tanh;  ///< After the dense layer.
  double temperature = 1;                    ///< Divides the logits.
};

/// For an encoder.
Head head_of(const ModelFolder& model, const Task& task);

}  // namespace fettle::to_onnx
