#pragma once

#include "core/base/findings.h"

namespace fettle::findings {

FETTLE_FINDING(
    model_cannot_generate, "model-cannot-generate", error, TR("{path} is not a model that writes text."),
    TR("Give a chat or language model, or leave out the options for generating. A classifier needs a file."));
FETTLE_FINDING(generation_option_invalid, "generation-option-invalid", error,
               TR("{name} must be a number from {lowest} to {highest}."), TR("Change it, or leave it out."));
FETTLE_FINDING(generation_settings_ignored, "generation-settings-ignored", warning,
               TR("The model's settings for generating ask for {keys}, which Fettle does not apply."),
               TR("Expect other answers than transformers gives with those settings."));
FETTLE_FINDING(prompt_invalid, "prompt-invalid", error, TR("Line {line} is not a prompt."),
               TR("Give a JSON string, a list of messages, or an object like a row of a training file, on one line."));
FETTLE_FINDING(prompt_empty, "prompt-empty", error, TR("A prompt is empty, so the model has nothing to go on from."),
               TR("Give it some text, or remove the row."));
FETTLE_FINDING(prompt_too_long, "prompt-too-long", error,
               TR("A prompt has {tokens} tokens, and the model reads at most {limit}, its answer included."),
               TR("Shorten the prompt, or leave out earlier turns."));
FETTLE_FINDING(request_invalid, "request-invalid", error, TR("Line {line} has a field that is not right: {name}."),
               TR("An id is a text or a whole number that no unfinished answer has. The other options are numbers."));
FETTLE_FINDING(answers_cut, "answers-cut", warning,
               TR("{count|An answer was|# answers were} cut off by the limit on tokens, before the model had ended."),
               TR("Raise --max-new-tokens if the model has room for more. An answer that never ends may need more "
                  "training."));
FETTLE_FINDING(answer_not_finite, "answer-not-finite", error,
               TR("The model's outputs stopped being finite numbers while it was answering."),
               TR("Use fp32 or bf16. If that does not help, the model's weights are damaged."));
FETTLE_FINDING(answer_out_of_memory, "answer-out-of-memory", error, TR("Memory ran out for a single answer."),
               TR("Lower --max-new-tokens, shorten the prompt, or set hardware.precision to bf16 on a GPU."));
FETTLE_FINDING(references_missing, "references-missing", error,
               TR("No row ends in an answer of the assistant, so there is nothing to set generated answers against."),
               TR("Give a chat model and dialogues with their answers, or leave out --generate."));
FETTLE_FINDING(rows_not_answered, "rows-not-answered", warning,
               TR("{count|A row|# rows} could not be answered: {detail}"),
               TR("Mend or remove such rows. Their answers are empty, and count as wrong where they are scored."));
FETTLE_FINDING(answers_not_stored, "answers-not-stored", warning,
               TR("The model is saved, but its answers to validation rows are missing: {detail}"),
               TR("Get them with \"fettle evaluate --generate\", or set training.answered_rows to 0."));

}  // namespace fettle::findings
