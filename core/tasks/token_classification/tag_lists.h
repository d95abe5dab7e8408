#pragma once

#include <map>

#include "core/data/label_names.h"
#include "core/examples/ragged.h"
#include "core/tables/table.h"
#include "core/tables/words/tags.h"

namespace fettle::token_classification {

/// An entity in a list of words.
struct WordRun {
  size_t first;
  size_t last;
  std::string_view type;
  bool lacks_start = false;  ///< In a scheme that marks each start.
};

bool continues_entity(const Tag& before, const Tag& now);
/// What bare tags in a column of this name stand for: `skill` for `tags_skill`.
std::string type_of_column(std::string_view name);

/// One column's tags, for each of a table's rows.
class TagLists {
 public:
  TagLists(const Table& table, size_t column);

  bool is_numbered() const { return survey_.style() == TagStyle::numbered; }
  std::set<int64_t> numbers() const;
  /// Tags such as B-3, as far as the order of the numbers shows which go together.
  LabelNames guess_names() const;
  /// A number that `names` lacks stays one.
  void name_numbers(const LabelNames& names);

  bool is_readable(size_t row) const { return readable_[row]; }
  size_t count(size_t row) const { return ids_[static_cast<int64_t>(row)].size(); }
  const std::string& tag(size_t row, size_t word) const { return names_[ids_[static_cast<int64_t>(row)][word]]; }
  /// In a column that writes O elsewhere.
  bool is_missing(size_t row, size_t word) const { return survey_.has_letter_o() && tag(row, word).empty(); }
  /// As seqeval and conlleval find them.
  std::vector<WordRun> entities(size_t row) const;

 private:
  void respell_outside();
  void find_scheme();
  Tag meaning_of(std::string_view name) const;

  std::string bare_type_;
  std::vector<std::string> names_;
  std::vector<size_t> counts_;  ///< By name.
  Ragged<int32_t> ids_;
  std::vector<bool> readable_;
  TagSurvey survey_;
  bool marks_starts_ = false;  ///< False for IOB1, IOE and bare types.
};

}  // namespace fettle::token_classification
