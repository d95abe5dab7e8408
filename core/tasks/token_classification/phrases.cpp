#include "core/tasks/token_classification/phrases.h"

#include <algorithm>
#include <set>
#include <unordered_map>

#include "core/base/text.h"
#include "core/tasks/token_classification/findings.h"
#include "core/tasks/token_classification/outputs/spans.h"
#include "core/tasks/token_classification/word_cells.h"
#include "core/unicode/unicode.h"

namespace fettle::token_classification {
namespace {

constexpr size_t longest_phrase = 100;

struct Mention {
  uint32_t row;
  uint32_t byte;
};

using Mentions = std::vector<Mention>;

struct Phrase {
  std::string_view text;
  std::map<int32_t, Mentions> tagged = {};  ///< By type.
  Mentions untagged = {};
};

/// One phrase's mentions that are probably right, and those that are probably not.
struct Disagreement {
  std::string_view phrase;
  const Mentions* usual;
  Mentions odd;
  Json args;
};

/// A word, or any other character.
std::string_view piece_at(std::string_view text, size_t begin) {
  size_t end = begin;
  do {
    unicode::next(text, end);
  } while (is_inside_word(text, end));
  return text.substr(begin, end - begin);
}

class PhraseIndex {
 public:
  explicit PhraseIndex(const Source& source) : source_(source) {
    for (size_t i = 0; i < source.rows.size(); ++i) add_tagged(i);
    for (size_t i = 0; i < source.rows.size() && !phrases_.empty(); ++i) add_untagged(i);
  }

  const std::vector<Phrase>& phrases() const { return phrases_; }

 private:
  std::vector<std::pair<WordPlace, int32_t>> entities(size_t index) const {
    const Spans spans = spans_of(source_.targets[static_cast<int64_t>(index)]);
    const CodePoints points(spans.empty() ? std::string_view() : source_.text(source_.rows[index]));
    std::vector<std::pair<WordPlace, int32_t>> places;
    for (const Span& span : spans)
      places.push_back({{points.byte_of(span.start), points.byte_of(span.end)}, span.type});
    return places;
  }

  Mention mention(size_t index, size_t byte) const {
    return {static_cast<uint32_t>(source_.rows[index]), static_cast<uint32_t>(byte)};
  }

  void add_tagged(size_t index) {
    for (const auto& [place, type] : entities(index)) {
      const std::string_view text = source_.text(source_.rows[index]).substr(place.begin, place.end - place.begin);
      if (text.size() < 2 || text.size() > longest_phrase) continue;
      const auto [known, is_new] = numbers_.try_emplace(text, phrases_.size());
      if (is_new) phrases_.push_back({text});
      if (is_new) lengths_[piece_at(text, 0)].insert(text.size());
      phrases_[known->second].tagged[type].push_back(mention(index, place.begin));
    }
  }

  /// Only between the row's entities, and the longest phrase first.
  void add_untagged(size_t index) {
    const std::string_view text = source_.text(source_.rows[index]);
    auto gaps = entities(index);
    gaps.push_back({{text.size(), text.size()}, 0});
    size_t at = 0;
    for (const auto& gap : gaps) {
      while (at < gap.first.begin) {
        const std::string_view piece = piece_at(text, at);
        const std::optional<size_t> found = longest_at(text, at, piece, gap.first.begin);
        if (found) phrases_[*found].untagged.push_back(mention(index, at));
        at += found ? phrases_[*found].text.size() : piece.size();
      }
      at = gap.first.end;
    }
  }

  std::optional<size_t> longest_at(std::string_view text, size_t at, std::string_view piece, size_t end) const {
    const auto lengths = lengths_.find(piece);
    if (lengths == lengths_.end() || is_inside_word(text, at)) return std::nullopt;
    for (const size_t length : lengths->second) {
      const auto known = at + length <= end ? numbers_.find(text.substr(at, length)) : numbers_.end();
      if (known != numbers_.end() && !is_inside_word(text, at + length)) return known->second;
    }
    return std::nullopt;
  }

