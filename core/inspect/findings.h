#pragma once

#include "core/base/findings.h"

namespace fettle::findings {

FETTLE_FINDING(texts_alike, "texts-alike", info,
               TR("{count} {count|row has|rows have} nearly the same text as another, first on line {line}."),
               TR("Drop them if they are copies, such as forwarded or automatic messages."));
FETTLE_FINDING(
    texts_nearly_leak, "texts-nearly-leak", warning,
    TR("{count} validation {count|row has|rows have} nearly the text of a training row, first on line {line}."),
    TR("Remove the repeated texts: they make the metrics look better than the model is."));
FETTLE_FINDING(tokens_unknown, "tokens-unknown", warning,
               TR("The model has no token for {percent} % of the text, first on line {line}."),
               TR("It was probably made for another language. Choose a multilingual model."));
FETTLE_FINDING(words_fragmented, "words-fragmented", warning,
               TR("The model needs {tokens} tokens for an average word, where about 1.3 is usual."),
               TR("It was probably made for another language. Choose a multilingual model."));
FETTLE_FINDING(texts_empty, "texts-empty", warning,
               TR("{count} {count|row has|rows have} an empty text, first on line {line}."),
               TR("Check data.text, or remove those rows."));
FETTLE_FINDING(texts_leak, "texts-leak", warning,
               TR("{count} validation {count|row has|rows have} a text that is also trained on, first on line {line}."),
               TR("Remove the repeated texts: they make the metrics look better than the model is."));
FETTLE_FINDING(
    labels_conflict, "labels-conflict", warning,
    TR("{count} training {count|row repeats|rows repeat} an earlier text with another label, first on line {line}."),
    TR("Decide on one label for each of those texts."));
FETTLE_FINDING(
    prompts_repeated, "prompts-repeated", info,
    TR("{count} training {count|row repeats|rows repeat} an earlier prompt with another answer, first on line {line}."),
    TR("Keep them if each answer is a good one."));
FETTLE_FINDING(texts_repeated, "texts-repeated", info,
               TR("{count} training {count|row repeats|rows repeat} an earlier one, first on line {line}."),
               TR("Drop them, unless they should count more than once."));
FETTLE_FINDING(test_texts_leak, "test-texts-leak", warning,
               TR("{count} test {count|row has|rows have} a text that is also trained on, first on line {line}."),
               TR("Remove the repeated texts: they make the metrics look better than the model is."));
FETTLE_FINDING(test_texts_nearly_leak, "test-texts-nearly-leak", warning,
               TR("{count} test {count|row has|rows have} nearly the text of a training row, first on line {line}."),
               TR("Remove the repeated texts: they make the metrics look better than the model is."));
FETTLE_FINDING(test_texts_validated, "test-texts-validated", warning,
               TR("{count} test {count|row has|rows have} the text of a validation row, first on line {line}."),
               TR("The model is chosen on the validation rows, so test it on others."));

}  // namespace fettle::findings
