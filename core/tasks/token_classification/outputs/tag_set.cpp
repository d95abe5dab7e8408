#include "core/tasks/token_classification/outputs/tag_set.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace fettle::token_classification {

TagSet TagSet::for_types(const std::vector<std::string>& types) {
  std::vector<std::string> names = {"O"};
  for (const std::string& type : types) names.insert(names.end(), {"B-" + type, "I-" + type});
  return TagSet(std::move(names));
}

TagSet::TagSet(std::vector<std::string> names) : names_(std::move(names)) {
  static const std::map<std::string, Place> prefixes = {{"I-", inside}, {"B-", first}, {"E-", last},
                                                        {"L-", last},   {"S-", only},  {"U-", only}};
  std::map<std::string, int32_t> numbers;
  for (const std::string& name : names_) {
    const auto tag = static_cast<int32_t>(meanings_.size());
    if (name == "O") {
      meanings_.push_back({outside, inside});
      outside_tag_ = tag;
      continue;
    }
    const auto prefix = prefixes.find(name.substr(0, 2));
    const bool has_prefix = prefix != prefixes.end();
    const auto [known, is_new] = numbers.try_emplace(name.substr(has_prefix ? 2 : 0), types_.size());
    if (is_new) {
      types_.push_back(known->first);
      tags_.push_back({no_tag, no_tag, no_tag, no_tag});
    }
    meanings_.push_back({known->second, has_prefix ? prefix->second : inside});
    tags_[known->second].at(meanings_.back().place) = tag;
  }
}

bool TagSet::is_complete() const {
  return outside_tag_ != no_tag &&
         std::ranges::all_of(tags_, [](const auto& own) { return own[first] != no_tag && own[inside] != no_tag; });
}

int32_t TagSet::tag_for(int32_t type, Place place) const {
  for (const Place next_best : {place, place == only ? first : inside, inside, first}) {
    if (const int32_t tag = tags_[type].at(next_best); tag != no_tag) return tag;
  }
  return no_tag;
}

std::vector<int32_t> TagSet::tags_for(const Spans& spans, std::span<const Word> words) const {
  std::vector<int32_t> tags(words.size(), outside_tag_);
  size_t word = 0;
  for (const Span& span : spans) {
    while (word < words.size() && words[word].end <= span.start) ++word;
    for (const size_t opening = word; word < words.size() && words[word].start < span.end; ++word) {
      const bool closes = word + 1 == words.size() || words[word + 1].start >= span.end;
      const Place if_opening = closes ? only : first;
      const Place otherwise = closes ? last : inside;
      tags[word] = tag_for(span.type, word == opening ? if_opening : otherwise);
    }
  }
  return tags;
}

std::vector<ScoredSpan> TagSet::decode(const WordLogits& words) const {
  std::vector<ScoredSpan> spans;
  int32_t open_type = outside;
  double length = 0;
  for (size_t word = 0; word < words.size(); ++word) {
    const size_t tag = words.best_tag(word);
    const auto [type, place] = meanings_[tag];
    if (type != outside) {
      if (type != open_type || place == first || place == only) {
        spans.push_back({{words.start(word), 0, type}, 0});
        length = 0;
      }
      spans.back().span.end = words.end(word);
      spans.back().score += (std::exp(words.log_probability(word, tag)) - spans.back().score) / ++length;
    }
    open_type = place == last || place == only ? outside : type;
  }
  return spans;
}

}  // namespace fettle::token_classification