  const Source& source_;
  std::vector<Phrase> phrases_;
  std::unordered_map<std::string_view, size_t> numbers_;
  std::unordered_map<std::string_view, std::set<size_t, std::greater<>>> lengths_;  ///< By a phrase's first piece.
};

int64_t line_of(const Source& source, Mention mention) {
  return source.table.word_line(mention.row, std::ranges::count(source.text(mention.row).substr(0, mention.byte), ' '));
}

/// Its lines are those of the odd mentions. Its rows have each phrase's odd ones and then a usual one to compare with.
Finding about_phrases(const FindingKind& kind, const Source& source, std::vector<Disagreement> all) {
  std::ranges::stable_sort(all, std::greater(), [](const Disagreement& x) {
    const auto tagged = x.args["tagged"].get<double>();
    return tagged / (x.args["others"].get<double>() + 1);
  });
  std::set<int64_t> lines;
  std::vector<size_t> rows;
  std::vector<bool> is_listed(source.table.rows());
  Json phrases = Json::array();
  for (Disagreement& each : all) {
    for (const Mention mention : each.odd) {
      if (lines.size() < max_listed_lines) lines.insert(line_of(source, mention));
    }
    each.odd.push_back(each.usual->front());
    for (const Mention mention : each.odd) {
      if (!is_listed[mention.row]) rows.push_back(mention.row);
      is_listed[mention.row] = true;
    }
    if (phrases.size() < max_listed_lines) phrases.push_back(each.phrase);
  }
  Json args = all[0].args;
  args.update({{"count", all.size()}, {"phrase", all[0].phrase}, {"phrases", phrases}});
  Finding made =
      kind(std::move(args)).in(source.table.file, {lines.begin(), lines.end()}).about(options::label_columns.key);
  made.rows = std::make_shared<const std::vector<size_t>>(std::move(rows));
  return made;
}

}  // namespace

Findings review_phrases(const Source& source, const std::vector<std::string>& types) {
  const PhraseIndex index(source);
  std::vector<Disagreement> untagged;
  std::vector<Disagreement> retyped;
  for (const Phrase& phrase : index.phrases()) {
    if (phrase.untagged.empty() && phrase.tagged.size() == 1) continue;
    const auto usual = std::ranges::max_element(
        phrase.tagged, {}, [](const auto& x) { return std::pair(x.second.size(), -int64_t{x.second[0].row}); });
    const Mentions& tagged = usual->second;
    const Json args = {
        {"type", excerpt(types[usual->first])}, {"tagged", tagged.size()}, {"tagged_line", line_of(source, tagged[0])}};
    if (!phrase.untagged.empty()) {
      // A common word that is tagged once is more likely wrong there.
      const bool is_common = phrase.untagged.size() > 4 * tagged.size();
      untagged.push_back(
          {phrase.text, is_common ? &phrase.untagged : &tagged, is_common ? tagged : phrase.untagged, args});
      untagged.back().args.update(
          {{"others", phrase.untagged.size()}, {"untagged_line", line_of(source, phrase.untagged[0])}});
    }
    if (phrase.tagged.size() == 1) continue;
    Disagreement& other = retyped.emplace_back(Disagreement{phrase.text, &tagged, {}, args});
    for (const auto& [type, mentions] : phrase.tagged) {
      if (type == usual->first) continue;
      other.odd.insert(other.odd.end(), mentions.begin(), mentions.end());
      other.args.update({{"others", other.odd.size()},
                         {"other_type", excerpt(types[type])},
                         {"other_line", line_of(source, mentions[0])}});
    }
  }
  Findings found;
  if (!untagged.empty()) found.push_back(about_phrases(findings::phrase_untagged, source, std::move(untagged)));
  if (!retyped.empty()) found.push_back(about_phrases(findings::phrase_types_differ, source, std::move(retyped)));
  return found;
}

}  // namespace fettle::token_classification
