#include "core/evaluate/weights_checksum.h"

#include "core/base/checksum.h"

namespace fettle {

std::string weights_checksum(const ModelFolder& model, const Task& task) {
  Checksum weights;
  for (const BlockParameters& block : list_parameters(model.spec, {}, task.head(model))) {
    for (const ParameterSpec& parameter : block) {
      if (const StoredTensor* stored = model.weights.find(parameter)) weights.add_mapped(stored->bytes);
    }
  }
  return weights.hex();
}

}  // namespace fettle
