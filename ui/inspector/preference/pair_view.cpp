#include "ui/inspector/preference/pair_view.h"

#include "core/base/text.h"
#include "core/data/preference_rows.h"
#include "ui/widgets/pair_panes.h"
#include "ui/widgets/theme.h"

namespace fettle::ui {
namespace {

class PairView : public RowView {
 public:
  explicit PairView(DataSession& session) : session_(session) {
    column(this)->addWidget(panes_);
    setMinimumHeight(theme().size("field") * 9 / 10);
  }

  void show_row(RowId id, const Suspect* /*suspect*/) override {
    const Source& source = session_.view()->source(id);
    const ParsedPreference pair = read_preference(source.table, id.row, source.dialogues.value());
    const std::string chosen = completion_of(pair.chosen.dialogue);
    const std::string rejected = completion_of(pair.rejected.dialogue);
    const QString note = trim(chosen) == trim(rejected) ? PairPanes::tr("the same as the chosen one") : QString();
    panes_->show_pair(spans_of(prompt_of(pair.chosen.dialogue)), chosen, rejected, {QString(), note});
  }

 private:
  DataSession& session_;
  PairPanes* panes_ = new PairPanes;
};

}  // namespace

RowView* make_pair_view(Draft& /*draft*/, DataSession& session) { return new PairView(session); }

}  // namespace fettle::ui
