#pragma once

#include "core/base/fields.h"
#include "core/runs/events.h"
#include "core/runs/findings.h"

namespace fettle {

/// `remote.json`, which marks a folder as the mirror of one on a host. Only this machine writes it.
struct HostLink {
  static constexpr int latest_format = 1;

  static fs::path file_in(const RunFolder& run) { return run.path() / "remote.json"; }

  /// Nothing for a folder that is no mirror.
  static std::optional<HostLink> load(const RunFolder& run) {
    if (!path_exists(file_in(run))) return std::nullopt;
    const Json json = read_json(file_in(run));
    require_known_format(json, file_in(run), latest_format);
    try {
      return json.get<HostLink>();
    } catch (const Json::exception& error) {
      fail(findings::json_invalid({{"detail", error.what()}}).in(file_in(run)));
    }
  }

  void save(const RunFolder& run) const { write_json(file_in(run), *this); }

  /// Whether the run had ended when it was last seen. All its results are here then.
  bool has_ended() const { return status != name_of(RunStatus::running); }

  int format = latest_format;
  std::string host = {};
  std::string folder = {};                           ///< On the host.
  std::string status = name_of(RunStatus::running);  ///< As the host last gave it.
  bool connected = false;                            ///< It holds only while a follower has the folder's lock.
  Findings findings = {};                            ///< Why it is not connected.
  Json job = {};                                     ///< What a scheduler says of the run, or null.
  uint64_t model_bytes = 0;                          ///< Of `model/` and `adapter/` on the host; 0 if it has none.
  Json paths = Json::object();                       ///< This machine's path for each that was sent to the host.

  FETTLE_FIELDS(format, host, folder, status, connected, findings, job, model_bytes, paths)
};

}  // namespace fettle
