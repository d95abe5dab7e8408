#include "ui/models/opening.h"

#include <unistd.h>

#include "core/data/edits_files.h"
#include "core/hub/datasets.h"
#include "core/interop/foreign_settings.h"
#include "core/interop/import.h"
#include "core/runs/run_folder.h"
#include "core/search/study.h"
#include "core/tasks/run_results.h"
#include "core/training/clone.h"
#include "core/training/findings.h"
#include "core/training/next_stage.h"
#include "ui/backend/mirror_state.h"
#include "ui/models/format.h"

namespace fettle::ui {
namespace {

/// Edits that were made to this data before, while it had no config of the user's.
void adopt_own_edits(Config& config) {
  if (config.has(options::train) && path_exists(own_edits_file(config[options::train])))
    config.set_default(options::edits, own_edits_file(config[options::train]).string());
}

QString machine_of(const RunFolder& run) { return MirrorState::of(run).value_or(MirrorState()).host; }

}  // namespace

Opened Opened::from(const QString& path) {
  const std::string name = path.toStdString();
  const fs::path file = fs::absolute(name);
  if (const RunFolder run(file); run.is_run()) return {Kind::run, qt(run.path().string())};
  if (const RunFolder run(file.parent_path());
      run.is_run() && (file.filename() == run.config().filename() || file.filename() == run.request().filename()))
    return clone_of(qt(file.parent_path().string()));
  if (Study::lies_in(file)) return {Kind::study, qt(RunFolder(file).path().string())};
  if (ScoredSet::is_evaluation(file)) return {Kind::evaluation, qt(RunFolder(file).path().string())};
  if (Config::is_config_file(file)) {
    // What is shipped with Fettle, or lies in a folder of someone else's, gets no edits put beside it.
    const bool ours =
        ::access(file.parent_path().c_str(), W_OK) == 0 && name.find("/share/fettle/") == std::string::npos;
    Opened opened{Kind::config, path, Config::load(file), ours ? file : fs::path()};
    if (!ours) adopt_own_edits(opened.config);
    return opened;
  }
  if (!is_hub_dataset(name) && is_foreign_file(file)) {
    const Imported imported = import_settings({file}, {});
    return {Kind::imported, path, imported.config, {}, imported.findings};
  }
  Opened opened{Kind::data, path};
  opened.config.set(options::train.key, name, fs::current_path());
  adopt_own_edits(opened.config);
  return opened;
}

Opened Opened::clone_of(const QString& run) {
  const RunFolder folder(run.toStdString());
  const Clone clone(folder);
  return {Kind::config, run, clone.request, {}, clone.notices, machine_of(folder)};
}

Opened Opened::next_stage_of(const QString& run) {
  const RunFolder folder(run.toStdString());
  return {Kind::config,
          run,
          next_stage(folder),
          {},
          {findings::continues_from_run({{"name", folder.path().filename().string()}})},
          machine_of(folder)};
}

void Opened::apply_to(Draft& draft) const {
  if (kind == Kind::config) draft.replace(config, config_file);
  if (kind == Kind::data) draft.choose_file(qt(config[options::train]), config.value(options::edits));
  if (kind == Kind::imported) {
    Json change = Json::object();
    for (const OptionSpec* option : all_options()) {
      if (config.is_given(*option)) change[option->key] = config.value(*option);
    }
    draft.apply(change);
  }
  draft.set_notices(findings);
}

}  // namespace fettle::ui
