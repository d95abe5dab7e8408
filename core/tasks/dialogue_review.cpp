#include "core/tasks/dialogue_review.h"

#include "core/base/text.h"
#include "core/data/findings.h"
#include "core/tasks/dialogue_findings.h"

namespace fettle {
namespace {

bool has_empty_answer(const Json& messages) {
  return std::any_of(messages.begin(), messages.end(),
                     [](const Json& message) { return is_answer(message) && trim(text_of_turn(message)).empty(); });
}

/// System turns come first. The user and the assistant then take turns, with a tool's results after a call.
bool are_in_order(const Json& messages) {
  std::string before = "system";
  bool called = false;
  for (const Json& message : messages) {
    const std::string role = message["role"];
    if (role == "system" && before != "system") return false;
    if (role == "user" && before != "system" && before != "assistant") return false;
    if (role == "tool" && before != "assistant" && before != "tool") return false;
    // ShareGPT gives each tool call a turn, apart from the words that go with it.
    const bool calls = message.contains("tool_calls");
    if (role == "assistant" && (before == "system" || (before == "assistant" && !calls && !called))) return false;
    before = role;
    called = calls;
  }
  return true;
}

std::string roles_of(const Json& messages) {
  std::vector<std::string> roles;
  for (const Json& message : messages) roles.push_back(message["role"]);
  return excerpt(join(roles, ", "), 100);
}

}  // namespace

bool DialogueReview::accepts(size_t row, const ParsedDialogue& parsed) {
  const Json& messages = parsed.dialogue.messages;
  if (parsed.fault != DialogueFault::none) {
    (skips_malformed_ ? malformed_ : faults_[parsed.fault]).add(row, parsed.detail);
    return false;
  }
  if (std::none_of(messages.begin(), messages.end(), is_answer) ||
      (unlabelled_ != "keep" && has_empty_answer(messages))) {
    unanswered_.push_back(row);
    return false;
  }
  if (!are_in_order(messages)) {
    (skips_malformed_ ? malformed_ : disordered_).add(row, roles_of(messages));
    return !skips_malformed_;
  }
  if (messages.back()["role"] == "user") open_ended_.add(row, "");
  return true;
}

void DialogueReview::report(Findings& found) const {
  const auto left_out = [&](const std::vector<size_t>& rows, const OptionSpec& option) {
    return table_.finding(findings::rows_left_out, rows, {{"option", option.key}});
  };
  for (const auto& [fault, with] : faults_)
    found.push_back(fault_finding(table_, with.rows, fault, with.detail).mended_by(options::skip_ragged.key, true));
  if (!malformed_.rows.empty()) found.push_back(left_out(malformed_.rows, options::skip_ragged));
  if (!unanswered_.empty()) {
    found.push_back(
        unlabelled_ == "refuse"
            ? table_.finding(findings::dialogues_unanswered, unanswered_).mended_by(options::unlabelled.key, "skip")
            : left_out(unanswered_, options::unlabelled));
  }
  if (!disordered_.rows.empty()) {
    found.push_back(table_.finding(findings::roles_out_of_order, disordered_.rows, {{"roles", disordered_.detail}})
                        .mended_by(options::skip_ragged.key, true));
  }
  if (!open_ended_.rows.empty()) found.push_back(table_.finding(findings::last_turn_unanswered, open_ended_.rows));
}

}  // namespace fettle
