#pragma once

#include "core/tasks/dataset.h"

namespace fettle {

/// What becomes of one of a table's rows.
enum class RowUse : uint8_t { undrawn, unsampled, train, validation };

/// Whether rows are held out by group, by time or by fold, and not by a plain draw. It checks those options.
bool is_partitioned(const Config& request, Findings& found);

/// Cuts the training file's sampled rows into parts, and holds one out. `uses` goes by the table's row. The parts are
/// made on `basis`; a row that only `dataset` uses joins its group or its time.
void hold_out_part(std::vector<RowUse>& uses, const Dataset& dataset, const Dataset& basis, const Config& request,
                   uint64_t seed, Findings& found);

}  // namespace fettle
