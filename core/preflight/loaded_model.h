#pragma once

#include "core/base/progress.h"
#include "core/config/config.h"
#include "core/hub/locate.h"
#include "core/models/model_folder.h"
#include "core/tokenizer/tokenizer.h"

namespace fettle {

struct PaddingToken {
  int64_t id;
  std::string text;
};

/// A model with its tokenizer, fetched if need be and checked against each other.
struct LoadedModel {
  /// With `ModelParts::tokenizer`, it has weights only if they are all here already.
  static LoadedModel open(const std::string& name, const std::string& revision, const OnProgress& on_progress,
                          TokenizerRules rules = TokenizerRules::transformers,
                          ModelParts parts = ModelParts::everything);

  /// Warnings about files that do not seem to belong together, and about settings that `request` does not follow.
  Findings review(const Config& request) const;

  /// For a decoder that classifies: `transformers` finds a text's last token by it, and most decoders name none.
  std::optional<PaddingToken> padding_token() const;

  /// Throws unless the model can take `max_length` tokens and that leaves room for text.
  void check_length(int64_t max_length, bool pairs) const;

  ModelFolder folder;
  Tokenizer tokenizer;
  std::string commit;  ///< Empty unless it is from the Hub.
  bool from_cache_alone = false;
};

}  // namespace fettle
