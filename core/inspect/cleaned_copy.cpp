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

void write_rows(const Dataset& dataset, size_t source, std::string_view format,
                const std::function<void(std::string_view)>& write) {
  for (size_t index = 0; index < dataset.sources[source].rows.size(); ++index) {
    std::vector<std::string> names;
    std::vector<std::string> cells;
    Json object = Json::object();
    for (const auto& [name, value] : cleaned_row(dataset, {source, index})) {
      names.push_back(name);
      cells.push_back(as_cell(value));
      if (format == ".jsonl") object[object.contains(name) ? std::to_string(object.size()) : name] = value;
    }
    if (index == 0 && format == ".csv") write(csv_line(names));
    write(format == ".csv" ? csv_line(cells) : to_text(object) + '\n');
  }
}

}  // namespace

std::vector<HasOwnCopy::CopyFormat> copy_formats_of(const Task& task) {
  if (const auto* own = ability<HasOwnCopy>(task)) return own->copy_formats();
  return {{"CSV", ".csv"}, {"JSON Lines", ".jsonl"}};
}

void write_cleaned_copy(const Dataset& dataset, size_t source, const fs::path& path) {
  const std::string format = ascii_lower(path.extension().string());
  const bool is_input = std::any_of(dataset.sources.begin(), dataset.sources.end(), [&](const Source& other) {
    std::error_code absent;
    const Table* pool = other.table.appended();
    return fs::equivalent(path, other.table.file, absent) ||
           (pool != nullptr && fs::equivalent(path, pool->file, absent));
  });
  const auto is_wanted = [&](const HasOwnCopy::CopyFormat& each) { return each.extension == format; };
  if (is_input || std::ranges::none_of(copy_formats_of(*dataset.task), is_wanted))
    fail(findings::output_invalid({{"path", path.string()}}));

  AtomicFile file(path);
  std::string pending;
  const auto write = [&](std::string_view piece) {
    pending += piece;
    if (pending.size() >= (1 << 20)) file.append(std::exchange(pending, {}));
  };
  const auto* own = ability<HasOwnCopy>(*dataset.task);
  own != nullptr ? own->write_copy(dataset.sources[source], format, write) : write_rows(dataset, source, format, write);
  file.append(pending);
  file.commit();
}

}  // namespace fettle
