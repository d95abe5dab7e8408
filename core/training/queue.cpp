#include "core/training/queue.h"

#include <unistd.h>

#include "core/base/environment.h"
#include "core/base/text.h"
#include "core/plan/job.h"
#include "core/runs/findings.h"
#include "core/training/findings.h"

namespace fettle {
namespace {

constexpr size_t max_sweep_runs = 1000;

fs::path queued_config(const std::string& batch, size_t index) {
  return queue_folder() / (batch + '-' + std::to_string(max_sweep_runs + index) + ".json");
}

void enter(const QueuedRun& queued, const Config& config) {
  make_folder(queue_folder());
  if (config.has(options::edits)) write_file(Config::edits_beside(queued.config), read_file(config[options::edits]));
  write_json(queued.config, config.to_json());
  queued.save();
}

}  // namespace

std::vector<Variant> variants_of(Config config, const std::vector<std::string>& sweeps) {
  // On one split, the runs' differences get intervals.
  if (!sweeps.empty()) config.set_default(options::split_seed, config[options::seed]);
  std::vector<Variant> variants = {{"", config}};
  for (const std::string& sweep : sweeps) {
    const size_t equals = std::min(sweep.find('='), sweep.size());
    const std::string key = sweep.substr(0, equals);
    const std::vector<std::string> values = listed_values(sweep.substr(std::min(equals + 1, sweep.size())));
    if (values.empty() || variants.size() * values.size() > max_sweep_runs)
      fail(findings::sweep_invalid({{"text", excerpt(sweep)}, {"limit", max_sweep_runs}}));
    for (const auto& [name, base] : std::exchange(variants, {})) {
      for (const std::string& value : values) {
        const std::string own = key.substr(key.rfind('.') + 1) + ' ' + replace_all(value, "\"", "");
        variants.emplace_back(name.empty() ? own : name + ", " + own, base)
            .second.apply_overrides({key + '=' + value}, fs::current_path());
      }
    }
  }
  for (const Variant& variant : variants) throw_if_errors(variant.second.missing_options());
  return variants;
}

std::vector<std::string> listed_values(std::string_view text) {
  std::vector<std::string> values;
  if (const Json list = try_parse_json(text); list.is_array()) {
    for (const Json& value : list) values.push_back(to_text(value));
  } else {
    for (const std::string_view value : split(text, ',')) {
      if (!trim(value).empty()) values.emplace_back(trim(value));
    }
  }
  return values;
}

fs::path runs_folder() { return user_data_folder() / "fettle" / "runs"; }

fs::path queue_folder() { return user_data_folder() / "fettle" / "queue"; }

std::string new_queue_batch() {
  return std::to_string(std::llround(1000 * unix_seconds())) + '-' + std::to_string(::getpid());
}

void QueuedRun::save() const {
  write_json(ticket(), {{"format", run_format},
                        {"name", name},
                        {"parent", parent.string()},
                        {"findings", refusal},
                        {"run", folder.string()},
                        {"leg", field_to_json(leg)}});
}

void QueuedRun::remove() const {
  std::error_code gone;
  for (const fs::path& file : {ticket(), config, Config::edits_beside(config)}) fs::remove(file, gone);
}

std::optional<RunStatus> QueuedRun::status() const {
  if (folder.empty() || !RunFolder(folder).is_run()) return std::nullopt;
  const RunStatus own = status_of(RunFolder(folder));
  if (!leg || own != RunStatus::stopped) return own;
  Json summary = Json::object();
  Findings resumed_meanwhile;
  collect(resumed_meanwhile, [&] { summary = read_json(RunFolder(folder).summary()); });
  const int64_t end = step_at_share(leg->stop_at, summary.value("total_steps", int64_t{1}));
  return summary.value("steps", int64_t{0}) < end ? RunStatus::interrupted : own;
}

std::vector<QueuedRun> queued_runs() {
  std::vector<QueuedRun> runs = all_queue_entries();
  std::erase_if(runs, [](const QueuedRun& queued) {
    return queued.status().value_or(RunStatus::interrupted) != RunStatus::interrupted;
  });
  return runs;
}

std::vector<QueuedRun> all_queue_entries() {
  std::vector<QueuedRun> runs;
  std::error_code absent;
  for (const fs::directory_entry& entry : fs::directory_iterator(queue_folder(), absent)) {
    if (entry.path().extension() != ".ticket") continue;
    try {
      const Json ticket = read_json(entry.path());
      require_known_format(ticket, entry.path());
      runs.push_back({fs::path(entry.path()).replace_extension(".json"), ticket.at("name"),
                      ticket.at("parent").get<std::string>(), ticket.at("findings"), ticket.value("run", "")});
      field_from_json(ticket.value("leg", Json()), runs.back().leg);
    } catch (const std::exception&) {
      // It has just been taken, or is a later release's.
    }
  }
  std::sort(runs.begin(), runs.end(), [](const QueuedRun& a, const QueuedRun& b) { return a.config < b.config; });
  return runs;
}

std::vector<QueuedRun> enqueue(const Config& config, const std::vector<std::string>& sweeps, const fs::path& parent) {
  const std::string batch = new_queue_batch();
  std::vector<QueuedRun> runs;
  for (const auto& [name, own] : variants_of(config, sweeps)) {
    runs.push_back({queued_config(batch, runs.size()), name, fs::absolute(parent), {}});
    enter(runs.back(), own);
  }
  return runs;
}

void enqueue_as(const Config& config, const std::string& name, const RunFolder& run) {
  const auto entries = all_queue_entries();
  if (run.is_run() || std::ranges::count(entries, run.path(), &QueuedRun::folder) > 0) return;
  enter({queued_config(new_queue_batch(), 0), name, run.path().parent_path(), {}, run.path()}, config);
}

}  // namespace fettle
