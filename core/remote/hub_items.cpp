#include "core/remote/hub_items.h"

#include <algorithm>

#include "core/hub/findings.h"
#include "core/hub/settings.h"
#include "core/remote/command.h"
#include "core/remote/sending.h"

namespace fettle::remote {
namespace {

/// The host is offline or shut out, or lacks the token that this machine may have.
bool may_work_from_here(const Finding& error) {
  return error.code.starts_with("hub-") || error.code == findings::model_not_cached.code ||
         error.code == findings::model_gated.code || error.code == findings::model_not_found.code ||
         error.code == findings::dataset_not_found.code;
}

void send_from_cache(Link& link, const HubItem& item) {
  const fs::path cache = HubSettings::from_environment().cache;
  Sender sender(link);
  std::vector<std::string> words = {"cache"};
  for (const fs::path& entry : cache_entries_of(item, link.on_progress()))
    words.insert(words.end(), {"--adopt", entry, sender.send(cache / entry)});
  link.persist([&] { throw_if_errors(findings_from_host(ask_command(link, words).at("findings"), link.host())); });
}

}  // namespace

void provide_from_hub(Link& link, const HubItem& item, const std::string& option) {
  if (link.hub.is_left_alone || !link.hub.provided.insert(item.name + ' ' + item.revision).second) return;
  Findings there;
  link.persist([&] {
    const Json answer = ask_command(link, {"cache", "--revision", item.revision, "--", item.name});
    there = findings_from_host(answer.at("findings"), link.host());
  });
  link.wait();
  if (std::ranges::none_of(there, may_work_from_here)) return;
  link.hub.is_out_of_reach = true;
  Findings errors;
  collect(errors, [&] { send_from_cache(link, item); });
  for (Finding& error : errors) {
    if (error.option.empty() && may_work_from_here(error)) error.option = option;
  }
  throw_if_errors(errors);
}

}  // namespace fettle::remote
