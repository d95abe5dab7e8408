#pragma once

#include "core/base/findings.h"

namespace fettle::findings {

FETTLE_FINDING(documents_empty, "documents-empty", warning,
               TR("{count} {count|row has|rows have} no text and {count|is|are} left out, first on line {line}."),
               TR("Check data.text, or remove those rows."));
FETTLE_FINDING(mask_token_absent, "mask-token-absent", error,
               TR("The model's tokenizer has no mask token, so this encoder cannot learn from plain text."),
               TR("Choose another model, or name the mask_token in its tokenizer_config.json."));
FETTLE_FINDING(
    masked_head_new, "masked-head-new", warning,
    TR("The model has no head for guessing masked tokens, so a new one is trained. The loss starts high, and "
       "the model may lose some of what it was tuned for."),
    TR("With little text, start from a model that has this head, such as google-bert/bert-base-uncased. "
       "Either way, compare the next stage with a run that leaves this one out."));
FETTLE_FINDING(
    nothing_to_mask, "nothing-to-mask", error,
    TR("The tokenizer finds only special or unknown tokens in {count} {count|row|rows}, from line {line} on, "
       "so there is nothing to learn or to measure."),
    TR("Check data.text, or choose a model for the language of the texts."));

}  // namespace fettle::findings
