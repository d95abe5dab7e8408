#include "core/remote/model_fetch.h"

#include <array>

#include "core/base/text.h"
#include "core/remote/file_parts.h"
#include "core/remote/findings.h"
#include "core/remote/mirror.h"
#include "core/remote/receiving.h"

namespace fettle::remote {
namespace {

/// The model comes last, because it is the sign that all is here.
constexpr std::array model_folders = {"adapter", "model"};

fs::path fetch_record_file(const RunFolder& run) { return transfers_folder(run) / "model.json"; }

Json fetch_record(const RunFolder& run) {
  Json record;
  Findings absent;
  collect(absent, [&] { record = read_json(fetch_record_file(run)); });
  return record.is_object() ? record : Json::object();
}

std::string hash_of_settings(const fs::path& model) {
  return path_exists(model / "config.json") ? hash_of(model / "config.json") : "";
}

std::vector<ListedFile> list_model(Link& link, const std::string& folder) {
  std::vector<ListedFile> files;
  for (const std::string part : model_folders) {
    for (ListedFile& file : list_folder(link, folder + '/' + part)) {
      file.path = part + '/' + file.path;
      if (!ascii_lower(file.path).ends_with("/remote.json")) files.push_back(std::move(file));
    }
  }
  return files;
}

/// False if the host has no model.
bool fetch_once(const RunFolder& run, const HostLink& state, Link& link, uint64_t& bytes) {
  const Json seen = link.ask({{"op", "describe"}, {"folder", state.folder}}).head;
  const std::string stamp = seen.at("model_stamp");
  discard_replaced_model(run, stamp);
  if (path_exists(run.model())) return true;
  if (seen.at("status") == name_of(RunStatus::running))
    fail(findings::host_run_live({{"path", run.path().string()}, {"host", state.host}}));
  const std::vector<ListedFile> files = list_model(link, state.folder);
  if (files.empty() || !files.back().path.starts_with("model/")) return false;

  const fs::path staging = transfers_folder(run) / "fetched";
  const std::string listing = to_text(seen.at("model_stamp")) + std::to_string(files.size());
  if (fetch_record(run).value("listing", Json()) != listing) fs::remove_all(staging);
  write_json(fetch_record_file(run), {{"listing", listing}});
  Progress progress{Progress::Activity::downloading, TR("the model")};
  for (const ListedFile& file : files) progress.total += file.bytes;
  for (const ListedFile& file : files) receive_checked(link, state.folder, file, staging / file.path, progress);
  for (const ListedFile& file : files) localise_file(staging / file.path, file.path, paths_of(run, state));

  write_json(fetch_record_file(run), {{"stamp", stamp}, {"settings", hash_of_settings(staging / "model")}});
  for (const char* part : model_folders) {
    if (path_exists(staging / part)) publish_folder(staging / part, run.path() / part);
  }
  bytes = progress.total;
  return true;
}

}  // namespace

uint64_t fetch_model(const RunFolder& run, Link& link) {
  const HostLink state = Mirror(run).state();
  make_folder(transfers_folder(run));
  std::optional<Descriptor> lock;
  while (!(lock = RunFolder(transfers_folder(run)).try_lock())) link.pause(0.2);
  uint64_t bytes = 0;
  link.persist([&] {
    if (!fetch_once(run, state, link, bytes))
      fail(findings::host_model_absent({{"path", run.path().string()}, {"host", state.host}}));
  });
  return bytes;
}

bool model_is_as_fetched(const RunFolder& run) {
  return fetch_record(run).value("settings", Json()) == hash_of_settings(run.model());
}

void discard_replaced_model(const RunFolder& run, const std::string& stamp) {
  if (stamp.empty() || !path_exists(run.model()) || fetch_record(run).value("stamp", Json(stamp)) == stamp) return;
  const fs::path discarded = transfers_folder(run) / "discarded";
  fs::remove_all(discarded);
  fs::rename(run.model(), discarded);
  fs::remove_all(discarded);
  fs::remove_all(run.adapter());
}

}  // namespace fettle::remote
