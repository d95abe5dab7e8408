#pragma once

#include "core/tables/table.h"

namespace fettle::token_classification {

/// A column that holds entities.
struct EntityColumn {
  enum class Form { spans, tags };

  /// Nothing for any other column. It goes by the first cells that hold anything. One that `is_named` as the labels
  /// need not show that it is nothing else.
  static std::optional<EntityColumn> of(const Table& table, size_t column, bool is_named);

  size_t column;
  Form form;
  int rank = 0;                      ///< Higher for one that is more likely meant.
  bool is_bare = false;              ///< Its tags have no types.
  std::optional<size_t> texts = {};  ///< The column whose words its tags go with.
};

/// The likeliest first.
std::vector<EntityColumn> entity_columns(const Table& table);
/// The column that the spans of another fit best.
std::optional<size_t> texts_of_spans(const Table& table, size_t spans);
/// One that is called `tokens` or the like.
std::optional<size_t> column_of_word_lists(const Table& table);

}  // namespace fettle::token_classification
