#pragma once

#include "core/data/columns.h"

/// The text column has the queries. The first label column has their right passages, and each further one has wrong
/// passages, or grades the first.
namespace fettle::embedding {

/// Only where the names leave no doubt, since other pairs of texts may have labels or be dialogues.
bool is_laid_out_for_search(const Table& table, const Config& request);
Columns choose_search_columns(const Table& table, const Config& request, Findings& found);

/// Mostly numbers, or words such as yes and false.
bool holds_grades(const Table& table, size_t column);

}  // namespace fettle::embedding
