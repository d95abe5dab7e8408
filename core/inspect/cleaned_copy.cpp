#include "core/inspect/cleaned_copy.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/data/findings.h"
#include "core/data/python_literal.h"
#include "core/data/unlabelled.h"
#include "core/tables/records.h"

namespace fettle {
namespace {

/// A dialogue's lists stay lists in JSON.
Json copied_cell(const Source& source, size_t row, size_t column) {
  const std::string_view cell = source.table.cell(row, column);
  const Json list = source.dialogues && source.dialogues->has_lists_in(column) ? parse_json_or_python(cell) : Json();
  return list.is_array() ? list : Json(cell);
}

Fields cleaned_row(const Dataset& dataset, RowRef ref) {
  const Source& source = dataset.sources[ref.source];
  const std::vector<size_t>& labels = source.columns.labels;
  const bool has_labels = dataset.task->traits().writes == Writes::nothing;

  Fields fields;
  for (size_t column = 0; column < source.table.columns.size(); ++column) {
    const std::string& name = source.table.columns[column];
    if (name == origin_column) continue;
    if (!has_labels || std::count(labels.begin(), labels.end(), column) == 0) {
      fields.emplace_back(name, copied_cell(source, dataset.row(ref), column));
    } else if (column == labels[0]) {
      const Fields own = dataset.task->cleaned_fields(dataset.target(ref), labels.size() == 1 ? name : "label");
      fields.insert(fields.end(), own.begin(), own.end());
    }
  }
  if (!source.by_model.empty())
    fields.emplace_back(origin_column, source.by_model.contains(dataset.row(ref)) ? model_labelled_mark : "");
  return fields;
}

}  // namespace

void write_cleaned_copy(const Dataset& dataset, size_t source, const fs::path& path) {
  const std::string format = ascii_lower(path.extension().string());
  const bool is_input = std::any_of(dataset.sources.begin(), dataset.sources.end(), [&](const Source& other) {
    std::error_code absent;
    const Table* pool = other.table.appended();
    return fs::equivalent(path, other.table.file, absent) ||
           (pool != nullptr && fs::equivalent(path, pool->file, absent));
  });
  if (is_input || (format != ".csv" && format != ".jsonl")) fail(findings::output_invalid({{"path", path.string()}}));

  AtomicFile file(path);
  std::string pending;
  for (size_t index = 0; index < dataset.sources[source].rows.size(); ++index) {
    std::vector<std::string> names;
    std::vector<std::string> cells;
    Json object = Json::object();
    for (const auto& [name, value] : cleaned_row(dataset, {source, index})) {
      names.push_back(name);
      cells.push_back(as_cell(value));
      if (format == ".jsonl") object[object.contains(name) ? std::to_string(object.size()) : name] = value;
    }
    if (index == 0 && format == ".csv") pending += csv_line(names);
    pending += format == ".csv" ? csv_line(cells) : to_text(object) + '\n';
    if (pending.size() < (1 << 20)) continue;
    file.append(pending);
    pending.clear();
  }
  file.append(pending);
  file.commit();
}

}  // namespace fettle
