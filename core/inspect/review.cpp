#include "core/inspect/review.h"

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/inspect/findings.h"
#include "core/inspect/test_leaks.h"

namespace fettle {
namespace {

/// The rows of a group with one text, once it is known what is wrong with them.
struct Repeats {
  std::vector<size_t> repeated;
  std::vector<size_t> conflicting;
  std::vector<size_t> leaking;
  std::vector<size_t> all_conflicting;  ///< With the first row of each group, which is as likely to be the wrong one.

  void add(const Dataset& dataset, const std::vector<RowRef>& trained, const std::vector<RowRef>& validated) {
    const size_t before = conflicting.size();
    for (size_t i = 1; i < trained.size(); ++i) {
      const bool differs = dataset.task->conflict(dataset.target(trained[0]), dataset.target(trained[i]));
      (differs ? conflicting : repeated).push_back(dataset.row(trained[i]));
    }
    for (size_t i = 0; conflicting.size() > before && i < trained.size(); ++i)
      all_conflicting.push_back(dataset.row(trained[i]));
    for (size_t i = 0; !trained.empty() && i < validated.size(); ++i) leaking.push_back(dataset.row(validated[i]));
  }
};

}  // namespace

Findings review_texts(const Dataset& dataset) {
  Findings found;
  // Sorting hashes takes a tenth of the memory of a map of texts.
  std::vector<std::pair<uint64_t, size_t>> hashes;
  std::vector<size_t> empty;
  const size_t trained = dataset.train.size();
  const auto ref_at = [&](size_t i) { return i < trained ? dataset.train[i] : dataset.validation[i - trained]; };
  hashes.reserve(trained + dataset.validation.size());
  for (size_t i = 0; i < trained + dataset.validation.size(); ++i) {
    const std::hash<std::string_view> hash;
    const std::string_view text = trim(dataset.text(ref_at(i)));
    if (!text.empty()) hashes.emplace_back(mix(hash(text), hash(trim(dataset.pair(ref_at(i)).value_or("")))), i);
    if (text.empty() && ref_at(i).source == 0) empty.push_back(dataset.row(ref_at(i)));
  }
  std::sort(hashes.begin(), hashes.end());
  Repeats repeats;
  for (size_t begin = 0, end = 0; begin < hashes.size(); begin = end) {
    while (end < hashes.size() && hashes[end].first == hashes[begin].first) ++end;
    if (end - begin == 1) continue;
    std::array<std::vector<RowRef>, 2> group;
    for (size_t i = begin; i < end; ++i) group[hashes[i].second < trained ? 0 : 1].push_back(ref_at(hashes[i].second));
    repeats.add(dataset, group[0], group[1]);
  }

  const auto report = [&](const Source& source, const FindingKind& kind, std::vector<size_t>& rows,
                          const OptionSpec& about) {
    std::sort(rows.begin(), rows.end());
    if (!rows.empty()) found.push_back(source.table.finding(kind, rows).about(about.key));
    return !rows.empty();
  };
  // The search for a test file's leaks puts the validation file's rows in the place of the training rows.
  const Source& of_trained = dataset.sources.at(trained > 0 ? dataset.train[0].source : 0);
  report(dataset.sources.front(), findings::texts_empty, empty, options::text_column);
  // A prompt may well have several right answers.
  const FindingKind& conflict =
      dataset.task->traits().writes == Writes::nothing ? findings::labels_conflict : findings::prompts_repeated;
  if (report(of_trained, conflict, repeats.conflicting, options::label_columns))
    found.back().rows = std::make_shared<const std::vector<size_t>>(repeats.all_conflicting);
  report(dataset.sources.back(), findings::texts_leak, repeats.leaking, options::validation);
  report(of_trained, findings::texts_repeated, repeats.repeated, options::text_column);
  return found;
}

Findings review_dataset(const Dataset& dataset, const Config& config) {
  Findings found = dataset.task->review(dataset, config);
  append(found, review_texts(dataset));
  if (dataset.test) append(found, review_test_leaks(dataset, *dataset.test));
  return found;
}

}  // namespace fettle
