#pragma once

#include "core/tokenizer/tokenizer.h"

namespace fettle {

/// The chat template for a model that has none. It uses no token that the model has not learnt, and ends each answer
/// with `end_id`.
std::string plain_template(const Tokenizer& tokenizer, int32_t end_id);

}  // namespace fettle
