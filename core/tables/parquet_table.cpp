#include "core/tables/parquet_table.h"

#include <dlfcn.h>

#include "core/base/environment.h"
#include "core/base/runtime.h"
#include "core/base/text.h"
#include "core/tables/findings.h"
#include "core/tables/formats.h"

namespace fettle {
namespace {

/// The names of a column's class numbers, which `datasets` keeps beside the table. Null if it has none.
Json class_names_of(const Json& described, const std::string& column) {
  const Json::json_pointer feature = Json::json_pointer("/info/features") / column;
  for (const Json::json_pointer& path : {feature / "names", feature / "feature" / "names"}) {
    if (described.is_object() && described.contains(path) && described[path].is_array()) return described[path];
  }
  return {};
}

Json named(const Json& value, const Json& names) {
  if (value.is_number_unsigned() && value < names.size()) return names[value.get<size_t>()];
  if (!value.is_array()) return value;
  Json list = Json::array();
  for (const Json& item : value) list.push_back(named(item, names));
  return list;
}

}  // namespace

const parquet_module::Module& load_parquet_module(const fs::path& file) {
  // An installed Fettle has no path to Arrow built in, so its libraries are loaded first, from where they are found.
  if (const auto arrow = find_arrow()) {
    for (const char* name : {"libarrow.so." FETTLE_ARROW_ABI, "libparquet.so." FETTLE_ARROW_ABI})
      ::dlopen((*arrow / name).c_str(), RTLD_NOW);
  }
  void* module = ::dlopen(sibling_program("../lib/fettle/parquet.so").c_str(), RTLD_NOW);
  if (module == nullptr) fail(findings::parquet_unavailable({{"detail", ::dlerror()}}).in(file));
  return *reinterpret_cast<decltype(&parquet_module::fettle_parquet_module)>(
      ::dlsym(module, "fettle_parquet_module"))();
}

std::unique_ptr<parquet_module::Reader> open_parquet(Table& table, const fs::path& part, std::string_view bytes) {
  table.has_header = true;
  table.reading = {{"format", "Parquet"}};
  const auto class_names = std::make_shared<std::vector<Json>>();
  parquet_module::Sink sink;
  sink.damaged = [file = table.file](const std::string& detail) {
    fail(findings::table_damaged({{"format", "Parquet"}, {"detail", excerpt(detail, 200)}}).in(file));
  };
  sink.begin = [&table, class_names, damaged = sink.damaged](const std::vector<std::string>& columns,
                                                             const std::string& features) {
    if (!table.columns.empty() && columns != table.columns) damaged(TR("its parts have different columns"));
    table.columns = columns;
    if (table.typed) table.typed->columns = columns;
    const Json described = try_parse_json(features);
    for (const std::string& column : columns) class_names->push_back(class_names_of(described, column));
  };
  sink.add_row = [&table, class_names](std::vector<std::string>& cells) {
    for (size_t i = 0; i < cells.size(); ++i) {
      if ((*class_names)[i].is_null() || cells[i].empty()) continue;
      const Json name = named(try_parse_json(cells[i]), (*class_names)[i]);
      if (!name.is_discarded()) cells[i] = as_cell(name);
    }
    table.add_row(cells, table.rows_before + static_cast<int64_t>(table.rows()) + 1);
  };
  if (table.typed)
    sink.add_typed_row = [&table](const std::vector<std::string>& cells) { table.typed->add_row(cells, 0); };
  return load_parquet_module(table.file).open(part, bytes, std::move(sink));
}

void read_parquet(Table& table, std::string_view bytes) {
  const auto reader = open_parquet(table, table.file, bytes);
  while (reader->read()) continue;
}

}  // namespace fettle
