#include "core/tasks/token_classification/span_reader.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/data/python_literal.h"
#include "core/tables/question.h"
#include "core/tasks/token_classification/entity_columns.h"
#include "core/tasks/token_classification/findings.h"
#include "core/unicode/unicode.h"

namespace fettle::token_classification {
namespace {

std::optional<std::vector<WrittenSpan>> spans_in_cell(std::string_view cell) {
  return trim(cell).empty() ? std::vector<WrittenSpan>() : written_spans(parse_json_or_python(cell));
}

std::string_view covered_by(std::string_view text, const WrittenSpan& span) {
  return text.substr(span.start, span.end - span.start);
}

/// An edit goes on fitting its row when the file is saved with other line ends or outer spaces.
std::vector<WrittenSpan> placed_edit(std::string_view text, const std::vector<WrittenSpan>& edit) {
  PlacedSpans placed = placed_by_quotes(text, edit, countings[0]);
  for (WrittenSpan& span : placed.spans) {
    if (!span.quote || span.quote->empty() || covers_quote(text, span)) continue;
    const auto from = static_cast<size_t>(std::clamp<int64_t>(span.start, 0, std::ssize(text)));
    const size_t before = text.rfind(*span.quote, from);
    const size_t after = text.find(*span.quote, from);
    const size_t nearest = before != std::string_view::npos && from - before <= after - from ? before : after;
    if (nearest == std::string_view::npos) continue;
    span.start = static_cast<int64_t>(nearest);
    span.end = span.start + std::ssize(*span.quote);
  }
  return std::move(placed.spans);
}

/// Words that are only spaces have empty places, which a span does not reach out to.
WrittenSpan over_words(const std::vector<WordPlace>& places, size_t first, size_t last, std::string_view type) {
  const auto is_empty = [&](size_t word) { return places[word].begin == places[word].end; };
  while (first < last && is_empty(first)) ++first;
  while (first < last && is_empty(last)) --last;
  return {static_cast<int64_t>(places[first].begin), static_cast<int64_t>(places[last].end), std::string(type)};
}

bool covers_whole_words(std::string_view text, const WrittenSpan& span) {
  if (span.start < 0 || span.start >= span.end || span.end > std::ssize(text)) return false;
  const std::string_view covered = covered_by(text, span);
  return trim(covered) == covered && !is_inside_word(text, span.start) && !is_inside_word(text, span.end);
}

/// Makes one entity of a span labelled B-PER and those labelled I-PER right after it.
std::vector<WrittenSpan> joined_by_tags(std::string_view text, std::vector<WrittenSpan> spans) {
  std::ranges::stable_sort(spans, {}, &WrittenSpan::start);
  std::vector<WrittenSpan> entities;
  Tag before;
  for (const WrittenSpan& span : spans) {
    const Tag now =
        is_outside_tag(span.type) ? Tag() : marked_tag(span.type).value_or(Tag{Tag::Mark::single, span.type});
    const int64_t end = entities.empty() ? 0 : entities.back().end;
    if (continues_entity(before, now) && end <= span.start && trim(text.substr(end, span.start - end)).empty()) {
      entities.back().end = span.end;
    } else if (now.mark != Tag::Mark::outside) {
      entities.push_back({span.start, span.end, std::string(now.type)});
    }
    before = now;
  }
  return entities;
}

}  // namespace

SpanReader::SpanReader(const Source& source, const Config& request, Findings& found)
    : source_(source), faults_(source.table) {
  for (const size_t column : source.columns.labels) {
    const std::optional<EntityColumn> entities = EntityColumn::of(source.table, column, true);
    const bool has_tags = entities && entities->form == EntityColumn::Form::tags;
    (has_tags ? tag_columns_ : span_columns_).push_back(column);
    if (has_tags) tags_.emplace_back(source.table, column);
  }
  if (!source.prompts) word_lists_ = column_of_word_lists(source.table);
  survey_spans();
  choose_counting(request, found);
}

std::vector<WordPlace> SpanReader::listed_places(size_t row) const {
  std::vector<WordPlace> places;
  if (source_.prompts) {
    if (const auto words = listed_items(source_.text_cell(row))) joined(*words, &places);
  } else if (const auto words = word_lists_ ? listed_items(source_.table.cell(row, *word_lists_)) : std::nullopt) {
    places = places_in_text(*words, source_.text(row)).value_or(std::vector<WordPlace>());
  }
  return places;
}

void SpanReader::survey_spans() {
  TagSurvey types;
  types.add("");  // For the words between the spans.
  size_t as_words = 0;
  size_t as_characters = 0;
  for (const size_t column : span_columns_) {
    // Also the rows that were edited, so that an edit changes no other row.
    for (size_t row = 0; row < source_.table.rows(); ++row) {
      const auto spans = spans_in_cell(source_.table.cell(row, column));
      if (!spans || spans->empty()) continue;
      const int64_t words = std::ssize(listed_places(row));
      for (const WrittenSpan& span : *spans) {
        types.add(span.type);
        includes_last_word_ = includes_last_word_ || span.start == span.end;
        as_words += span.end <= words ? 1 : 0;
      }
      const std::string_view text = source_.text(row);
      const PlacedSpans placed(text, *spans, countings[0]);
      for (const WrittenSpan& span : placed.spans) as_characters += covers_whole_words(text, span) ? 1 : 0;
    }
  }
  has_tags_for_types_ = types.style() == TagStyle::marked && types.marks_entities();
  // Offsets count characters where the file has the text, and else words, unless the other fits clearly better.
  counts_words_ = source_.prompts ? 4 * as_words >= 3 * as_characters : as_words > 2 * as_characters;
}

void SpanReader::choose_counting(const Config& request, Findings& found) {
  if (const auto name = request.find(options::offsets)) {
    counting_ = &*std::ranges::find_if(countings, [&](const Counting& each) { return each.name == *name; });
    is_counting_given_ = true;
    counts_words_ = false;
    return;
  }
  if (counts_words_) return;
  const Table& table = source_.table;
  CountingVote vote;
  for (const size_t column : span_columns_) {
    for (size_t row = 0; row < table.rows(); ++row) {
      if (const auto spans = spans_in_cell(table.cell(row, column))) vote.add(source_.text(row), *spans, row);
    }
  }
  counting_ = &vote.winner();
  if (const auto rival = vote.rival()) {
    const char* key = options::offsets.key;
    found.push_back(question(table.finding(findings::offsets_unsure, {rival->second}), table.file,
                             {{{key, counting_->name}}, {{key, rival->first->name}}}));
  } else if (counting_ != countings.data()) {
    found.push_back(
        findings::offsets_converted({{"counting", counting_->name}}).in(table.file).about(options::offsets.key));
  }
}

std::optional<std::vector<WordPlace>> SpanReader::word_places(size_t row, size_t tags) {
  std::vector<WordPlace> places;
  const auto listed = source_.prompts ? listed_items(source_.text_cell(row)) : std::nullopt;
  listed ? void(joined(*listed, &places)) : void(places = places_between_spaces(source_.text(row)));
  const auto words = word_lists_ ? listed_items(source_.table.cell(row, *word_lists_)) : std::nullopt;
  if (words && words->size() == tags) {
    auto found = places_in_text(*words, source_.text(row));
    if (!found) faults_.add(findings::words_not_in_text, row);
    return found;
  }
  if (places.size() == tags && !words) return places;
  faults_.add(findings::tag_count_differs, row, {{"words", words ? words->size() : places.size()}, {"tags", tags}});
  return std::nullopt;
}

bool SpanReader::refuse_cell(size_t row, size_t column) {
  faults_.add(findings::entities_unreadable, row, {{"cell", excerpt(source_.table.cell(row, column))}});
  return false;
}

bool SpanReader::add_tagged(size_t row, const TagLists& tags, size_t column, std::vector<WrittenSpan>& spans) {
  if (!tags.is_readable(row)) return refuse_cell(row, column);
  const std::optional<std::vector<WordPlace>> places = word_places(row, tags.count(row));
  if (!places) return false;
  for (size_t word = 0; word < places->size(); ++word) {
    if (tags.is_missing(row, word)) faults_.add(findings::tags_empty, row, Json::object(), word);
  }
  for (const WordRun& run : tags.entities(row)) {
    if (run.lacks_start)
      faults_.add(findings::tag_without_start, row, {{"tag", excerpt(tags.tag(row, run.first))}}, run.first);
    WrittenSpan span = over_words(*places, run.first, run.last, run.type);
    const WordPlace inner =
        without_outer_spaces(source_.text(row), {static_cast<size_t>(span.start), static_cast<size_t>(span.end)});
    std::tie(span.start, span.end) = std::pair<int64_t, int64_t>(inner.begin, inner.end);
    if (span.start < span.end) spans.push_back(std::move(span));
  }
  return true;
}

bool SpanReader::add_written(size_t row, size_t column, std::vector<WrittenSpan>& spans) {
  const std::optional<std::vector<WrittenSpan>> written = spans_in_cell(source_.table.cell(row, column));
  if (!written) return refuse_cell(row, column);
  const std::string_view text = source_.text(row);
  std::vector<WrittenSpan> placed = is_counting_given_ ? PlacedSpans(text, *written, *counting_).spans
                                                       : placed_by_quotes(text, *written, *counting_).spans;
  const std::vector<WordPlace> places = counts_words_ ? listed_places(row) : std::vector<WordPlace>();
  for (size_t i = 0; i < placed.size(); ++i) {
    const WrittenSpan& given = (*written)[i];
    if (counts_words_ && !covers_quote(text, placed[i])) {
      const int64_t last = given.end - (includes_last_word_ ? 0 : 1);
      const bool fits = given.start >= 0 && given.start <= last && last < std::ssize(places);
      placed[i] = fits ? over_words(places, given.start, last, given.type) : WrittenSpan();
    }
    if (placed[i].type.empty()) placed[i].type = type_of_column(source_.table.columns[column]);
    if (tidy(row, placed[i], given)) spans.push_back(std::move(placed[i]));
  }
  return true;
}

bool SpanReader::tidy(size_t row, WrittenSpan& span, const WrittenSpan& as_written) {
  const std::string_view text = source_.text(row);
  const bool is_inside = span.start >= 0 && span.start < span.end && span.end <= std::ssize(text);
  const WordPlace inner =
      is_inside ? without_outer_spaces(text, {static_cast<size_t>(span.start), static_cast<size_t>(span.end)})
                : WordPlace{};
  if (inner.begin == inner.end) {
    faults_.add(findings::span_outside_text, row,
                {{"start", as_written.start}, {"end", as_written.end}, {"length", unicode::length(text)}});
    return false;
  }
  const std::string_view covered = covered_by(text, span);
  if (span.quote && !covers_quote(text, span))
    faults_.add(findings::span_text_differs, row, {{"text", excerpt(covered)}, {"quote", excerpt(*span.quote)}});
  if (inner.end - inner.begin < covered.size())
    faults_.add(findings::span_outer_spaces, row, {{"text", excerpt(covered)}});
  std::tie(span.start, span.end) = std::pair<int64_t, int64_t>(inner.begin, inner.end);
  if (is_inside_word(text, inner.begin) || is_inside_word(text, inner.end)) {
    // A little of the text is enough, however long its words are.
    constexpr size_t around = 40;
    const size_t from = inner.begin - std::min(inner.begin, around);
    const std::string_view near = text.substr(from, inner.end - from + around);
    const WordPlace word = widened_to_words(near, {inner.begin - from, inner.end - from});
    faults_.add(
        findings::span_inside_word, row,
        {{"text", excerpt(covered_by(text, span))}, {"word", excerpt(near.substr(word.begin, word.end - word.begin))}});
  }
  return true;
}

std::vector<WrittenSpan> SpanReader::without_overlaps(size_t row, std::vector<WrittenSpan> spans) {
  const std::string_view text = source_.text(row);
  std::ranges::stable_sort(spans, {}, [](const WrittenSpan& x) { return std::pair(x.start - x.end, x.start); });
  std::map<int64_t, WrittenSpan> kept;  // By their ends.
  for (WrittenSpan& span : spans) {
    const auto next = kept.upper_bound(span.start);
    if (next == kept.end() || next->second.start >= span.end) {
      const int64_t end = span.end;
      kept.emplace(end, std::move(span));
    } else {
      const auto word = tags_.empty() ? 0 : std::ranges::count(text.substr(0, span.start), ' ');
      faults_.add(findings::spans_overlap, row, {{"text", excerpt(covered_by(text, span))}}, word);
    }
  }
  spans.clear();
  for (auto& entry : kept) spans.push_back(std::move(entry.second));
  return spans;
}

std::optional<std::vector<WrittenSpan>> SpanReader::read(size_t row, const Edits& edits, const LabelNames& names) {
  std::vector<WrittenSpan> spans;
  if (const auto edit = source_.edited.find(row); edit != source_.edited.end()) {
    const std::optional<std::vector<WrittenSpan>> written = written_spans(edit->second);
    if (!written) {
      faults_.add(findings::entities_unreadable, row, {{"cell", excerpt(to_text(edit->second))}});
      return std::nullopt;
    }
    std::vector<WrittenSpan> placed = placed_edit(source_.text(row), *written);
    for (size_t i = 0; i < placed.size(); ++i) {
      if (tidy(row, placed[i], (*written)[i])) spans.push_back(std::move(placed[i]));
    }
    return without_overlaps(row, std::move(spans));
  }
  for (const size_t column : span_columns_) {
    if (!add_written(row, column, spans)) return std::nullopt;
  }
  for (WrittenSpan& span : spans) {
    if (const auto number = parse_integer(span.type); number && names.contains(*number)) span.type = names.at(*number);
  }
  if (has_tags_for_types_) spans = joined_by_tags(source_.text(row), std::move(spans));
  for (size_t i = 0; i < tags_.size(); ++i) {
    if (!add_tagged(row, tags_[i], tag_columns_[i], spans)) return std::nullopt;
  }
  for (WrittenSpan& span : spans) span.type = std::string(edits.renamed(span.type));
  return without_overlaps(row, std::move(spans));
}

}  // namespace fettle::token_classification
