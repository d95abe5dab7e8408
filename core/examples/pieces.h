#pragma once

#include "core/examples/example_store.h"

/// A row is one example, unless its task cuts it into pieces. A token file then says which row each piece is of.
namespace fettle {

inline constexpr const char* piece_rows_array = "piece_rows";

/// For each example of a token file, the place of its row among those that were tokenized. They ascend.
std::vector<int64_t> rows_of_examples(const fs::path& tokens);

/// Puts the outputs of each row's pieces end to end. `outputs` are those of the file's last examples.
Ragged<float> join_pieces(const fs::path& tokens, Ragged<float> outputs);

}  // namespace fettle
