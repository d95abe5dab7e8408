#include "core/inspect/test_leaks.h"

#include "core/inspect/findings.h"
#include "core/inspect/near_duplicates.h"
#include "core/inspect/review.h"
#include "core/tasks/test_file.h"

namespace fettle {

Findings review_test_leaks(const Dataset& dataset, const Dataset& test) {
  // The test rows take the place of the validation rows, so that the same checks apply.
  Dataset joined{dataset.sources, dataset.task, dataset.train, {}};
  joined.sources.push_back(test.sources.at(0));
  for (const RowRef ref : test.validation) joined.validation.push_back({dataset.sources.size(), ref.index});
  Findings found;
  const auto take = [&](const Findings& all, const FindingKind& leak, const FindingKind& as) {
    const auto own = std::ranges::find(all, std::string(leak.code), &Finding::code);
    if (own != all.end()) found.push_back(about_test_file(*own, as));
  };
  take(review_texts(joined), findings::texts_leak, findings::test_texts_leak);
  take(review_near_duplicates(joined), findings::texts_nearly_leak, findings::test_texts_nearly_leak);
  joined.train = dataset.validation;
  take(review_texts(joined), findings::texts_leak, findings::test_texts_validated);
  return found;
}

}  // namespace fettle
