#pragma once

#include "core/config/config.h"
#include "core/tokenizer/tokenizer.h"

namespace fettle {

/// `tokenizer` with the template and the date that a config asks for.
Tokenizer with_chosen_template(const Tokenizer& tokenizer, const Config& request);

/// Puts the date into a run's resolved config if its template can read it, so that a resumed run has the same tokens.
void record_chat_date(const Tokenizer& tokenizer, Config& resolved);

}  // namespace fettle
