// Which texts an embedding model reads, and how its examples refer to them.

#include <numeric>

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/tasks/embedding/embedder.h"
#include "core/tasks/embedding/findings.h"
#include "core/tasks/embedding/token_layout.h"
#include "core/tasks/holdout.h"

namespace fettle::embedding {
namespace {

/// Builds the rows in the order of `RowKind`.
class EmbedderRows {
 public:
  EmbedderRows(const Embeds& model, const Dataset& dataset) : model_(model), dataset_(dataset) {}

  void add_scored(const Collection& passages, const std::vector<int32_t>& searched) {
    const auto first_passage = static_cast<int32_t>(dataset_.validation.size());
    for (const RowRef ref : dataset_.validation) {
      const Judged judged(dataset_.target(ref));
      LaidOutRow& row = add(RowKind::query, dataset_.text(ref), TextRole::query);
      row.grades.assign(judged.grades.begin(), judged.grades.end());
      for (const int32_t number : judged.relevant) {
        const auto place = static_cast<int32_t>(std::ranges::lower_bound(searched, number) - searched.begin());
        row.relevant.push_back(number < 0 ? -1 : first_passage + place);
      }
    }
    for (const int32_t number : searched)
      add(RowKind::candidate, passages.text(number), TextRole::passage).numbers = {number};
  }

  /// One example for each relevant passage. Until `mined` negatives are known, that passage stands in for them, so that
  /// the plan has their size.
  void add_trained(const Collection& passages, int64_t mined) {
    const size_t first = rows.size();
    for (int32_t place = 0; place < std::ssize(dataset_.train); ++place) {
      const RowRef ref = dataset_.train[place];
      const Judged judged(dataset_.target(ref));
      const std::vector<int32_t> negatives = usable_passages(judged.negatives, passages);
      for (const int32_t positive : usable_passages(judged.relevant, passages)) {
        LaidOutRow& row = add(RowKind::trained, dataset_.text(ref), TextRole::query);
        row.numbers = {place, positive};
        row.text_numbers.push_back(number_of(passages.text(positive)));
        row.companions = {positive};
        row.companions.insert(row.companions.end(), negatives.begin(), negatives.end());
        row.companions.insert(row.companions.end(), mined, positive);
      }
    }
    const size_t end = rows.size();
    if (end == first) fail(findings::pairs_absent().in(dataset_.sources[0].table.file).about(options::train.key));

    std::vector<bool> is_read(passages.size(), mined > 0);
    for (size_t row = first; row < end; ++row) {
      for (const int32_t number : rows[row].companions) is_read[number] = true;
    }
    std::vector<int32_t> row_of(passages.size());
    for (int32_t number = 0; number < passages.size(); ++number) {
      if (!is_read[number] || passages.text(number).empty()) continue;
      row_of[number] = static_cast<int32_t>(rows.size());
      add(RowKind::passage, passages.text(number), TextRole::passage).numbers = {number};
    }
    for (size_t row = first; row < end; ++row) {
      for (int32_t& companion : rows[row].companions) companion = row_of[companion];
    }
  }

  std::vector<LaidOutRow> rows;

 private:
  int32_t number_of(std::string_view text) {
    return text_numbers_.try_emplace(trim(text), static_cast<int32_t>(text_numbers_.size())).first->second;
  }

  LaidOutRow& add(RowKind kind, std::string_view text, TextRole role) {
    return rows.emplace_back(
        LaidOutRow{.kind = kind, .text = model_.prompted(text, role), .text_numbers = {number_of(text)}});
  }

  const Embeds& model_;
  const Dataset& dataset_;
  std::unordered_map<std::string_view, int32_t> text_numbers_;
};

}  // namespace

std::vector<int32_t> Embedder::searched_passages(const Dataset& dataset) const {
  std::vector<int32_t> searched = SearchTask::searched_passages(dataset);
  int64_t pairs = 0;
  for (const RowRef ref : dataset.train) pairs += std::ssize(Judged(dataset.target(ref)).relevant);
  // An evaluation then costs about a sixth of an epoch.
  const int64_t wanted =
      data().request.find(options::validation_passages).value_or(std::clamp<int64_t>(pairs / 2, 300, 20000));
  if (dataset.train.empty() || std::ssize(searched) <= wanted) return searched;

  std::vector<bool> is_taken(searched.size());
  for (const RowRef ref : dataset.validation) {
    const Judged judged(dataset.target(ref));
    for (const std::span<const int32_t> numbers : {judged.relevant, judged.negatives}) {
      for (const int32_t number : numbers) {
        if (number >= 0) is_taken[number] = true;
      }
    }
  }
  std::vector<int32_t> drawn = searched;
  seeded_shuffle(drawn, stream_seed(split_seed_of(data().request), Stream::sample));
  int64_t count = std::count(is_taken.begin(), is_taken.end(), true);
  for (const int32_t number : drawn) {
    if (count >= wanted) break;
    count += is_taken[number] ? 0 : 1;
    is_taken[number] = true;
  }
  std::erase_if(searched, [&](int32_t number) { return !is_taken[number]; });
  return searched;
}

fs::path Embedder::tokenize(const Dataset& dataset, const Tokenizer& tokenizer, const Truncation& truncation,
                            const OnProgress& on_progress) const {
  EmbedderRows layout(*this, dataset);
  if (!dataset.validation.empty()) layout.add_scored(scored_passages(), searched_passages(dataset));
  if (!dataset.train.empty()) layout.add_trained(trained_passages(), mined_per_pair());
  return tokenize_layout(layout.rows, tokenizer, truncation, on_progress);
}

}  // namespace fettle::embedding
