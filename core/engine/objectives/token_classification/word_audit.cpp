#include "core/engine/objectives/token_classification/word_audit.h"

#include <ATen/Parallel.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/one_hot.h>
#include <ATen/ops/randint.h>

#include <numeric>
#include <unordered_map>

#include "core/base/random.h"
#include "core/engine/device.h"
#include "core/engine/optim/update.h"

namespace fettle::engine {
namespace {

using token_classification::TagSet;
using token_classification::Word;

/// The words of some windows. A word's class is 0 outside entities, and else its type plus 1.
struct WordVectors {
  Tensor vectors;  // [words, hidden] on the host
  std::vector<int64_t> classes;
  std::vector<int64_t> windows;
};

/// Logistic regression on vectors of unit length.
class WordClassifier {
 public:
  /// A quarter of each batch are words of entities, which are few. The bias then takes that back.
  WordClassifier(const Tensor& vectors, const Tensor& classes, const Tensor& chosen, int64_t class_count)
      : weights_(zeros({vectors.size(1), class_count}, at::kCPU)), bias_(zeros({class_count}, at::kCPU)) {
    constexpr int64_t steps = 400;
    const Tensor tagged = chosen.logical_and(classes.gt(0)).nonzero().flatten();
    const Tensor plain = chosen.logical_and(classes.eq(0)).nonzero().flatten();
    if (tagged.size(0) == 0 || plain.size(0) == 0) {
      bias_[0].fill_(tagged.size(0) == 0 ? 10 : -10);
      return;
    }
    const auto draw = [](const Tensor& from, int64_t count) {
      return from.index_select(0, at::randint(from.size(0), {count}, from.options()));
    };
    const auto fresh = [&] { return zeros({weights_.numel()}, at::kCPU); };
    const ParamSlice state{false, weights_.view(-1), fresh(), fresh(), fresh(), {}};
    const Tensor one = zeros({}, at::kCPU).add(1);
    bias_[0].fill_(std::log(3.0 * static_cast<double>(class_count - 1)));
    for (int64_t step = 0; step < steps; ++step) {
      const Tensor batch = at::cat({draw(tagged, 64), draw(plain, 192)});
      const Tensor x = vectors.index_select(0, batch).mul_(length);
      const Tensor errors =
          bias_.addmm(x, weights_).softmax(1).sub_(at::one_hot(classes.index_select(0, batch), class_count));
      state.grads.view_as(weights_).copy_(weights_).addmm_(x.t(), errors, /*beta=*/1e-2, 1.0 / 256);
      apply({step + 1, 0.01 * (1 - static_cast<double>(step) / steps), 0, one}, {&state, 1}, Kernels::fast);
      bias_.sub_(errors.mean(0), 0.1);
    }
    bias_[0].add_(std::log(static_cast<double>(plain.size(0)) / static_cast<double>(3 * tagged.size(0))));
  }

  /// [words, hidden] → [words, classes]
  Tensor probabilities(const Tensor& vectors) const { return bias_.addmm(vectors, weights_, 1, length).softmax(1); }

 private:
  /// Vectors are stretched to it, which sets how fast the model learns.
  static constexpr double length = 24;

  Tensor weights_;
  Tensor bias_;
};

class WordAudit {
 public:
  WordAudit(const TagSet& tags, const Objective::HiddenStates& hidden_of, const TokenTable& tokens,
            const ExampleStore& targets, const std::function<void(double)>& on_progress)
      : tags_(tags),
        hidden_of_(hidden_of),
        tokens_(tokens),
        targets_(targets),
        on_progress_(on_progress),
        class_count_(std::ssize(tags.types()) + 1),
        guesses_(targets.size()) {}

  /// Only a sample's vectors are held at once. The other windows are then guessed by a model that never saw them.
  void guess_all() {
    constexpr int64_t folds = 5;
    constexpr int64_t most_values = 48'000'000;
    std::vector<int64_t> order(targets_.size());
    std::iota(order.begin(), order.end(), 0);
    seeded_shuffle(order, 1);
    std::span<const int64_t> rest = order;
    WordVectors sample;
    std::vector<Tensor> parts;
    for (int64_t values = 0; !rest.empty() && values < most_values; values += parts.back().numel())
      parts.push_back(next_vectors(rest, sample));
    sample.vectors = at::cat(std::exchange(parts, {}));
    const Tensor mean = sample.vectors.mean(0);
    const auto standardize = [&](const Tensor& x) { return x.div_(x.sub_(mean).norm(2, 1, true).clamp_min(1e-12)); };
    standardize(sample.vectors);

    const Tensor classes = upload(sample.classes, at::kCPU);
    const Tensor fold_of = upload(sample.windows, at::kCPU).remainder(folds);
    const Tensor guessed = zeros({classes.size(0), class_count_}, at::kCPU);
    std::optional<WordClassifier> model;
    // The steps are so short that threads would mostly wait for each other.
    const int threads = at::get_num_threads();
    at::set_num_threads(1);
    for (int64_t fold = 0; fold < folds; ++fold) {
      model.emplace(sample.vectors, classes, fold_of.ne(fold), class_count_);
      const Tensor held_out = fold_of.eq(fold).nonzero().flatten();
      guessed.index_copy_(0, held_out, model->probabilities(sample.vectors.index_select(0, held_out)));
      report(rest.size());
    }
    at::set_num_threads(threads);
    keep(sample.windows, guessed);
    while (!rest.empty()) {
      WordVectors more;
      const Tensor vectors = next_vectors(rest, more);
      keep(more.windows, model->probabilities(standardize(vectors)));
    }
  }

