#pragma once

#include "core/tasks/abilities.h"

namespace fettle {

/// The usual one first.
std::vector<HasOwnCopy::CopyFormat> copy_formats_of(const Task& task);

/// Writes a source again in one of those formats: without the rows that are not used, with the labels as training sees
/// them, and with its other columns.
void write_cleaned_copy(const Dataset& dataset, size_t source, const fs::path& path);

}  // namespace fettle
