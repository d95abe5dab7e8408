#pragma once

#include <bit>

#include "core/tasks/token_classification/outputs/spans.h"

/// A model tags words: it is trained on the first token of each, and its other tokens do not count.
namespace fettle::token_classification {

/// A word of a window. Where windows overlap, only one of them has it.
struct Word {
  int32_t token;   ///< The place of its first token in the window.
  int32_t tokens;  ///< How many of its tokens the window has.
  int32_t start;   ///< In code points of the whole text.
  int32_t end;
};

/// Of `int32_t`: the four numbers of each word. The file of tokens has it, and so have the worker's targets.
inline constexpr const char* words_array = "words";
/// Of `int32_t`, in the worker's targets: each token's tag.
inline constexpr const char* tags_array = "tags";
/// The tag of a token that is not trained on, as in `transformers`.
inline constexpr int32_t no_tag = -100;

void add_words(Ragged<int32_t>& windows, std::span<const Word> words);
std::vector<Word> words_of(Example window);

/// The task's outputs for one row: each word's start and end, as the bits of integers, and then its logits.
class WordLogits {
 public:
  WordLogits(std::span<const float> outputs, size_t tags) : outputs_(outputs), stride_(tags + 2) {}

  size_t size() const { return outputs_.size() / stride_; }
  int32_t start(size_t word) const { return std::bit_cast<int32_t>(outputs_[word * stride_]); }
  int32_t end(size_t word) const { return std::bit_cast<int32_t>(outputs_[word * stride_ + 1]); }
  std::span<const float> logits(size_t word) const { return outputs_.subspan(word * stride_ + 2, stride_ - 2); }
  /// Without their tokens.
  std::vector<Word> words() const;
  std::vector<double> probabilities(size_t word) const;
  double log_probability(size_t word, size_t tag) const;
  size_t best_tag(size_t word) const;

 private:
  std::span<const float> outputs_;
  size_t stride_;
};

/// Windows from `first` up to `end`, which are all of one row.
struct RowWindows {
  int64_t first;
  int64_t end;
};

/// Row by row, for the windows from `first` on.
std::vector<RowWindows> windows_by_row(const ExampleStore& windows, int64_t first = 0);

/// Each row's `WordLogits`. `logits` are those of the last windows, each as [tokens, tags].
Ragged<float> join_words(const ExampleStore& windows, const Ragged<float>& logits, size_t tags);

}  // namespace fettle::token_classification
