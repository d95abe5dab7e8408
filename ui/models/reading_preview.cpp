#include "ui/models/reading_preview.h"

#include <set>

#include "core/base/text.h"
#include "core/data/open_table.h"
#include "ui/models/data_view.h"

namespace fettle::ui {

ReadingPreview::ReadingPreview(Config config, const Json& change, const Edits& edits, size_t rows) {
  for (const auto& item : change.items()) config.set(item.key(), item.value(), fs::current_path());
  config.set(options::validation, 0);
  config.set(options::test, nullptr);
  config.set(options::max_rows, nullptr);
  const auto read_start = [](const fs::path& file, ReadOptions options) {
    options.start_only = true;
    return open_table(file, options, [](const Progress&) {});
  };
  const DataView view(config, {edits, read_start});
  std::ranges::copy_if(view.findings, std::back_inserter(errors),
                       [](const Finding& finding) { return finding.severity == Severity::error; });
  if (!view.has_columns()) return;

  const Source& source = view.dataset.sources[0];
  text_columns = {source.table.columns[source.columns.text]};
  if (source.columns.pair) text_columns.push_back(source.table.columns[*source.columns.pair]);
  for (const size_t column : source.columns.labels) label_columns.push_back(source.table.columns[column]);
  if (view.dataset.task) {
    outline = view.dataset.task->traits().outline;
    labels = view.dataset.task->labels().size();
  }

  constexpr size_t searched_rows = 200;
  std::set<size_t> chosen;
  std::set<std::string> seen;
  const size_t searched = std::min(source.rows.size(), searched_rows);
  const auto label_at = [&](size_t i) { return view.label_of({0, static_cast<uint32_t>(source.rows[i])}); };
  for (size_t i = 0; i < searched && chosen.size() < rows; ++i) {
    if (seen.insert(label_at(i)).second) chosen.insert(i);
  }
  for (size_t i = 0; i < searched && chosen.size() < rows; ++i) chosen.insert(i);
  for (const size_t i : chosen) {
    const std::optional<std::string_view> pair = source.pair(source.rows[i]);
    samples.push_back(
        {excerpt(source.text(source.rows[i]), pair ? 30 : 200) + (pair ? " | " + excerpt(*pair, 200) : ""),
         excerpt(label_at(i))});
  }
}

}  // namespace fettle::ui
