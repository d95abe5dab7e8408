#pragma once

#include <mutex>

#include "core/data/source.h"
#include "core/data/word_index.h"
#include "core/tables/beir.h"

namespace fettle::embedding {

/// The passages of one file, numbered in the order in which equal scores rank.
class Collection {
 public:
  /// `passages` has the `CorpusColumn`s, and `rows` says which of its rows each number stands for.
  Collection(Table passages, std::vector<size_t> rows) : passages_(std::move(passages)), rows_(std::move(rows)) {}

  int32_t size() const { return static_cast<int32_t>(rows_.size()); }
  std::string_view id(int64_t number) const { return passages_.cell(rows_[number], corpus_id); }
  std::string_view text(int64_t number) const { return passages_.cell(rows_[number], corpus_text); }
  const Table& table() const { return passages_; }
  /// It is made when it is first asked for.
  const WordIndex& words() const;

 private:
  Table passages_;
  std::vector<size_t> rows_;
  mutable std::once_flag indexed_;
  mutable std::optional<WordIndex> words_;
};

/// A row's target: what is known about the passages of its query.
struct Judged {
  explicit Judged(Example target);

  size_t source;
  std::span<const int32_t> relevant;  ///< Numbers in that source's collection, or -1 for a document that it lacks.
  std::span<const float> grades;      ///< Of those, and above 0.
  std::span<const int32_t> negatives;
};

/// Leaves the source with one row for each query that has a relevant passage, and fills in their targets. `number` is
/// its place among the sources.
std::shared_ptr<const Collection> read_queries(Source& source, size_t number, Findings& found);

}  // namespace fettle::embedding
