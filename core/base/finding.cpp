#include "core/base/finding.h"

#include <algorithm>

#include "core/base/findings.h"
#include "core/base/text.h"

namespace fettle {
namespace {

constexpr size_t max_listed_items = 12;

std::vector<const FindingKind*>& declared_kinds() {
  static std::vector<const FindingKind*> kinds;
  return kinds;
}

std::string spell_argument(const Json& value) {
  if (!value.is_array()) return as_cell(value);
  std::vector<std::string> items;
  for (size_t i = 0; i < std::min(value.size(), max_listed_items); ++i) items.push_back(as_cell(value[i]));
  if (value.size() > max_listed_items) items.emplace_back("…");
  return join(items, ", ");
}

bool is_error(const Finding& finding) { return finding.severity == Severity::error; }

std::string first_error(const Findings& findings) {
  const auto found = std::find_if(findings.begin(), findings.end(), is_error);
  return found == findings.end() ? "" : found->message;
}

}  // namespace

Finding Finding::in(const fs::path& path, std::vector<int64_t> where) && {
  file = path.string();
  lines = std::move(where);
  if (lines.size() > max_listed_lines) lines.resize(max_listed_lines);
  return std::move(*this);
}

Finding Finding::about(std::string key) && {
  option = std::move(key);
  return std::move(*this);
}

Finding Finding::mended_by(const std::string& key, Json value) && {
  if (option.empty()) option = key;
  change[key] = std::move(value);
  return std::move(*this);
}

FindingKind::FindingKind(const char* code, Severity severity, const char* message, const char* fix) noexcept
    : code(code), severity(severity), message(message), fix(fix) {
  declared_kinds().push_back(this);
}

Finding FindingKind::operator()(Json args) const {
  Finding finding;
  finding.code = code;
  finding.severity = severity;
  finding.message = fill_in(message, args);
  finding.fix = fill_in(fix, args);
  finding.args = std::move(args);
  return finding;
}

const std::vector<const FindingKind*>& FindingKind::all() { return declared_kinds(); }

const FindingKind* FindingKind::find(std::string_view code) {
  for (const FindingKind* kind : all()) {
    if (code == kind->code) return kind;
  }
  return nullptr;
}

Failure::Failure(Findings findings) : std::runtime_error(first_error(findings)), findings_(std::move(findings)) {}

void fail(Finding finding) { throw Failure({std::move(finding)}); }

bool has_errors(const Findings& findings) { return std::any_of(findings.begin(), findings.end(), is_error); }

bool has_finding(const Findings& findings, const FindingKind& kind) {
  return std::ranges::count(findings, std::string(kind.code), &Finding::code) > 0;
}

void throw_if_errors(const Findings& findings) {
  if (has_errors(findings)) throw Failure(findings);
}

void append(Findings& findings, const Findings& more) { findings.insert(findings.end(), more.begin(), more.end()); }

Findings findings_of(const std::exception& error) {
  if (const auto* failure = dynamic_cast<const Failure*>(&error)) return failure->findings();
  if (const auto* system = dynamic_cast<const fs::filesystem_error*>(&error)) {
    return {findings::file_error({{"reason", system->code().message()}}).in(system->path1())};
  }
  if (dynamic_cast<const Json::exception*>(&error) != nullptr)
    return {findings::json_unexpected({{"detail", excerpt(error.what(), 200)}})};
  return {findings::unexpected({{"detail", error.what()}})};
}

std::string fill_in(std::string_view pattern, const Json& args) {
  std::string text;
  for (size_t i = 0; i < pattern.size(); ++i) {
    const size_t close = pattern[i] == '{' ? pattern.find('}', i) : std::string_view::npos;
    const auto parts = split(close == std::string_view::npos ? "" : pattern.substr(i + 1, close - i - 1), '|');
    const auto found = args.find(std::string(parts[0]));
    if (found == args.end()) {
      text += pattern[i];
      continue;
    }
    const std::string value = spell_argument(*found);
    text += parts.size() == 3 ? replace_all(parts[*found == 1 ? 1 : 2], "#", value) : value;
    i = close;
  }
  return text;
}

const char* name_of(Severity severity) {
  if (severity == Severity::error) return "error";
  return severity == Severity::warning ? "warning" : "info";
}

void to_json(Json& json, const Finding& finding) {
  json = {{"code", finding.code}, {"severity", name_of(finding.severity)}};
  if (!finding.file.empty()) json["file"] = finding.file;
  if (!finding.lines.empty()) json["lines"] = finding.lines;
  if (!finding.option.empty()) json["option"] = finding.option;
  json["args"] = finding.args;
  json["message"] = finding.message;
  json["fix"] = finding.fix;
  if (!finding.change.empty()) json["change"] = finding.change;
  if (!finding.alternatives.empty()) json["alternatives"] = finding.alternatives;
}

void from_json(const Json& json, Finding& finding) {
  for (const Severity severity : {Severity::error, Severity::warning, Severity::info}) {
    if (json.value("severity", "") == name_of(severity)) finding.severity = severity;
  }
  finding.code = json.value("code", "");
  finding.message = json.value("message", "");
  finding.fix = json.value("fix", "");
  finding.args = json.value("args", Json::object());
  finding.file = json.value("file", "");
  finding.lines = json.value("lines", std::vector<int64_t>());
  finding.option = json.value("option", "");
  finding.change = json.value("change", Json::object());
  finding.alternatives = json.value("alternatives", Json::array());
}

}  // namespace fettle
