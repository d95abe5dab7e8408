#include "core/results/caveats.h"

#include "core/base/text.h"
#include "core/metrics/findings.h"

namespace fettle {

Findings caveats_of(const RunResults& results, const Scores& scores) {
  Findings found;
  const char* key = results.set.kind == ScoredSet::Kind::test ? "test_tuned_metrics" : "tuned_metrics";
  if (const Json f1 = value_or(value_or(results.summary, key, Json()), "f1_macro", Json()); f1.is_number())
    found.push_back(findings::scores_without_thresholds({{"f1", format_fixed(f1.get<double>(), 3)}}));
  append(found, scores.caveats());
  return found;
}

}  // namespace fettle
