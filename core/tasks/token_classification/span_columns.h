#pragma once

#include "core/data/columns.h"

/// Which of a table's columns hold texts, and which their entities, as spans or as a tag for each word.
namespace fettle::token_classification {

/// For `TaskType::recognizes`. A table that also has a label for each whole text is left to classification.
bool is_laid_out_for_entities(const Table& table, const Config& request);
/// For `TaskType::choose_columns`.
Columns choose_span_columns(const Table& table, const Config& request, Findings& found);

/// The column that a model is to tag, in a table that need have no entities. It may hold lists of words.
size_t choose_column_to_tag(const Table& table, const Config& request, Findings& found);
/// For a column that holds lists of words: a table whose only column has each row's words with a space between two,
/// which is the text that spans refer to. Nothing for a column of texts.
std::optional<Table> joined_words(const Table& table, size_t column);

}  // namespace fettle::token_classification
