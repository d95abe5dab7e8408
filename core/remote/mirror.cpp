#include "core/remote/mirror.h"

#include <algorithm>
#include <array>

#include "core/base/environment.h"
#include "core/base/text.h"
#include "core/digest/digest.h"
#include "core/remote/command.h"
#include "core/remote/earlier_links.h"
#include "core/remote/file_parts.h"
#include "core/remote/findings.h"
#include "core/remote/local_paths.h"
#include "core/remote/model_fetch.h"
#include "core/remote/receiving.h"

namespace fettle::remote {
namespace {

/// What says how the folder is linked, or who works in it, is this machine's alone.
bool may_be_mirrored(const std::string& path) {
  static constexpr std::array own = {"stop", "job", "checkpoints", "model", "adapter", "on-host"};
  const std::string lower = '/' + ascii_lower(path) + '/';
  return lower.find("/.") == lower.npos && lower.find("/remote.json/") == lower.npos &&
         std::ranges::count(own, lower.substr(1, lower.find('/', 1) - 1)) == 0;
}

bool only_grows(const std::string& path) {
  return !holds_paths(path) &&
         (path == "events.jsonl" || path.starts_with("logs/") || path.starts_with("tensorboard/"));
}

/// Readers take events as the sign that a run has its config, and a summary as the sign that it has its results.
int turn_of(const ListedFile& file) { return file.path.ends_with("summary.json") ? 2 : only_grows(file.path) ? 1 : 0; }

std::string known_status(const Json& status) {
  using enum RunStatus;
  for (const RunStatus known : {running, completed, stopped, failed, interrupted}) {
    if (status == name_of(known)) return name_of(known);
  }
  throw ProtocolError(to_text(status));
}

fs::path stamps_file(const RunFolder& run) { return transfers_folder(run) / "stamps.json"; }

HostLink required_link(const RunFolder& run) {
  std::optional<HostLink> link = HostLink::load(run);
  if (!link) fail(findings::not_a_mirror({{"path", run.path().string()}}));
  note_hub_names(run, link->paths);
  return std::move(*link);
}

}  // namespace

fs::path transfers_folder(const RunFolder& run) { return run.path() / ".transfers"; }

Json paths_of(const RunFolder& run, const HostLink& link) {
  Json paths = link.paths;
  paths[link.folder] = run.path().string();
  return paths;
}

Mirror::Mirror(RunFolder run) : run_(std::move(run)), state_(required_link(run_)) {}

Mirror::Mirror(RunFolder run, HostLink link) : run_(std::move(run)), state_(std::move(link)) {
  make_folder(run_.path());
  state_.save(run_);
}

bool Mirror::try_lock() {
  if (lock_) return true;
  std::optional<Descriptor> lock = run_.try_lock();
  state_ = required_link(run_);
  lock_ = std::move(lock);
  if (!lock_) return false;
  Findings none_yet;
  collect(none_yet, [&] { stamps_ = read_json(stamps_file(run_)); });
  if (!stamps_.is_object()) stamps_ = Json::object();
  disconnect(state_.findings);  // The last follower may have been killed.
  return true;
}

void Mirror::update(HostLink state) {
  if (Json(state) != Json(state_)) state.save(run_);
  state_ = std::move(state);
}

void Mirror::disconnect(const Findings& causes) {
  for (const auto& [name, inner] : inner_runs_) inner->disconnect(causes);
  HostLink state = state_;
  state.connected = false;
  state.findings = causes;
  if (lock_) update(std::move(state));
}

void Mirror::expect_more(const Json& paths) {
  HostLink state = state_;
  state.status = name_of(RunStatus::running);
  state.connected = true;
  state.paths.update(paths);
  fs::remove(run_.stop_request());
  update(std::move(state));
}

bool Mirror::copy(Link& link, std::vector<ListedFile> files) {
  std::ranges::stable_sort(files, {}, turn_of);
  bool is_complete = true;
  for (const ListedFile& file : files) {
    const fs::path target = run_.path() / file.path;
    const bool is_current = stamps_.value(file.path, Json()) == file.stamp || target == run_.notes();
    if (!may_be_mirrored(file.path) || (is_current && path_exists(target))) continue;
    if (only_grows(file.path)) {
      receive_growth(link, state_.folder, file, target);
      if (size_or_zero(target) == file.bytes) stamps_[file.path] = file.stamp;
      continue;
    }
    const fs::path partial = transfers_folder(run_) / Digest().add_field(file.path).add_field(file.stamp).hex();
    Progress progress{Progress::Activity::downloading, file.path, 0, file.bytes > part_bytes ? file.bytes : 0};
    if (!receive_file(link, state_.folder, file, partial, progress)) {
      is_complete = false;
      continue;
    }
    localise_file(partial, file.path, paths_of(run_, state_));
    make_folder(target.parent_path());
    fs::rename(partial, target);
    stamps_[file.path] = file.stamp;
    write_json(stamps_file(run_), stamps_);
  }
  return is_complete;
}

bool Mirror::sync_inner_runs(Link& link, const Json& runs) {
  bool is_complete = true;
  for (const auto& item : runs.items()) {
    const std::string& name = item.key();
    if (!runs.is_object() || !stays_inside(name) || !may_be_mirrored(name)) throw ProtocolError(to_text(name));
    if (inner_stamps_.value(name, Json()) == item.value()) continue;
    const RunFolder run(run_.path() / name);
    if (!inner_runs_.contains(name)) {
      const HostLink fresh{.host = state_.host, .folder = state_.folder + '/' + name, .paths = paths_of(run_, state_)};
      inner_runs_[name] = std::make_unique<Mirror>(HostLink::load(run) ? Mirror(run) : Mirror(run, fresh));
    }
    Mirror& inner = *inner_runs_[name];
    inner.is_inner_ = true;
    if (!inner.try_lock()) continue;  // It has a follower of its own.
    inner.sync(link);
    if (inner.state().has_ended()) {
      inner_stamps_[name] = item.value();
      inner_runs_.erase(name);
    } else {
      is_complete = false;
    }
  }
  return is_complete;
}

void Mirror::sync(Link& link) {
  link.checked([&] {
    if (path_exists(run_.stop_request())) {
      link.ask({{"op", "stop"}, {"folder", state_.folder}});
      fs::remove(run_.stop_request());
    }
    const Json seen = link.ask({{"op", "describe"}, {"folder", state_.folder}}).head;
    const std::vector<ListedFile> files = parse_listing(seen.at("files"));
    HostLink state = state_;
    state.status = known_status(seen.at("status"));
    state.connected = true;
    state.findings.clear();
    state.job = seen.value("job", Json());
    state.model_bytes = seen.at("model_bytes");
    const Json& start = seen.at("start");
    if (!start.is_object()) throw ProtocolError(to_text(start));
    const Json paths = paths_of(run_, state_);
    checking_ = in_local_terms(start.value("progress", Json()), paths);
    refusal_ = findings_from_host(start.value("findings", Json::array()), state.host, paths);

    const bool has_summary = std::ranges::count(files, "summary.json", &ListedFile::path) > 0;
    if (!has_summary && state.status != name_of(RunStatus::failed) && refusal_.empty()) fs::remove(run_.summary());
    if (!copy(link, files)) state.status = name_of(RunStatus::running);
    if (!is_inner_ && !sync_inner_runs(link, seen.at("runs"))) state.status = name_of(RunStatus::running);
    discard_replaced_model(run_, seen.at("model_stamp"));
    const bool has_begun = path_exists(run_.events()) || path_exists(run_.path() / "study.json");
    if (!refusal_.empty() && !has_begun && state.has_ended()) {
      // It was refused, or stopped while it waited, perhaps while nobody was there to hear it.
      const bool was_stopped = has_finding(refusal_, findings::cancelled);
      const Findings refusal = was_stopped ? Findings{findings::run_never_began()} : refusal_;
      state.status = name_of(was_stopped ? RunStatus::stopped : RunStatus::failed);
      write_json(run_.summary(),
                 {{"format", run_format}, {"status", state.status}, {"steps", 0}, {"findings", refusal}});
    }
    if (start.contains("summary") && !has_summary)
      write_file(run_.summary(), with_local_paths(run_.summary(), to_text(start["summary"]), paths));
    update(std::move(state));
  });
}

std::string new_host_folder(Link& link, const std::string& name) {
  std::string folder;
  link.persist([&] { folder = link.ask({{"op", "name"}, {"name", name}}).head.at("folder"); });
  return folder;
}

void start_on_host(Link& link, const Mirror& mirror, const std::vector<std::string>& arguments) {
  // With this the host knows a request that is repeated because its answer was lost.
  const std::string token = format_fixed(unix_seconds(), 6);
  link.persist([&] {
    link.ask(
        {{"op", "start"}, {"folder", mirror.state().folder}, {"token", token}, {"variables", passed_variables(link)}},
        pack_texts(arguments));
  });
}

void forget_on_host(const RunFolder& run, Link& link) {
  const HostLink state = required_link(run);
  link.checked([&] { link.ask({{"op", "remove"}, {"folder", state.folder}}); });
  std::vector<fs::path> folders(fs::directory_iterator(run.path()), {});
  std::erase_if(folders, [](const fs::path& inner) { return !path_exists(HostLink::file_in(RunFolder(inner))); });
  folders.push_back(run.path());
  for (const fs::path& folder : folders) {
    fs::remove(HostLink::file_in(RunFolder(folder)));
    fs::remove_all(transfers_folder(RunFolder(folder)));
  }
}

std::optional<RunFolder> mirror_named(const fs::path& model_or_run) {
  if (model_or_run.empty()) return std::nullopt;
  const RunFolder named(model_or_run);
  const RunFolder above(named.path().parent_path());
  const RunFolder& run = above.model() == named.path() && !path_exists(HostLink::file_in(named)) ? above : named;
  return path_exists(HostLink::file_in(run)) ? std::optional(run) : std::nullopt;
}

}  // namespace fettle::remote
