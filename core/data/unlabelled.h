#pragma once

#include "core/data/edits.h"
#include "core/tables/read_table.h"

/// Texts that wait for a label: those of a training file with no label column, and those of `data.pool`.
namespace fettle {

using TableReader = std::function<Table(const fs::path&, const ReadOptions&)>;

/// A cleaned copy marks model-labelled rows with this cell in this column, and they are read back as such.
inline constexpr const char* origin_column = "fettle_origin";
inline constexpr const char* model_labelled_mark = "model-labelled";

/// A name for `Edits::column`: "label", unless a column that has cells is called so.
std::string name_for_label_column(const Table& table);

/// Gives the training table the empty label column that the edits name, unless the config chooses another.
void add_label_column(Table& train, const Edits& edits, const Config& config);

/// Keeps the guesses of columns away from `origin_column`, and gives the rows that it marks.
std::set<size_t> take_model_marks(Table& table);

/// `data.pool`, with its table and its text columns. Those have the names of the training file's, or are detected.
Source read_pool(const Source& train, const Config& config, const TableReader& read, Findings& found);

/// Puts the pool's rows after the training table's own. They get their texts, no labels, and the cells of other
/// columns that both files have.
void append_pool(Source& train, const Config& config, const TableReader& read, Findings& found);

/// Makes those of the pool's rows used that an edit has labelled.
void use_labelled_pool_rows(Source& train);

}  // namespace fettle
