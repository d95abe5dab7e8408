#pragma once

#include "core/engine/distributed/flat_parameters.h"
#include "core/models/model_folder.h"

/// Where parameters get their values from.
namespace fettle::engine {

/// A view of the mapped file, with no copy. The pages that were read leave the process when the view goes, so that
/// reading a model tensor by tensor never holds all of it.
Tensor tensor_of(const StoredTensor& stored);

/// A new parameter as `transformers` and `peft` draw it. It depends on the seed and the name alone.
Tensor fresh_parameter(const ParameterSpec& parameter, double deviation, int64_t seed);

/// The model's own weights, with fresh ones for adapters and for the parts of the head that it lacks. `model` must
/// outlive the result.
ParameterSource pretrained(const ModelFolder& model, bool keeps_head, int64_t seed);
ParameterSource pretrained(const Weights& weights, double deviation, bool keeps_head, int64_t seed);

/// The parameters that `file` has, and the others from `rest`.
ParameterSource overlaid(const fs::path& file, ParameterSource rest);

/// The trained parameters from a checkpoint's file, and the frozen ones from `frozen`.
ParameterSource saved(const fs::path& file, ParameterSource frozen = {});

}  // namespace fettle::engine
