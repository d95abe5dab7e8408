#include "core/remote/agent/listing.h"

#include <algorithm>

#include "core/remote/file_parts.h"
#include "core/remote/findings.h"

namespace fettle::remote {
namespace {

using EntersFolder = std::function<bool(const std::string&)>;

/// Files come and go while a run is listed, so no error ends the listing.
void add_files(const fs::path& top, const std::string& below, const EntersFolder& enters, Json& files) {
  std::error_code gone;
  for (fs::directory_iterator entry(top / below, gone), end; entry != end; entry.increment(gone)) {
    const std::string name = entry->path().filename();
    const std::string path = below + name;
    if (name.starts_with('.') || name.ends_with(".partial") || !stays_inside(path)) continue;
    const fs::file_status kind = entry->symlink_status(gone);
    if (fs::is_directory(kind) && enters(path)) add_files(top, path + '/', enters, files);
    if (fs::is_regular_file(kind)) files.push_back({path, size_or_zero(entry->path()), stamp_of(entry->path())});
    if (files.size() > max_listed_files)
      fail(findings::too_many_files({{"path", top.string()}, {"limit", max_listed_files}}));
  }
}

/// Changes whenever a mirror of the run would.
std::string stamp_of_run(const RunFolder& run) {
  std::string stamp = run.has_live_supervisor() ? "live" : "";
  for (const fs::path& file : {run.path(), run.events(), run.summary()}) stamp += ' ' + stamp_of(file);
  return stamp;
}

Json describe_model(const RunFolder& run) {
  uint64_t model_bytes = 0;
  std::string model_stamp;
  for (const fs::path& folder : {run.adapter(), run.model()}) {
    for (const Json& file : list_files(folder)) {
      model_bytes += file[1].get<uint64_t>();
      // Without the inode, which changes when the host's disk is moved.
      const std::string stamp = file[2];
      if (folder == run.model() && as_cell(file[0]).ends_with(".safetensors"))
        model_stamp = stamp.substr(0, stamp.rfind('-'));
    }
  }
  return {{"model_bytes", model_bytes}, {"model_stamp", model_stamp}};
}

}  // namespace

Json list_files(const fs::path& folder) {
  Json files = Json::array();
  add_files(
      folder, "", [](const std::string&) { return true; }, files);
  std::sort(files.begin(), files.end());
  return files;
}

Json RunLister::list(const RunFolder& run) {
  Json files = Json::array();
  Json runs = Json::object();
  const auto enters = [&](const std::string& path) {
    const fs::path folder = run.path() / path;
    const RunFolder inner(folder);
    if (inner.is_run()) runs[path] = stamp_of_run(inner);
    return !path_exists(inner.lock()) && !inner.is_run() && folder != run.checkpoints() && folder != run.job() &&
           folder != run.model() && folder != run.adapter() && !path.ends_with(".old");
  };
  add_files(run.path(), "", enters, files);
  auto& [stamp, model] = models_[run.path()];
  if (std::string now = stamp_of(run.model()) + ' ' + stamp_of(run.adapter()); now != stamp) {
    model = describe_model(run);
    stamp = std::move(now);
  }
  Json listing = {{"files", files}, {"runs", runs}};
  listing.update(model);
  return listing;
}

}  // namespace fettle::remote
