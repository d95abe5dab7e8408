#include "ui/models/navigator.h"

#include <QDir>

#include "core/hub/datasets.h"
#include "core/search/study.h"
#include "core/tasks/run_results.h"
#include "core/training/findings.h"
#include "ui/models/background.h"
#include "ui/models/format.h"
#include "ui/models/saved_state.h"

namespace fettle::ui {
namespace {

constexpr const char* place_key = "place";
constexpr const char* recent_key = "recent";

void note_recent(const QString& path) {
  constexpr size_t most_recent = 10;
  const std::string whole =
      (is_hub_dataset(path.toStdString()) ? path : QDir::cleanPath(QDir().absoluteFilePath(path))).toStdString();
  auto paths = saved_state().get(recent_key, std::vector<std::string>());
  std::erase(paths, whole);
  paths.insert(paths.begin(), whole);
  paths.resize(std::min(paths.size(), most_recent));
  saved_state().set(recent_key, paths);
}

/// After "Continue from this model", a template gives its settings but not its model.
Opened keeping_trained_model(Opened opened, const Config& before) {
  const bool is_template = opened.kind == Opened::Kind::config && opened.path.contains("/share/fettle/templates/");
  if (!is_template || before.has(options::train) || !before.has(options::model_name)) return opened;
  const fs::path model = before[options::model_name];
  if (!model.is_absolute() || !RunFolder(model.parent_path()).is_run()) return opened;
  opened.config.set(options::model_name, model.string());
  opened.findings.push_back(findings::continues_from_run({{"name", model.parent_path().filename().string()}}));
  return opened;
}

}  // namespace

Navigator::Navigator(Draft& draft, Setups& setups, RunList& runs) : draft_(draft), setups_(setups), runs_(runs) {
  connect(&draft, &Draft::saved, this, note_recent);
}

QStringList Navigator::recent() {
  QStringList paths;
  for (const std::string& path : saved_state().get(recent_key, std::vector<std::string>())) paths << qt(path);
  return paths;
}

void Navigator::clear_recent() { saved_state().set(recent_key, nullptr); }

void Navigator::go(const Place& place) {
  place_ = place;
  saved_state().set(place_key, place_.to_json());
  Q_EMIT moved();
}

void Navigator::go_to_first_error() {
  for (const Step step : {Step::data, Step::model, Step::devices, Step::train}) {
    if (has_errors(findings_of_step(draft_, step))) return go_to_step(step);
  }
  if (place_.kind != Place::Kind::step) go_to_step(Step::train);  // Every step shows those that belong to none.
}

void Navigator::go_to_live_run() {
  const auto show = [this] {
    for (const RunList::Entry& entry : runs_.entries()) {
      if (is_going(entry.status)) return go_to_run(entry.path);
    }
  };
  connect(&runs_, &RunList::scanned, this, show, Qt::SingleShotConnection);
}

void Navigator::resume() {
  if (!draft_.notices().empty()) return;  // A note about the saved state shows only beside the set-up.
  const std::optional<Place> last = Place::from_json(saved_state().value(place_key));
  if (!last) return go_to_live_run();
  const auto arrive = [this, place = *last, from = place_] {
    if (place_ != from) return;
    go(place);
    Q_EMIT resumed();
  };
  if (last->runs.isEmpty()) return arrive();
  in_background(this, [arrive, runs = last->runs]() -> Continuation {
    const auto exists = [](const QString& run) {
      return RunFolder(run.toStdString()).is_run() || ScoredSet::is_evaluation(run.toStdString()) ||
             Study::lies_in(run.toStdString());
    };
    return std::ranges::all_of(runs, exists) ? Continuation(arrive) : Continuation();
  });
}

void Navigator::load(const std::function<Opened()>& read, const std::function<void(const Opened&)>& then) {
  const auto refuse = [this](const Findings& errors) {
    draft_.set_notices(errors);
    go_to_step(Step::data);
  };
  in_background(
      this, [read, then]() -> Continuation { return [then, opened = read()] { then(opened); }; }, refuse,
      TaskQueue::in_order);
}

void Navigator::adopt(const Opened& opened) {
  setups_.note_previous();
  if (!opened.machine.isEmpty()) Q_EMIT machine_wanted(opened.machine);
  opened.apply_to(draft_);
}

void Navigator::open(const QString& path) {
  load([path, before = draft_.config()] { return keeping_trained_model(Opened::from(path), before); },
       [this](const Opened& opened) {
         note_recent(opened.path);
         if (opened.kind == Opened::Kind::run) {
           runs_.remember(opened.path);
           return go_to_run(opened.path);
         }
         if (opened.kind == Opened::Kind::study) return go(Place::of_study(opened.path));
         if (opened.kind == Opened::Kind::evaluation) return go({Place::Kind::evaluation, Step::data, {opened.path}});
         adopt(opened);
         go_to_step(opened.kind == Opened::Kind::imported ? Step::train : Step::data);
       });
}

void Navigator::clone(const QString& run) {
  load([run] { return Opened::clone_of(run); },
       [this](const Opened& opened) {
         adopt(opened);
         go_to_step(Step::train);
       });
}

void Navigator::continue_from(const QString& run) {
  load([run] { return Opened::next_stage_of(run); },
       [this](const Opened& opened) {
         adopt(opened);
         go_to_step(Step::data);
       });
}

void Navigator::inspect(const QString& run, int row) {
  load([run] { return Opened::clone_of(run); },
       [this, row](const Opened& opened) {
         // If the draft is about the same data, it keeps its settings and its later edits.
         const auto same = [&](const OptionSpec& option) {
           return draft_.config().value(option) == opened.config.value(option);
         };
         const bool own_file = opened.config.value(options::validation).is_string();
         if (!same(options::train) || (own_file && !same(options::validation))) adopt(opened);
         go_to_step(Step::labels);
         Q_EMIT row_wanted({own_file ? 1U : 0U, static_cast<uint32_t>(row)});
       });
}

}  // namespace fettle::ui
