#pragma once

#include "core/base/findings.h"

namespace fettle::findings {

FETTLE_FINDING(template_invalid, "template-invalid", error,
               TR("The chat template is not valid Jinja, on its line {line}: {detail}."),
               TR("Mend it, or give another template as model.chat_template."));
FETTLE_FINDING(template_unsupported, "template-unsupported", error,
               TR("The chat template uses {name} on its line {line}, which Fettle's Jinja does not have."),
               TR("Give a template without it as model.chat_template."));
FETTLE_FINDING(template_too_costly, "template-too-costly", error,
               TR("The chat template was stopped on its line {line}, at the limit of {limit} {unit}."),
               TR("A template should only lay out the turns. Give another as model.chat_template, or shorten a "
                  "dialogue of many megabytes."));
FETTLE_FINDING(template_refuses, "template-refuses", error,
               TR("The chat template refuses this dialogue. It says: {said}"),
               TR("Let the user and the assistant take turns, and leave out a system turn if the model takes none."));
FETTLE_FINDING(template_not_default, "template-not-default", error,
               TR("The model has several chat templates ({names}), and none is its default."),
               TR("Give one of them as model.chat_template."));
FETTLE_FINDING(chat_date_invalid, "chat-date-invalid", error, TR("\"{date}\" is not a date such as 2025-01-31."),
               TR("Write model.chat_date as year, month and day, or remove it."));
FETTLE_FINDING(end_token_absent, "end-token-absent", error,
               TR("The model names no end token, so nothing could mark where an answer or a document ends."),
               TR("Set eos_token in its tokenizer_config.json, or choose another model."));

}  // namespace fettle::findings
