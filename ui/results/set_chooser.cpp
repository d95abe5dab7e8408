#include "ui/results/set_chooser.h"

#include "core/base/text.h"
#include "ui/models/format.h"
#include "ui/models/last_part.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

namespace fettle::ui {
namespace {

QString name_of_set(const ScoredSet& set, bool with_model) {
  if (set.kind == ScoredSet::Kind::validation) return SetChooser::tr("Validation rows");
  if (set.kind == ScoredSet::Kind::test) return SetChooser::tr("Test file");
  Json summary;
  Findings unreadable;  // That is said once the set is chosen.
  collect(unreadable, [&] { summary = read_json(set.summary()); });
  const auto named_by = [&](const char* key) { return qt(as_cell(value_or(summary, key, Json(set.folder.string())))); };
  QString file = last_part(named_by("file"));
  if (!with_model) return file;
  // Every run keeps its model in a folder of this name, so only the run's own name tells them apart.
  const QString model = named_by("model");
  return file + " · " + model.section('/', last_part(model) == "model" ? -2 : -1, -1, QString::SectionSkipEmpty);
}

int first_choice(const std::vector<ScoredSet>& sets, const fs::path& wanted) {
  const auto preference = [&](const ScoredSet& set) {
    if (set.kind == ScoredSet::Kind::file) return set.folder == wanted ? 3 : 0;
    return set.kind == ScoredSet::Kind::test ? 2 : 1;
  };
  size_t best = 0;
  for (size_t i = 0; i < sets.size(); ++i) best = preference(sets[i]) >= preference(sets[best]) ? i : best;
  return static_cast<int>(best);
}

}  // namespace

SetChooser::SetChooser() {
  setObjectName("scored_set");
  name_for_all(this, tr("The rows whose results are shown"));
  setFixedWidth(theme().size("field"));
  connect(this, &QComboBox::activated, this, [this](int index) { Q_EMIT chosen(sets_.at(index)); });
  forget();
}

void SetChooser::forget() {
  token_.renew();
  sets_.clear();
  clear();
  hide();
}

void SetChooser::list(const std::function<std::vector<ScoredSet>()>& find, const fs::path& wanted, bool names_models) {
  token_.renew();
  in_background(this, [this, find, wanted, names_models, token = token_]() -> Continuation {
    const std::vector<ScoredSet> sets = find();
    QStringList names;
    for (const ScoredSet& set : sets) names << name_of_set(set, names_models);
    return [this, token, sets, names, wanted] {
      if (token.is_cancelled()) return;
      forget();
      if (sets.empty()) return Q_EMIT found_none();
      sets_ = sets;
      addItems(names);
      setCurrentIndex(first_choice(sets, wanted));
      show();
      Q_EMIT chosen(sets.at(currentIndex()));
    };
  });
}

}  // namespace fettle::ui
