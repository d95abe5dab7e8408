#pragma once

#include "core/base/findings.h"

namespace fettle::findings {

FETTLE_FINDING(pair_prompts_differ, "pair-prompts-differ", error,
               TR("{count} {count|row does|rows do} not hold two answers to one prompt, first on line {line}."),
               TR("Name the prompt's column in data.text, or let both texts start with the same prompt. Or turn on "
                  "data.skip_ragged to leave those rows out."));
FETTLE_FINDING(prompts_templated, "prompts-templated", warning,
               TR("The prompt of {count} {count|row|rows} already has a chat template's marks, first on line {line}. "
                  "The model's template is put around them once more."),
               TR("Keep only the turns' own words, or give a template that just joins the texts as "
                  "model.chat_template."));
FETTLE_FINDING(answers_equal, "answers-equal", warning,
               TR("In {count} {count|row|rows} the chosen and the rejected answer are equal, first on line {line}. "
                  "Such a pair teaches nothing, and counts as wrong in the reward accuracy."),
               TR("Mend those rows, or set data.unlabelled to skip."));
FETTLE_FINDING(answers_all_equal, "answers-all-equal", error,
               TR("The chosen and the rejected answer are equal in every row, so there is nothing to learn."),
               TR("Check that data.label names the two right columns."));
FETTLE_FINDING(chosen_mostly_longer, "chosen-mostly-longer", warning,
               TR("The chosen answer is the longer one in {percent} % of the {pairs} pairs whose lengths differ. The "
                  "model may learn only to write more."),
               TR("Unless that is what you want, add pairs in which the shorter answer is the better one."));
FETTLE_FINDING(preferences_contradict, "preferences-contradict", warning,
               TR("{count} {count|row ranks|rows rank} the same two answers as an earlier row, the other way round, "
                  "first on line {line}."),
               TR("Keep one of each such two rows. Together they cancel out."));

}  // namespace fettle::findings
