// The cleaned copy, as texts with spans or as CoNLL.

#include <algorithm>

#include "core/base/text.h"
#include "core/tables/records.h"
#include "core/tables/words/sentences.h"
#include "core/tasks/token_classification/entity_columns.h"
#include "core/tasks/token_classification/read_spans.h"
#include "core/tasks/token_classification/span_task.h"
#include "core/tasks/token_classification/word_cells.h"
#include "core/unicode/unicode.h"

namespace fettle::token_classification {
namespace {

/// Lists go by the file's own words or offsets, and a tool's marks would have the copy taken for its export.
std::vector<size_t> copied_columns(const Source& source) {
  const Table& table = source.table;
  std::vector<size_t> columns;
  for (size_t column = 0; column < table.columns.size(); ++column) {
    const std::string& name = table.columns[column];
    const bool is_tools = table.roles.task != tagging_task && std::ranges::count(table.roles.bookkeeping, column) > 0;
    if (column == source.columns.text || std::ranges::count(source.columns.labels, column) > 0) continue;
    if (name == "text" || name == "spans" || (is_tools && name != "id" && !name.starts_with("meta."))) continue;
    if (!holds_word_lists(table, column) && !names_words(name) && !EntityColumn::of(table, column, false))
      columns.push_back(column);
  }
  return columns;
}

/// What lies between spaces, and with `parts_marks` also the punctuation at the ends of that.
void add_conll_words(std::string_view text, bool parts_marks, const std::function<void(std::string_view)>& add) {
  for (const WordPlace place : places_between_spaces(text)) {
    std::string_view word = text.substr(place.begin, place.end - place.begin);
    for (size_t end = 0; parts_marks && !word.empty() && unicode::is_punctuation(unicode::next(word, end)); end = 0) {
      add(word.substr(0, end));
      word.remove_prefix(end);
    }
    size_t end = word.size();
    for (size_t last = end; parts_marks && last > 0 && unicode::is_punctuation(unicode::previous(word, last));)
      end = last;
    if (end > 0) add(word.substr(0, end));
    while (end < word.size()) {
      const size_t begin = end;
      unicode::next(word, end);
      add(word.substr(begin, end - begin));
    }
  }
}

/// In IOB2. A word is also cut where a span starts or ends inside it, so no span changes.
std::string conll_sentence(std::string_view text, const Spans& spans, const std::vector<std::string>& types,
                           bool parts_marks) {
  const CodePoints points(text);
  std::string lines;
  const auto add_outside = [&](std::string_view word) { lines.append(word).append("\tO\n"); };
  int32_t at = 0;
  for (const Span& span : spans) {
    add_conll_words(points.between(at, span.start), parts_marks, add_outside);
    std::string type = types[span.type];
    std::ranges::replace_if(
        type, [](char c) { return c >= '\t' && c <= '\r'; }, ' ');
    const char* mark = "\tB-";
    add_conll_words(points.between(span.start, span.end), parts_marks, [&](std::string_view word) {
      lines.append(word).append(std::exchange(mark, "\tI-")).append(type).append("\n");
    });
    at = span.end;
  }
  add_conll_words(points.between(at, points.size()), parts_marks, add_outside);
  return lines.empty() ? lines : lines + '\n';
}

}  // namespace

std::vector<HasOwnCopy::CopyFormat> SpanTask::copy_formats() const {
  return {{"JSON Lines", ".jsonl"}, {"CoNLL", ".conll"}, {"CSV", ".csv"}};
}

void SpanTask::write_copy(const Source& source, std::string_view extension,
                          const std::function<void(std::string_view)>& write) const {
  const bool parts_marks = !has_tagged_words(source);
  const std::vector<size_t> others = copied_columns(source);
  std::vector<std::string> names = {"text", "spans"};
  for (const size_t column : others) names.push_back(source.table.columns[column]);
  if (extension == ".csv") write(csv_line(names));
  for (int64_t index = 0; const size_t row : source.rows) {
    const std::string_view text = source.text(row);
    const Spans spans = spans_of(source.targets[index++]);
    if (extension == ".conll") {
      write(conll_sentence(text, spans, types_, parts_marks));
      continue;
    }
    const Json answer = with_quotes(answer_of(spans, types_), text);
    Json object = {{"text", text}, {"spans", answer}};
    std::vector<std::string> cells = {std::string(text), to_text(answer)};
    for (const size_t column : others)
      object[source.table.columns[column]] = cells.emplace_back(source.table.cell(row, column));
    write(extension == ".csv" ? csv_line(cells) : to_text(object) + '\n');
  }
}

}  // namespace fettle::token_classification
