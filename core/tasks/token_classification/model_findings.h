#pragma once

#include "core/base/findings.h"

namespace fettle::findings {

FETTLE_FINDING(tagging_needs_encoder, "tagging-needs-encoder", error,
               TR("Entities are found by an encoder, which sees the words on both sides, and {family} is a decoder."),
               TR("Set model.name to an encoder, such as {model}."));
FETTLE_FINDING(
    texts_in_windows, "texts-in-windows", info,
    TR("{count} {count|text is|texts are} longer than the model reads at once, and cut into {windows} "
       "windows that overlap."),
    TR("Nothing is lost. To give the model more context at a time, raise model.max_length if it allows that."));
FETTLE_FINDING(entities_within_words, "entities-within-words", info,
               TR("{entities} of {all} entities start or end inside what this model takes for one word, such as "
                  "\"{example}\" on line {line}. It cannot find them exactly, so they count as mistakes."),
               TR("Widen them to whole words, put spaces around them, or try a model with another tokenizer."));
FETTLE_FINDING(types_not_of_model, "types-not-of-model", error,
               TR("{count} {count|row has|rows have} entities of a type that the model never saw, first on line "
                  "{line}: {types}. The model has: {known}."),
               TR("Use the model's names for the types, or remove those entities."));

}  // namespace fettle::findings
