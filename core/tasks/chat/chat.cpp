#include "core/tasks/chat/chat.h"

#include "core/data/other_tasks.h"
#include "core/tasks/dialogue_review.h"
#include "core/tasks/dialogue_task.h"

namespace fettle::chat {
namespace {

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

class Chat : public DialogueTask {
 public:
  const TaskTraits& traits() const override {
    static const TaskTraits traits =
        next_token_traits("chat", TR("dialogues to learn answers from"), Writes::answers, 4096);
    return traits;
  }

 private:
  std::vector<Dialogue> dialogues_in(const Source& source, size_t row) const override {
    return {dialogue_of(source, row)};
  }

  std::vector<RenderedChat> render(const ChatTemplate& chat_template,
                                   const std::vector<Dialogue>& dialogues) const override {
    return {chat_template.encode(dialogues[0].messages, dialogues[0].tools)};
  }
};

}  // namespace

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
          .of_summary = [](const Json& /*summary*/) -> TaskPointer { return std::make_shared<Chat>(); },
          .own_options = [](std::string_view /*name*/) { return dialogue_options(); }};
}

}  // namespace fettle::chat
