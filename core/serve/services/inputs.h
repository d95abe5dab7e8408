#pragma once

#include "core/data/token_cache.h"
#include "core/serve/server_settings.h"

namespace fettle::serving {

/// What a model was trained on. Of a model from elsewhere, that is not known.
enum class Reads { single_texts, pairs, either };

/// The field `inputs` of a request.
class Inputs {
 public:
  /// What a list of strings stands for. Text Embeddings Inference takes it for one input, and the Hub's API for a
  /// batch.
  enum class List { one_input, batch };

  /// An input is a string, a list of one or two, or an object with `text` and `text_pair`. A batch is a list of inputs.
  /// To a model of single texts, a list of strings is always a batch. Throws if `value` is none of these.
  Inputs(Json value, Reads reads, List list, const ServerLimits& limits);
  Inputs(const Inputs&) = delete;
  Inputs& operator=(const Inputs&) = delete;

  const std::vector<TextPair>& rows() const { return rows_; }
  bool is_batch() const { return is_batch_; }
  /// The list of answers, or the only one if no batch was sent.
  Json shaped(Json answers) const { return is_batch_ ? std::move(answers) : std::move(answers[0]); }

 private:
  Json value_;
  std::vector<TextPair> rows_;
  bool is_batch_;
};

/// Each as a single text. They refer to `texts`.
std::vector<TextPair> as_rows(const std::vector<std::string>& texts);

}  // namespace fettle::serving
