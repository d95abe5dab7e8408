#pragma once

#include <array>

#include "core/tasks/token_classification/outputs/words.h"

namespace fettle::token_classification {

struct ScoredSpan {
  Span span;
  double score;  ///< The mean probability of its words' tags.
};

/// What a model's outputs stand for: tags such as `O`, `B-PER` and `I-PER`, in any order and any of the usual schemes.
class TagSet {
 public:
  static constexpr int32_t outside = -1;

  /// `O`, and then `B-` and `I-` for each type.
  static TagSet for_types(const std::vector<std::string>& types);
  /// A name without a prefix is a type, and adjacent words that have it are one entity.
  explicit TagSet(std::vector<std::string> names);

  size_t size() const { return names_.size(); }
  const std::vector<std::string>& names() const { return names_; }
  /// In the order in which the tags first name them.
  const std::vector<std::string>& types() const { return types_; }
  int32_t type_of(size_t tag) const { return meanings_[tag].type; }
  /// Whether it can spell any entities of its types, adjacent ones too.
  bool is_complete() const;

  /// For each word. One that is only partly in a span counts as in it.
  std::vector<int32_t> tags_for(const Spans& spans, std::span<const Word> words) const;
  /// From each word's likeliest tag. As in seqeval and the pipeline of `transformers`, an `I-` that continues nothing
  /// starts an entity.
  std::vector<ScoredSpan> decode(const WordLogits& words) const;

 private:
  /// Where in an entity a word is.
  enum Place : uint8_t { inside, first, last, only };

  struct Meaning {
    int32_t type;
    Place place;
  };

  int32_t tag_for(int32_t type, Place place) const;

  std::vector<std::string> names_;
  std::vector<std::string> types_;
  std::vector<Meaning> meanings_;
  std::vector<std::array<int32_t, 4>> tags_;  ///< By type and place; `no_tag` where there is none.
  int32_t outside_tag_ = no_tag;
};

}  // namespace fettle::token_classification