  Ragged<float> logits() const {
    // The first guess counts as two sightings of the word, and all its real ones as at most four.
    constexpr double weight_of_guess = 2;
    constexpr double most_sightings = 4;
    Sightings everywhere;
    for (int64_t window = 0; window < targets_.size(); ++window) count_words(window, everywhere);
    std::vector<double> tags_of_class(class_count_);
    for (size_t tag = 0; tag < tags_.size(); ++tag) tags_of_class[tags_.type_of(tag) + 1] += 1;

    Ragged<float> all;
    for (int64_t window = 0; window < targets_.size(); ++window) {
      Sightings here;
      count_words(window, here);
      std::vector<float> own(tokens_.length(window) * tags_.size());
      for (size_t place = 0; const Word& word : token_classification::words_of(targets_[window])) {
        std::vector<double> seen(class_count_);
        for (const auto& [kind, count] : everywhere.at(key_of(window, word))) seen[kind] += count;
        for (const auto& [kind, count] : here.at(key_of(window, word))) seen[kind] -= count;
        const double total = std::accumulate(seen.begin(), seen.end(), 0.0);
        const double scale = most_sightings / std::max(total, most_sightings);
        for (size_t tag = 0; tag < tags_.size(); ++tag) {
          const size_t kind = tags_.type_of(tag) + 1;
          const double share = weight_of_guess * guesses_[window][place * class_count_ + kind] + scale * seen[kind];
          own[word.token * tags_.size() + tag] = static_cast<float>(std::log(share / tags_of_class[kind] + 1e-12));
        }
        ++place;
      }
      all.add(own);
    }
    return all;
  }

 private:
  /// By word, how often it has each class.
  using Sightings = std::unordered_map<uint64_t, std::map<int64_t, double>>;

  int64_t class_of(int64_t window, const Word& word) const {
    const int32_t tag = targets_.array<int32_t>(token_classification::tags_array)[window][word.token];
    return tag < 0 ? 0 : tags_.type_of(tag) + 1;
  }

  uint64_t key_of(int64_t window, const Word& word) const {
    uint64_t key = 0;
    for (const int32_t id : tokens_.ids(window).subspan(word.token, word.tokens)) key = mix(key, id);
    return key;
  }

  void count_words(int64_t window, Sightings& sightings) const {
    for (const Word& word : token_classification::words_of(targets_[window]))
      sightings[key_of(window, word)][class_of(window, word)] += 1;
  }

  void report(size_t windows_left) const {
    on_progress_(1 - static_cast<double>(windows_left) / static_cast<double>(targets_.size()));
  }

  /// Takes some windows from `rest`, and adds their words to `into`. A word's vector is the mean of its tokens'.
  Tensor next_vectors(std::span<const int64_t>& rest, WordVectors& into) const {
    size_t count = 0;
    for (int64_t length = 0; count < rest.size() && length < 8192; ++count) length += tokens_.length(rest[count]);
    const Ragged<float> hidden = hidden_of_(rest.first(count));
    const size_t width = hidden[0].size() / tokens_.length(rest[0]);
    std::vector<float> vectors;
    for (int64_t i = 0; i < hidden.rows(); ++i) {
      for (const Word& word : token_classification::words_of(targets_[rest[i]])) {
        vectors.resize(vectors.size() + width);
        const std::span<float> mean = std::span(vectors).last(width);
        const std::span<const float> own = hidden[i].subspan(word.token * width, word.tokens * width);
        for (size_t at = 0; at < own.size(); ++at) mean[at % width] += own[at] / static_cast<float>(word.tokens);
        into.classes.push_back(class_of(rest[i], word));
        into.windows.push_back(rest[i]);
      }
    }
    rest = rest.subspan(count);
    report(rest.size());
    return upload(vectors, at::kCPU).view({static_cast<int64_t>(vectors.size() / width), static_cast<int64_t>(width)});
  }

  void keep(const std::vector<int64_t>& windows, const Tensor& probabilities) {
    const float* values = probabilities.const_data_ptr<float>();
    for (const int64_t window : windows) {
      guesses_[window].insert(guesses_[window].end(), values, values + class_count_);
      values += class_count_;
    }
  }

  const TagSet& tags_;
  const Objective::HiddenStates& hidden_of_;
  const TokenTable& tokens_;
  const ExampleStore& targets_;
  const std::function<void(double)>& on_progress_;
  int64_t class_count_;
  std::vector<std::vector<float>> guesses_;  ///< By window, as [words, classes].
};

}  // namespace

Ragged<float> tags_from_others(const TagSet& tags, const Objective::HiddenStates& hidden_of, const TokenTable& tokens,
                               const ExampleStore& targets, const std::function<void(double)>& on_progress) {
  WordAudit audit(tags, hidden_of, tokens, targets, on_progress);
  audit.guess_all();
  return audit.logits();
}

}  // namespace fettle::engine
