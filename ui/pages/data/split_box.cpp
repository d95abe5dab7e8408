#include "ui/pages/data/split_box.h"

#include <QAbstractItemView>

#include "core/base/text.h"
#include "core/data/columns.h"
#include "ui/models/format.h"

namespace fettle::ui {

SplitBox::SplitBox(Draft& draft, DataSession& session) : draft_(draft), session_(session) {
  setObjectName("split_by");
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  setToolTip(
      as_tooltip(tr("Hold out whole customers or documents, or the latest rows, if the model is to meet new ones.")));
  connect(this, &QComboBox::activated, this,
          [this] { draft_.apply(try_parse_json(currentData().toString().toStdString())); });
  connect(&session, &DataSession::view_changed, this, &SplitBox::refresh);
  connect(&draft, &Draft::config_changed, this, &SplitBox::refresh);
  refresh();
}

void SplitBox::refresh() {
  constexpr size_t most_offered = 100;
  const auto change = [](const Json& group, const Json& time) {
    return qt(to_text({{options::group_column.key, group}, {options::time_column.key, time}}));
  };
  clear();
  addItem(tr("Chance"), change(nullptr, nullptr));
  if (!session_.view() || session_.view()->dataset.sources.empty()) return;
  const Source& source = session_.view()->dataset.sources[0];
  const Config& config = draft_.config();
  for (const bool by_time : {false, true}) {
    const OptionSpec& option = by_time ? options::time_column : options::group_column;
    const size_t none = source.table.columns.size();
    const size_t chosen = config.has(option) ? find_column(source.table, config.value(option)).value_or(none) : none;
    for (size_t place = 0; place < source.table.columns.size(); ++place) {
      // Equal texts make a group, but no time.
      const bool is_taken = std::ranges::count(source.columns.labels, place) > 0 ||
                            (by_time && (place == source.columns.text || place == source.columns.pair));
      if (place != chosen && (is_taken || place >= most_offered)) continue;
      const Json named = column_reference(source.table, place);
      addItem((by_time ? tr("Time: %1") : tr("Group: %1")).arg(qt(excerpt(source.table.columns[place]))),
              by_time ? change(nullptr, named) : change(named, nullptr));
      if (place == chosen) setCurrentIndex(count() - 1);
    }
  }
  view()->setMinimumWidth(view()->sizeHintForColumn(0));
}

}  // namespace fettle::ui
