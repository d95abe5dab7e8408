#include "core/remote/sent_work.h"

#include <algorithm>

#include "core/base/environment.h"
#include "core/digest/digest.h"

namespace fettle::remote {
namespace {

fs::path file_of(const SentWork& work) {
  return SentWork::folder_for(work.link.host) / (Digest().add(work.run).hex().substr(0, 32) + ".json");
}

}  // namespace

fs::path SentWork::folder_for(const std::string& host) { return user_data_folder() / "fettle" / "sent" / host; }

std::vector<SentWork> SentWork::all_on(const std::string& host) {
  std::vector<SentWork> all;
  std::error_code absent;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_for(host), absent)) {
    if (entry.path().extension() != ".json") continue;
    try {
      const Json json = read_json(entry.path());
      require_known_format(json, entry.path(), latest_format);
      all.push_back(json.get<SentWork>());
    } catch (const std::exception&) {
      continue;  // It has just ended, or is a later release's.
    }
  }
  std::ranges::stable_sort(all, {}, &SentWork::sent);
  return all;
}

void SentWork::save() const {
  make_folder(folder_for(link.host));
  write_json(file_of(*this), *this);
}

void SentWork::remove() const { fs::remove(file_of(*this)); }

void note_as_sent(const RunFolder& mirror, const HostLink& link) {
  SentWork{.run = mirror.path(), .link = link, .sent = unix_seconds()}.save();
}

}  // namespace fettle::remote
