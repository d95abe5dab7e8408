#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "core/base/json.h"

namespace fettle {

enum class Severity { error, warning, info };

/// Scripts depend on these numbers.
enum class ExitStatus { done = 0, failed = 1, bad_input = 2, stopped = 3 };

inline constexpr size_t max_listed_lines = 100;

/// One problem, with its place and its fix.
struct Finding {
  std::string code;
  Severity severity = Severity::error;
  std::string message;
  std::string fix;
  Json args = Json::object();
  std::string file;
  std::vector<int64_t> lines;    ///< The file's own, from 1.
  std::string option;            ///< The config key that the finding belongs beside.
  Json change = Json::object();  ///< Config keys and values that would mend it.
  /// Where Fettle had to choose how to read the data: a change like that for each plausible reading, first the one that
  /// it took. Making any of them settles the question.
  Json alternatives = Json::array();

  /// All the rows of the file's table that it is about, for the inspector. They are not stored.
  std::shared_ptr<const std::vector<size_t>> rows;

  Finding in(const fs::path& path, std::vector<int64_t> where = {}) &&;
  Finding about(std::string key) &&;
  Finding mended_by(const std::string& key, Json value) &&;
};

using Findings = std::vector<Finding>;

/// The single declaration of a finding. `{name}` in its texts stands for an argument.
class FindingKind {
 public:
  FindingKind(const char* code, Severity severity, const char* message, const char* fix) noexcept;
  FindingKind(const FindingKind&) = delete;
  FindingKind& operator=(const FindingKind&) = delete;

  Finding operator()(Json args = Json::object()) const;

  /// Every kind that the program was linked with.
  static const std::vector<const FindingKind*>& all();
  static const FindingKind* find(std::string_view code);

  const char* code;
  Severity severity;
  const char* message;
  const char* fix;
};

/// Ends the current piece of work. Holds at least one error, and whatever else was found on the way.
class Failure : public std::runtime_error {
 public:
  explicit Failure(Findings findings);
  const Findings& findings() const { return findings_; }

 private:
  Findings findings_;
};

[[noreturn]] void fail(Finding finding);
bool has_errors(const Findings& findings);
bool has_finding(const Findings& findings, const FindingKind& kind);
void throw_if_errors(const Findings& findings);
void append(Findings& findings, const Findings& more);

/// The findings of any exception: its own if it is a `Failure`, else one that quotes it.
Findings findings_of(const std::exception& error);

/// Runs `work` and moves a failure into `findings`, so that several problems can be reported at once.
template <class Work>
bool collect(Findings& findings, Work&& work) {
  try {
    work();
    return true;
  } catch (const Failure& failure) {
    append(findings, failure.findings());
    return false;
  }
}

/// Replaces each `{name}` with its argument, and each `{name|one|# many}` with the form that suits that number.
/// Arguments are never scanned again, so users' text stays text.
std::string fill_in(std::string_view pattern, const Json& args);

const char* name_of(Severity severity);
void to_json(Json& json, const Finding& finding);
void from_json(const Json& json, Finding& finding);

}  // namespace fettle
