// Which spans the audit doubts.
//
// A model misses many rare entities, and seldom sees one where there is none. So a word that it would tag, or would tag
// otherwise, speaks strongly against the data, and a given entity that it does not see speaks hardly at all.

#include <algorithm>

#include "core/tasks/token_classification/tagger.h"

namespace fettle::token_classification {
namespace {

constexpr double prior_odds_of_missing = 0.2;
constexpr double prior_odds_of_needless = 0.001;
/// No probability is taken to be less than this.
constexpr double least_probability = 1e-3;
constexpr double least_odds_listed = 0.2;

/// One change to a row's spans.
struct Dispute {
  double odds;  ///< That the change is right.
  std::optional<size_t> given;
  std::optional<Span> instead;
};

class DisputedRow {
 public:
  DisputedRow(const TagSet& tags, Spans given, std::span<const float> outputs)
      : tags_(tags), words_(outputs, tags.size()), given_(std::move(given)) {
    size_t word = 0;
    for (size_t span = 0; span <= given_.size(); ++span) {
      const bool is_past = span == given_.size();
      const size_t gap = word;
      while (word < words_.size() && (is_past || words_.end(word) <= given_[span].start)) ++word;
      doubt_gap(gap, word, span);
      const size_t first = word;
      while (word < words_.size() && words_.start(word) < given_[span].end) ++word;
      if (word > first) doubt_span(first, word, span);
    }
  }

  double odds() const { return disputes_.empty() ? 0 : std::ranges::max(disputes_, {}, &Dispute::odds).odds; }

  /// With the surest change, and any other that is likelier than not.
  Spans mended() const {
    std::vector<std::optional<Span>> kept(given_.begin(), given_.end());
    std::vector<bool> is_changed(given_.size());
    std::vector<Dispute> ordered = disputes_;
    std::ranges::stable_sort(ordered, std::greater(), &Dispute::odds);
    for (const Dispute& dispute : ordered) {
      if (dispute.odds < std::min(ordered[0].odds, 1.0)) break;
      if (!dispute.given) {
        kept.push_back(dispute.instead);
      } else if (!is_changed[*dispute.given]) {
        is_changed[*dispute.given] = true;
        kept[*dispute.given] = dispute.instead;
      }
    }
    Spans spans;
    for (const std::optional<Span>& span : kept) {
      if (span) spans.push_back(*span);
    }
    std::ranges::sort(spans);
    return spans;
  }

 private:
  /// Of being outside, and then of each type, as a mean over some words.
  std::vector<double> chances(size_t first, size_t end) const {
    std::vector<double> sums(tags_.types().size() + 1);
    for (size_t word = first; word < end; ++word) {
      for (size_t tag = 0; const double probability : words_.probabilities(word))
        sums[tags_.type_of(tag++) + 1] += probability / static_cast<double>(end - first);
    }
    return sums;
  }

  void add(const Dispute& dispute) {
    if (dispute.odds >= least_odds_listed) disputes_.push_back(dispute);
  }

  void doubt_span(size_t first, size_t end, size_t span) {
    std::vector<double> of = chances(first, end);
    const double outside = std::exchange(of[0], 0);
    const double as_given = std::exchange(of[given_[span].type + 1], 0);
    add({prior_odds_of_needless * outside / (1 - outside + least_probability), span, std::nullopt});
    if (of.size() <= 2) return;
    const auto other = std::ranges::max_element(of);
    // Where the model sees no entity at all, it has no view of the type either.
    const double odds = *other / (as_given + 0.03 * outside + least_probability) / static_cast<double>(of.size() - 2);
    if (*other > as_given)
      add({odds, span, Span{given_[span].start, given_[span].end, static_cast<int32_t>(other - of.begin() - 1)}});
  }

  /// The untagged words before given span number `next`.
  void doubt_gap(size_t first, size_t end, size_t next) {
    const auto guess_at = [&](size_t word) {
      const std::vector<double> of = chances(word, word + 1);
      const auto best = std::ranges::max_element(of);
      return std::pair(static_cast<int32_t>(best - of.begin() - 1), *best / (of[0] + least_probability));
    };
    for (size_t word = first, after = 0; word < end; word = after) {
      auto [type, odds] = guess_at(word);
      after = word + 1;
      if (type == TagSet::outside) continue;
      for (; after < end && guess_at(after).first == type; ++after) odds = std::max(odds, guess_at(after).second);
      Dispute dispute{prior_odds_of_missing * odds, {}, Span{words_.start(word), words_.end(after - 1), type}};
      // Beside an entity of the same type, it is that one's boundary that is in doubt.
      if (word == first && next > 0 && given_[next - 1].type == type) {
        dispute.given = next - 1;
        dispute.instead->start = given_[next - 1].start;
      } else if (after == end && next < given_.size() && given_[next].type == type) {
        dispute.given = next;
        dispute.instead->end = given_[next].end;
      }
      add(dispute);
    }
  }

  const TagSet& tags_;
  WordLogits words_;
  Spans given_;
  std::vector<Dispute> disputes_;
};

}  // namespace

std::vector<double> Tagger::doubts(const ExampleStore& targets, const Ragged<float>& outputs) const {
  std::vector<double> all;
  for (int64_t row = 0; row < outputs.rows(); ++row) {
    const double odds = DisputedRow(tags_, spans_of(targets[row]), outputs[row]).odds();
    all.push_back(odds / (1 + odds));
  }
  return all;
}

Json Tagger::suggested(Example target, std::span<const float> outputs) const {
  return answer_of(DisputedRow(tags_, spans_of(target), outputs).mended(), labels());
}

}  // namespace fettle::token_classification
