#pragma once

#include <span>
#include <unordered_map>

#include "core/tokenizer/pipeline.h"

namespace fettle::tokenizing {

/// The way back from ids to text.
class Spellings {
 public:
  /// A decoder that Fettle lacks fails only when it is used, since a model that classifies never needs it.
  explicit Spellings(const Description& description);

  std::string decode(std::span<const int32_t> ids, bool skips_special) const;
  bool is_shown(int32_t id, bool skips_special) const;
  /// Whether it is a token such as `<0x0A>`.
  bool is_byte(int32_t id) const;
  /// How many bytes of normalized text the tokens stand for.
  size_t width(std::span<const int32_t> ids) const;
  std::optional<int32_t> added_id(const std::string& text) const;

 private:
  struct Spelling {
    std::string text;
    bool is_special = false;
  };

  std::unordered_map<int32_t, Spelling> by_id_;
  std::map<std::string, int32_t> added_;
  bool spells_bytes_;  ///< Each character of a token stands for a byte.
  Decoder decoder_;
};

}  // namespace fettle::tokenizing
