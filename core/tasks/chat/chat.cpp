#include "core/tasks/chat/chat.h"

#include "core/base/text.h"
#include "core/data/dialogue_rows.h"
#include "core/data/findings.h"
#include "core/data/other_tasks.h"
#include "core/tasks/chat/findings.h"

namespace fettle::chat {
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

/// Decides which of a source's rows are used, and says why the others are not.
class DialogueReview {
 public:
  DialogueReview(const Table& table, const Config& request)
      : table_(table), skips_malformed_(request[options::skip_ragged]), unlabelled_(request[options::unlabelled]) {}

  bool accepts(size_t row, const ParsedDialogue& parsed) {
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
    if (messages.back()["role"] == "user") open_ended_.push_back(row);
    return true;
  }

  void report(Findings& found) const {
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
    if (!open_ended_.empty()) found.push_back(table_.finding(findings::last_turn_unanswered, open_ended_));
  }

 private:
  const Table& table_;
  bool skips_malformed_;
  std::string unlabelled_;
  std::map<DialogueFault, NotedRows> faults_;
  NotedRows malformed_;
  NotedRows disordered_;
  std::vector<size_t> unanswered_;
  std::vector<size_t> open_ended_;
};

void read_dialogues(Source& source, const Config& request, Findings& found) {
  const DialogueLayout layout = DialogueLayout::of(source.table, source.columns, request);
  DialogueReview review(source.table, request);
  std::vector<size_t> used;
  Ragged<uint8_t> answers;
  Table prompts;
  prompts.file = source.table.file;
  for (size_t row = 0; row < source.table.rows(); ++row) {
    const ParsedDialogue parsed = read_dialogue(source.table, row, layout);
    if (layout.prompt_has_messages) {
      const bool is_sound = parsed.fault == DialogueFault::none;
      prompts.add_row({is_sound ? parsed.dialogue.prompt() : std::string(source.text(row))}, 0);
    }
    if (!std::ranges::binary_search(source.rows, row) || !review.accepts(row, parsed)) continue;
    used.push_back(row);
    std::ranges::copy(parsed.dialogue.answer(), std::back_inserter(answers.values));
    answers.end_row();
  }
  review.report(found);
  source.rows = std::move(used);
  source.targets = reference_targets(std::move(answers));
  source.dialogues = layout;
  if (layout.prompt_has_messages) source.prompts = std::move(prompts);
}

}  // namespace

const TaskTraits& Chat::traits() const {
  static const TaskTraits traits =
      next_token_traits("chat", TR("dialogues to learn answers from"), Writes::answers, 4096);
  return traits;
}

TaskType task_type() {
  return {.names = {"chat"},
          .recognizes = is_laid_out_for_chat,
          .choose_columns =
              [](const Table& table, const Config& request, Findings& found) {
                return choose_dialogue_columns(table, request, Answers::required, found);
              },
          .read = [](std::span<Source> sources, const Config& request, const Edits& /*edits*/,
                     const std::vector<std::string>& /*known_order*/, Findings& found) -> TaskPointer {
            for (Source& source : sources) read_dialogues(source, request, found);
            return std::make_shared<Chat>();
          },
          .of_model = [](const ModelFolder& model) -> TaskPointer {
            return writing_of(model) == Writes::answers ? std::make_shared<Chat>() : nullptr;
          },
          .of_summary = [](const Json& /*summary*/) -> TaskPointer { return std::make_shared<Chat>(); }};
}

}  // namespace fettle::chat
