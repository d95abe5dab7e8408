#pragma once

#include "core/parquet/module.h"
#include "core/tables/table.h"

namespace fettle {

/// Throws, about `file`, if Arrow is not installed.
const parquet_module::Module& load_parquet_module(const fs::path& file);

/// Its batches add rows to `table`, which must outlive it. It reads `bytes`, or if they are empty the file `part`.
std::unique_ptr<parquet_module::Reader> open_parquet(Table& table, const fs::path& part, std::string_view bytes = {});

}  // namespace fettle
