#pragma once

#include "core/base/findings.h"

namespace fettle::findings {

FETTLE_FINDING(dialogues_unanswered, "dialogues-unanswered", error,
               TR("{count} {count|row has|rows have} no answer to learn, or an empty one, first on line {line}."),
               TR("Write the assistant's answer into each, or set data.unlabelled to skip."));
FETTLE_FINDING(
    roles_out_of_order, "roles-out-of-order", warning,
    TR("The turns of {count} {count|row are|rows are} out of order, first on line {line}, which has: {roles}."),
    TR("Put any system turn first, and let the user and the assistant take turns. Or turn on data.skip_ragged to "
       "leave those rows out."));
FETTLE_FINDING(last_turn_unanswered, "last-turn-unanswered", warning,
               TR("{count} {count|row ends|rows end} with a turn that has no answer, first on line {line}."),
               TR("Add the answer, or remove that turn. The answers before it are trained on."));

FETTLE_FINDING(system_turn_refused, "system-turn-refused", error,
               TR("The chat template takes no system turn, and {count} {count|row has|rows have} one, first on line "
                  "{line}. It says: {said}"),
               TR("Set data.system_turns to merge, which puts its text before the user's first turn."));
FETTLE_FINDING(dialogues_refused, "dialogues-refused", error,
               TR("The chat template refuses {count} {count|row|rows}, first on line {line}. It says: {said}"),
               TR("Mend those rows, or give another template as model.chat_template. If their turns are out of order, "
                  "data.skip_ragged leaves them out."));
FETTLE_FINDING(end_token_dropped, "end-token-dropped", warning,
               TR("The chat template puts no end token after an answer in {count} {count|row|rows}, first on line "
                  "{line}, so the model does not learn to stop there."),
               TR("Give a template as model.chat_template that writes eos_token after each of the assistant's turns."));
FETTLE_FINDING(
    turns_left_out, "turns-left-out", warning,
    TR("The chat template passes over a turn, a tool call or the tools of {count} {count|row|rows}, first on "
       "line {line}. The model never sees them."),
    TR("Choose a model that was made for them, or give a template as model.chat_template. For system turns, "
       "set data.system_turns to merge."));
FETTLE_FINDING(answers_cut_off, "answers-cut-off", warning,
               TR("The limit of {max_length} tokens cuts off the answer of {count} {count|row|rows}, first on line "
                  "{line}. The longest has {longest} tokens."),
               TR("Raise model.max_length where the model allows it, or shorten those rows. To lose the start of the "
                  "prompt and keep the answer, set model.truncation to tail."));
FETTLE_FINDING(
    answers_all_lost, "answers-all-lost", error,
    TR("No token of any answer is left in {count} {count|row|rows}, from line {line} on, so there is nothing "
       "to learn or to measure."),
    TR("Raise model.max_length, and check that the chat template writes the assistant's turns."));
FETTLE_FINDING(plain_template_used, "plain-template-used", info,
               TR("The model has no chat template, so it is trained with a plain one, which is saved with it."),
               TR("To use another, set model.chat_template. With few rows, an instruction-tuned model does better."));

}  // namespace fettle::findings
