#include "core/hosts/ssh_config.h"

#include <glob.h>

#include <algorithm>
#include <set>

#include "core/base/environment.h"
#include "core/base/finding.h"
#include "core/base/text.h"
#include "core/hosts/host_list.h"

namespace fettle {
namespace {

constexpr uint64_t largest_config = 4 << 20;
constexpr int deepest_include = 16;  // As in ssh.

/// A line's arguments as ssh splits them: at blanks outside quotes, up to a word that begins with #.
std::vector<std::string> config_arguments(std::string_view text) {
  std::vector<std::string> words;
  bool in_word = false;
  char quote = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (quote == 0 && (c == ' ' || c == '\t')) {
      in_word = false;
      continue;
    }
    if (!in_word && c == '#') break;
    if (!std::exchange(in_word, true)) words.emplace_back();
    if (c == '\\' && i + 1 < text.size() && std::string_view("\\\"' ").find(text[i + 1]) != text.npos) {
      words.back() += text[++i];
    } else if (c == quote || (quote == 0 && (c == '"' || c == '\''))) {
      quote = quote == 0 ? c : '\0';
    } else {
      words.back() += c;
    }
  }
  return quote == 0 ? words : std::vector<std::string>();
}

std::vector<fs::path> included_files(const std::string& pattern) {
  const fs::path whole =
      pattern.starts_with("~/") ? home_folder() / pattern.substr(2) : home_folder() / ".ssh" / pattern;
  glob_t found{};
  ::glob(whole.c_str(), 0, nullptr, &found);
  std::vector<fs::path> files(found.gl_pathv, found.gl_pathv + found.gl_pathc);
  ::globfree(&found);
  return files;
}

class HostLines {
 public:
  void read(const fs::path& file, int depth) {
    std::error_code absent;
    if (depth > deepest_include || !files_.insert(fs::canonical(file, absent)).second) return;
    std::string text;
    Findings unreadable;
    collect(unreadable, [&] { text = read_file(file, largest_config); });
    for (const std::string_view line : split(text, '\n')) read_line(trim(line), depth);
  }

  std::vector<std::string> names;

 private:
  void read_line(std::string_view line, int depth) {
    const size_t end = std::min(line.find_first_of(" \t="), line.size());
    const std::string keyword = ascii_lower(line.substr(0, end));
    if (keyword != "host" && keyword != "include") return;
    std::string_view rest = trim(line.substr(end));
    if (rest.starts_with('=')) rest.remove_prefix(1);
    for (const std::string& word : config_arguments(rest)) {
      if (keyword == "include") {
        for (const fs::path& file : included_files(word)) read(file, depth + 1);
      } else if (is_host_name(word) && seen_.insert(word).second) {
        names.push_back(word);
      }
    }
  }

  std::set<fs::path> files_;
  std::set<std::string> seen_;
};

}  // namespace

std::vector<std::string> hosts_in_ssh_config(const fs::path& file) {
  HostLines lines;
  lines.read(file, 0);
  return std::move(lines.names);
}

std::vector<std::string> offered_hosts() {
  std::vector<std::string> names = hosts_in_ssh_config(home_folder() / ".ssh" / "config");
  for (const HostEntry& host : stored_hosts()) std::erase(names, host.name);
  return names;
}

}  // namespace fettle
