#include "ui/models/data_view.h"

#include "core/base/text.h"
#include "core/tasks/searching.h"

namespace fettle::ui {

DataView::DataView(const Config& config, const DatasetInputs& inputs) {
  whole = collect(findings, [&] { fill_dataset(dataset, config, inputs, findings); });
  if (!whole) return;
  train_counts = dataset.label_counts(dataset.train);
  validation_counts = dataset.label_counts(dataset.validation);
  pairs = commonest_pairs(dataset);
  held_out_.resize(dataset.sources[0].table.rows());
  for (const RowRef ref : dataset.validation) {
    if (ref.source == 0) held_out_[dataset.row(ref)] = true;
  }
}

std::optional<RowRef> DataView::ref(RowId id) const {
  const std::vector<size_t>& rows = source(id).rows;
  const auto found = rows.size() == source(id).table.rows() ? rows.begin() + id.row
                                                            : std::lower_bound(rows.begin(), rows.end(), id.row);
  if (!whole || found == rows.end() || *found != id.row) return std::nullopt;
  return RowRef{id.source, static_cast<size_t>(found - rows.begin())};
}

std::string DataView::label_of(RowId id) const {
  const auto spelled = [&](const Json& label) {
    if (auto own = dataset.task ? dataset.task->spell(label, source(id).text(id.row)) : std::nullopt) return *own;
    std::vector<std::string> names;
    for (const Json& item : label) names.push_back(as_cell(item));
    return join(names, ", ");
  };
  if (const auto used = ref(id)) return spelled(dataset.task->given(dataset.target(*used)));
  const Source& own = source(id);
  if (own.edited.contains(id.row) && !own.is_dropped(id.row)) return spelled(own.edited.at(id.row));
  std::vector<std::string> cells;
  for (const size_t column : own.columns.labels) cells.emplace_back(own.table.cell(id.row, column));
  return own.dialogues && own.dialogues->rejected ? cells[0] : join(cells, ", ");
}

bool DataView::has_label(RowId id, size_t label) const {
  bool found = false;
  if (const auto used = ref(id)) dataset.for_each_label(*used, [&](size_t own) { found = found || own == label; });
  return found;
}

std::vector<RowId> DataView::rows_of(const Finding& finding) const {
  std::vector<RowId> ids;
  if (!finding.rows || dataset.sources.empty()) return ids;
  const Table& train = dataset.sources[0].table;
  const bool of_pool = train.appended() != nullptr && finding.file == train.appended()->file;
  const uint32_t source = finding.file == train.file || of_pool ? 0 : 1;
  if (source >= dataset.sources.size()) return ids;
  for (const size_t row : *finding.rows) ids.push_back({source, static_cast<uint32_t>(row)});
  return ids;
}

bool DataView::searches() const { return dataset.task && ability<Searches>(*dataset.task) != nullptr; }

}  // namespace fettle::ui
