#include "core/remote/host_queue.h"

#include <algorithm>

#include "core/base/environment.h"
#include "core/remote/command.h"
#include "core/remote/findings.h"
#include "core/remote/following.h"
#include "core/remote/local_paths.h"
#include "core/remote/mirror.h"
#include "core/remote/sent_work.h"
#include "core/runs/run_notes.h"
#include "core/training/queue.h"

namespace fettle::remote {
namespace {

/// What Slurm says of it, if it waits there.
std::optional<Json> waiting_job(const SentWork& work, Link& link) {
  if (work.is_queued) return std::nullopt;
  Json job;
  Findings errors;
  collect(errors, [&] {
    link.checked([&] { job = link.ask({{"op", "describe"}, {"folder", work.link.folder}}).head.at("job"); });
  });
  if (!errors.empty() && errors.front().code != findings::host_run_missing.code) throw Failure(errors);
  return value_or(job, "state", Json()) == "pending" ? std::optional(job) : std::nullopt;
}

}  // namespace

HostQueue::HostQueue(Link& link) : link_(link) { is_slurm_ = ask({}).contains("slurm"); }

Json HostQueue::ask(const std::vector<std::string>& flags) {
  std::vector<std::string> words = {"queue"};
  words.insert(words.end(), flags.begin(), flags.end());
  Json answer;
  link_.persist([&] {
    answer = ask_command(link_, words);
    throw_if_errors(findings_from_host(answer.at("findings"), link_.host()));
  });
  return answer;
}

void HostQueue::add(const Config& config, const std::vector<std::string>& sweeps, const fs::path& parent) {
  const std::vector<Variant> variants = variants_of(config, sweeps);
  // All is sent first, so that nothing is queued if a file is missing.
  std::vector<std::pair<std::string, Json>> sent;
  for (const Variant& variant : variants) {
    Sender sender(link_);
    std::string there = sender.send_config(variant.second, queue_folder() / "queued.json");
    sent.emplace_back(std::move(there), sender.paths());
  }
  for (size_t i = 0; i < variants.size(); ++i) {
    const auto& [name, own] = variants[i];
    const std::string stem = fs::path(own[options::train]).stem().string() + '-' + std::to_string(i + 1);
    const RunFolder run = new_run_folder(parent, stem);
    HostLink link{.host = link_.host(), .folder = new_host_folder(link_, stem), .paths = sent[i].second};
    if (is_slurm_) {
      submit(name, own, sent[i].first, run, std::move(link));
    } else {
      enter(name, sent[i].first, run, std::move(link));
    }
  }
}

void HostQueue::enter(const std::string& name, const std::string& config_there, const RunFolder& run, HostLink link) {
  ask({config_there, "--as-run", link.folder, "--named", name});
  SentWork{.run = run.path(), .link = std::move(link), .is_queued = true, .has_mirror = false, .sent = unix_seconds()}
      .save();
}

void HostQueue::submit(const std::string& name, const Config& config, const std::string& config_there,
                       const RunFolder& run, HostLink link) {
  Mirror mirror(run, std::move(link));
  mirror.try_lock();
  config.save_with_edits(run.config());  // Until the job has made its choices.
  if (!name.empty()) RunNotes{name, ""}.save(run);
  note_as_sent(run, mirror.state());
  start_on_host(link_, mirror, {"train", config_there, "--out", mirror.state().folder});
  follow(mirror, link_, [&] { return mirror.state().job.is_null(); });
  if (!mirror.state().job.is_null() || mirror.refusal().empty()) return;
  // What was wrong with this one is most likely wrong with the next.
  forget_on_host(run, link_);
  fs::remove_all(run.path());
  throw Failure(mirror.refusal());
}

void HostQueue::clear() {
  for (const SentWork& work : SentWork::all_on(link_.host())) {
    if (!waiting_job(work, link_) || path_exists(RunFolder(work.run).events())) continue;
    link_.persist([&] { link_.ask({{"op", "stop"}, {"folder", work.link.folder}}); });
  }
  ask({"--clear"});
}

void HostQueue::start() {
  if (!is_slurm_) ask({"--start"});
}

Json HostQueue::list() {
  const std::vector<SentWork> sent = SentWork::all_on(link_.host());
  const Json answer = ask({});
  Json list = Json::array();
  link_.checked([&] {
    for (const Json& there : answer.at("queue")) {
      const auto own = std::ranges::find(sent, there.value("folder", ""), [](const auto& w) { return w.link.folder; });
      const Json paths = own != sent.end() ? own->link.paths : Json::object();
      list.push_back({{"name", there.at("name").get<std::string>()},
                      {"config", local_path(there.at("config"), Json::object())},
                      {"findings", findings_from_host(there.at("findings"), link_.host(), paths)}});
      if (own != sent.end() && own->has_mirror)
        list.back().update({{"status", name_of(RunStatus::interrupted)}, {"run", own->run}});
    }
  });
  for (const SentWork& work : sent) {
    const std::optional<Json> job = is_slurm_ ? waiting_job(work, link_) : std::nullopt;
    if (!job) continue;
    const RunFolder run(work.run);
    const std::string name = RunNotes::load(run).name;
    list.push_back({{"name", name.empty() ? run.path().filename().string() : name},
                    {"config", run.config().string()},
                    {"findings", Json::array()},
                    {"run", work.run},
                    {"job", *job}});
  }
  return list;
}

}  // namespace fettle::remote
