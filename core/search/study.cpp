#include "core/search/study.h"

#include "core/runs/findings.h"
#include "core/runs/host_link.h"
#include "core/search/findings.h"
#include "core/training/queue.h"

namespace fettle {

double Trial::share_done() const {
  if (state == State::completed) return 1;
  return total_steps > 0 ? static_cast<double>(steps) / static_cast<double>(total_steps) : 0;
}

Study Study::load(const fs::path& folder) {
  const fs::path file = folder / "study.json";
  const Json json = read_json(file);
  require_known_format(json, file, latest_format);
  Study study;
  try {
    from_json(json, study);
  } catch (const Json::exception&) {
    fail(findings::study_damaged().in(file));
  }
  // These become paths, and the files of a trial that has lost are deleted.
  const auto is_name = [](const std::string& text) { return !text.empty() && text.find_first_of("/.") == text.npos; };
  if (!is_name(study.batch) || study.trials.empty() || !std::ranges::all_of(study.trials, is_name, &Trial::name))
    fail(findings::study_damaged().in(file));
  study.folder = RunFolder(folder).path();
  return study;
}

void Study::save() const { write_json(folder / "study.json", *this); }

fs::path Study::queue_entry() const { return queue_folder() / (batch + ".study"); }

Config with_settings(Config config, const Json& settings) {
  const Json own_model = config.value(options::model_name);
  for (const auto& item : settings.items()) config.set(item.key(), item.value(), "/");
  if (config.value(options::model_name) != own_model) config.set(options::revision, nullptr);
  return config;
}

Config Study::config_of(const Trial& trial) const { return with_settings(Config::load(request()), trial.settings); }

RunStatus Study::status() const {
  if (const RunFolder mirror(folder); path_exists(HostLink::file_in(mirror))) return status_of(mirror);
  if (!is_over) return path_exists(queue_entry()) ? RunStatus::running : RunStatus::interrupted;
  if (ending == Ending::stopped) return RunStatus::stopped;
  return ending == Ending::failed ? RunStatus::failed : RunStatus::completed;
}

double Study::progress() const {
  if (is_over && status() == RunStatus::completed) return 1;
  double done = 0;
  for (const Trial& trial : trials) done += trial.share_done();
  const double by_time = minutes ? seconds / (60 * *minutes) : 0;
  return std::min(std::max(planned_runs > 0 ? done / planned_runs : 0, by_time), 1.0);
}

int64_t Study::steps() const {
  int64_t sum = 0;
  for (const Trial& trial : trials) sum += trial.steps;
  return sum;
}

Json Study::answer() const {
  const RunStatus now = status();
  Json json = {{"status", name_of(now)}, {"folder", folder.string()}, {"steps", steps()}, {"seconds", seconds}};
  if (now == RunStatus::completed) {
    json.update(read_json(summary()));
    // The folder may have been moved since.
    const auto anchor = [&](Json& run) {
      if (run.contains("name")) run["run"] = (folder / run["name"].get<std::string>()).string();
    };
    for (Json& field : json) {
      anchor(field);
      if (field.is_array()) std::for_each(field.begin(), field.end(), anchor);
    }
  } else {
    for (const Trial& trial : trials) json["trials"].push_back(describe_trial(*this, trial));
  }
  json["findings"] = findings;
  return json;
}

Json describe_trial(const Study& study, const Trial& trial) {
  return {{"name", trial.name},
          {"run", study.run_of(trial).path().string()},
          {"status", trial.state},
          {"settings", trial.settings},
          {"metrics", trial.metrics},
          {"steps", trial.steps},
          {"total_steps", trial.total_steps}};
}

fs::path studies_folder() { return runs_folder().parent_path() / "studies"; }

std::vector<fs::path> queued_studies() {
  std::vector<fs::path> entries;
  std::error_code absent;
  for (const fs::directory_entry& entry : fs::directory_iterator(queue_folder(), absent)) {
    if (entry.path().extension() == ".study") entries.push_back(entry.path());
  }
  std::ranges::sort(entries);
  return entries;
}

}  // namespace fettle
