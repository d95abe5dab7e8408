#pragma once

#include "core/tokenizer/pipeline.h"

namespace fettle::tokenizing {

/// A tokenizer class that `transformers` has for decoders. It takes a BPE vocabulary and the post-processor from a
/// `tokenizer.json`, and builds the other steps anew.
struct DecoderClass {
  std::string name;
  std::vector<std::string> families;  ///< That use it unless the model names a class.
  Description own_tokens;             ///< For the roles that the settings leave open.
  /// The normalizer, pre-tokenizer and decoder, and the model's options.
  Description (*steps)(const Description& settings);
};

/// Null if there is none of that name.
const DecoderClass* find_decoder_class(const std::string& name);

/// The class that `AutoTokenizer` takes for a family of decoders, given the one that the model names, if any. Nothing
/// for other families.
std::optional<std::string> decoder_class_name(const std::string& family, const std::string& named);

}  // namespace fettle::tokenizing
