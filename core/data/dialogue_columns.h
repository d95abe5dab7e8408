#pragma once

#include "core/data/columns.h"

/// What choosing the columns of chats and of preference pairs have in common.
namespace fettle::dialogue_columns {

using KnownNames = std::initializer_list<const char*>;

/// In the order of the names.
std::vector<size_t> columns_called(const Table& table, KnownNames names);

/// Whether most of the first filled cells are lists that pass `test`. Empty lists say nothing.
bool lists_pass(const Table& table, size_t column, bool (*test)(const Json& list));

bool ends_with_answer(const Json& list);

std::vector<size_t> named_prompts(const Table& table);

/// The first candidate, with a question if there are more.
size_t take_first(const Table& table, const std::vector<size_t>& candidates, const OptionSpec& option, Findings& found);

std::optional<size_t> given_column(const Table& table, const Config& config, const OptionSpec& option);

}  // namespace fettle::dialogue_columns
