#include "core/hosts/host_list.h"

#include <sys/file.h>

#include <algorithm>

#include "core/base/environment.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/hosts/findings.h"

namespace fettle {
namespace {

constexpr int hosts_format = 1;

void check_entry(const HostEntry& host) {
  require_host_name(host.name);
  const auto require = [&](bool holds, const char* setting, const Json& value) {
    if (holds) return;
    fail(findings::host_setting_invalid(
        {{"host", host.name}, {"setting", setting}, {"value", excerpt(as_cell(value))}}));
  };
  const auto is_line = [](const std::string& text) {
    return text.size() <= 4096 && std::ranges::none_of(text, [](unsigned char c) { return c < ' '; });
  };
  require(is_line(host.program), "program", host.program);
  require(is_line(host.partition), "partition", host.partition);
  require(is_line(host.account), "account", host.account);
  require(host.gpus >= 0 && host.gpus <= HostEntry::most_gpus, "gpus", host.gpus);
  require(host.gpu_gb >= 0 && host.gpu_gb <= HostEntry::most_gpu_gb, "gpu_gb", host.gpu_gb);
  for (const std::string& option : host.sbatch)
    require(is_line(option) && option.starts_with("--") && option.size() > 2, "sbatch", option);
  require(host.minutes >= HostEntry::least_minutes && host.minutes <= HostEntry::most_minutes, "minutes", host.minutes);
}

/// The window and a terminal may change the list at the same moment.
template <class Change>
void change_hosts(const Change& change) {
  make_folder(hosts_file().parent_path());
  const Descriptor lock = open_to_append(fs::path(hosts_file()).replace_filename(".hosts.lock"));
  ::flock(lock.get(), LOCK_EX);
  std::vector<HostEntry> hosts = stored_hosts();
  change(hosts);
  write_json(hosts_file(), {{"format", hosts_format}, {"hosts", hosts}});
}

}  // namespace

bool is_host_name(std::string_view name) {
  const auto is_plain = [](unsigned char c) {
    return std::isalnum(c) != 0 || std::string_view("-_.@:+[]").find(static_cast<char>(c)) != std::string_view::npos;
  };
  return !name.empty() && name.size() <= 255 && name[0] != '-' && name[0] != '.' && name.find("@-") == name.npos &&
         std::ranges::all_of(name, is_plain);
}

void require_host_name(const std::string& name) {
  if (!is_host_name(name)) fail(findings::host_name_invalid({{"host", excerpt(name)}}));
}

fs::path hosts_file() { return user_data_folder() / "fettle" / "hosts.json"; }

std::vector<HostEntry> stored_hosts() {
  if (!path_exists(hosts_file())) return {};
  const Json json = read_json(hosts_file());
  std::vector<HostEntry> hosts;
  try {
    if (json.at("format") != hosts_format) fail(findings::host_list_unreadable().in(hosts_file()));
    hosts = json.at("hosts").get<std::vector<HostEntry>>();
  } catch (const Json::exception&) {
    fail(findings::host_list_unreadable().in(hosts_file()));
  }
  Findings found;
  for (const HostEntry& host : hosts) collect(found, [&] { check_entry(host); });
  for (Finding& finding : found) finding.file = hosts_file();
  throw_if_errors(found);
  return hosts;
}

HostEntry host_named(const std::string& name) {
  require_host_name(name);
  const std::vector<HostEntry> hosts = stored_hosts();
  const auto found = std::ranges::find(hosts, name, &HostEntry::name);
  return found != hosts.end() ? *found : HostEntry{name};
}

void store_host(const HostEntry& host) {
  check_entry(host);
  change_hosts([&](std::vector<HostEntry>& hosts) {
    const auto found = std::ranges::find(hosts, host.name, &HostEntry::name);
    (found != hosts.end() ? *found : hosts.emplace_back()) = host;
  });
}

void forget_host(const std::string& name) {
  change_hosts([&](std::vector<HostEntry>& hosts) {
    if (std::erase_if(hosts, [&](const HostEntry& host) { return host.name == name; }) == 0)
      fail(findings::host_not_listed({{"host", excerpt(name)}}));
  });
}

}  // namespace fettle
