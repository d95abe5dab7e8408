#include "core/data/open_table.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/hub/datasets.h"

namespace fettle {

ReadOptions read_options_of(const Config& config) {
  ReadOptions read{.header = config.find(options::header),
                   .encoding = config.find(options::encoding).value_or(""),
                   .sheet = config.find(options::sheet).value_or("")};
  if (const auto separator = config.find(options::separator)) read.separator = *separator == "tab" ? "\t" : *separator;
  if (const auto quoting = config.find(options::quoting)) {
    const auto& names = Dialect::quoting_names;
    read.quoting = static_cast<Dialect::Quoting>(std::find(names.begin(), names.end(), *quoting) - names.begin());
  }
  for (const OptionSpec* option : {&options::text_column, &options::pair_column, &options::label_columns}) {
    for (const Json& column : config.value(*option)) {
      if (column.is_string() && !parse_integer(column.get<std::string>())) read.expected_columns.push_back(column);
    }
  }
  if (config.has(options::label_columns)) {
    for (const Json& column : config.value(options::label_columns)) read.label_columns.push_back(as_cell(column));
  }
  if (config[options::unlabelled] != "refuse") read.keep_unlabelled = config[options::unlabelled] == "keep";
  // With any number of labels, a row may have none.
  if (!read.keep_unlabelled && config.find(options::task) == "multi_label") read.keep_unlabelled = true;
  read.verbatim = config.find(options::verbatim);
  read.plain_text = config.find(options::task) == "language_modeling" && read.separator.empty();
  if (const auto task = config.find(options::task)) read.entities = *task == "token_classification";
  return read;
}

Table open_table(const fs::path& name, const ReadOptions& options, const OnProgress& on_progress) {
  if (is_hub_dataset(name.string()))
    return read_parquet_parts(name, fetch_dataset(name.string(), on_progress), options);
  return read_table(name, options);
}

}  // namespace fettle
