#include "ui/models/place.h"

#include "core/tasks/task.h"
#include "ui/models/format.h"

namespace fettle::ui {
namespace {

constexpr std::array page_keys = {"step", "run", "runs", "comparison", "jobs", "setups", "evaluation", "study"};
constexpr std::array step_keys = {"data", "labels", "model", "devices", "train", "export"};

}  // namespace

std::optional<Place> Place::from_json(const Json& saved) {
  if (!saved.is_object()) return std::nullopt;
  const auto find = [&](const auto& keys, const char* field) {
    return std::ranges::find_if(keys, [&](const char* key) { return saved.value(field, Json(keys[0])) == key; });
  };
  const auto* const page = find(page_keys, "page");
  const auto* const step = find(step_keys, "step");
  if (page == page_keys.end() || step == step_keys.end()) return std::nullopt;
  Place place{static_cast<Kind>(page - page_keys.begin()), static_cast<Step>(step - step_keys.begin())};
  for (const Json& run : saved.value("runs", Json())) {
    if (run.is_string()) place.runs << qt(run.get<std::string>());
  }
  if (place.runs.isEmpty() && (place.kind == Kind::run || place.kind == Kind::comparison || place.kind == Kind::study))
    return std::nullopt;
  return place;
}

Json Place::to_json() const {
  Json saved = {{"page", page_keys.at(static_cast<size_t>(kind))}};
  if (kind == Kind::step) saved["step"] = step_keys.at(static_cast<size_t>(step));
  for (const QString& run : runs) saved["runs"].push_back(run.toStdString());
  return saved;
}

QStringList step_names(const Draft& draft) { return step_names(draft.writes(), draft.searches()); }

QStringList step_names(Writes writes, bool searches) {
  const QString texts = writes == Writes::answers ? Draft::tr("Dialogues") : Draft::tr("Texts");
  const QString rows = searches ? Draft::tr("Queries") : Draft::tr("Labels");
  return {Draft::tr("Data"),  writes == Writes::nothing ? rows : texts,
          Draft::tr("Model"), Draft::tr("Devices"),
          Draft::tr("Train"), Draft::tr("Launch scripts")};
}

}  // namespace fettle::ui
