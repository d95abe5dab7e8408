#include <cmath>

#include "core/tasks/classification/classification.h"
#include "core/tasks/classification/outputs/predictions.h"

namespace fettle::classification {

// The log-odds of the predicted label, or their sum over several. For a regression it is the first value.
double Classification::support(std::span<const float> original, std::span<const float> outputs) const {
  if (type() == ProblemType::regression || outputs.size() == 1) return outputs[0];
  const size_t best = best_of(original);
  if (type() == ProblemType::multi_label) {
    const Json names = predicted(original);
    double sum = names.empty() ? outputs[best] : 0;
    for (const Json& name : names)
      sum += outputs[std::ranges::find(labels(), name.get<std::string>()) - labels().begin()];
    return sum;
  }
  const double highest = outputs[best_of(outputs)];
  double others = 1e-300;
  for (size_t label = 0; label < outputs.size(); ++label)
    others += label == best ? 0 : std::exp(outputs[label] - highest);
  return outputs[best] - highest - std::log(others);
}

}  // namespace fettle::classification
