#include "core/tasks/token_classification/read_spans.h"

#include <algorithm>
#include <deque>

#include "core/base/text.h"
#include "core/tasks/token_classification/entity_columns.h"
#include "core/tasks/token_classification/findings.h"
#include "core/tasks/token_classification/outputs/spans.h"
#include "core/tasks/token_classification/span_columns.h"
#include "core/tasks/token_classification/span_reader.h"

namespace fettle::token_classification {
namespace {

constexpr size_t most_entity_types = 1000;

using TypeNumbers = std::map<std::string, int32_t>;

std::string spelled_meanings(const LabelNames& names) {
  std::vector<std::string> meanings;
  for (const auto& [number, name] : names) meanings.push_back(std::to_string(number) + " " + name);
  return excerpt(join(meanings, ", "), 300);
}

void report_unnamed(const Source& source, const TagLists& tags, Findings& found) {
  RowFaults unnamed(source.table);
  for (const size_t row : source.rows) {
    for (size_t word = 0; word < tags.count(row) && !source.edited.contains(row); ++word) {
      if (parse_integer(tags.tag(row, word)))
        unnamed.add(findings::tag_unnamed, row, {{"tag", tags.tag(row, word)}}, word);
    }
  }
  std::move(unnamed).report(found);
}

/// By `data.label_names`, which it gives back. Without that, the training file says what the numbers mean in all files.
LabelNames name_numbered_tags(std::span<Source> sources, std::deque<SpanReader>& readers, const Config& request,
                              Findings& found) {
  std::set<int64_t> used;
  for (SpanReader& reader : readers) {
    for (const TagLists& tags : reader.tag_lists()) used.merge(tags.numbers());
  }
  const std::optional<std::string> file = request.find(options::label_names);
  LabelNames given = file ? read_label_names(*file, used, found) : LabelNames();
  std::map<size_t, LabelNames> guessed;
  for (size_t source = 0; source < sources.size(); ++source) {
    for (size_t column = 0; column < readers[source].tag_lists().size(); ++column) {
      TagLists& tags = readers[source].tag_lists()[column];
      if (!tags.is_numbered()) continue;
      if (!file) {
        const bool is_first = !guessed.contains(column);
        guessed[column].merge(tags.guess_names());
        if (is_first) {
          found.push_back(findings::tags_numbered({{"meanings", spelled_meanings(guessed[column])}})
                              .in(sources[source].table.file)
                              .about(options::label_names.key));
        }
      }
      tags.name_numbers(file ? given : guessed[column]);
      if (!tags.numbers().empty()) report_unnamed(sources[source], tags, found);
    }
  }
  return given;
}

/// Numbers the types as they come. Takes the rows that cannot be used out of the source.
Ragged<int32_t> read_source(Source& source, SpanReader& reader, const Edits& edits, const LabelNames& names,
                            TypeNumbers& types, Findings& found) {
  Ragged<int32_t> rows;
  std::vector<size_t> used;
  for (const size_t row : source.rows) {
    const std::optional<std::vector<WrittenSpan>> read = reader.read(row, edits, names);
    if (!read) continue;
    used.push_back(row);
    const CodePoints points(read->empty() ? std::string_view() : source.text(row));
    Spans spans;
    for (const WrittenSpan& span : *read) {
      const int32_t type = types.try_emplace(span.type, static_cast<int32_t>(types.size())).first->second;
      spans.push_back({points.point_of(span.start), points.point_of(span.end), type});
    }
    add_spans(rows, spans);
    if (types.size() > most_entity_types) {
      fail(findings::entity_types_too_many({{"limit", most_entity_types}})
               .in(source.table.file)
               .about(options::label_columns.key));
    }
  }
  std::move(reader.faults()).report(found);
  if (const size_t left_out = source.rows.size() - used.size(); left_out > used.size()) {
    found.push_back(
        findings::entity_rows_unusable({{"count", left_out}, {"rows", source.rows.size()}}).in(source.table.file));
  }
  source.rows = std::move(used);
  return rows;
}

}  // namespace

std::vector<std::string> read_spans(std::span<Source> sources, const Config& request, const Edits& edits,
                                    const std::vector<std::string>& known_order, Findings& found) {
  std::deque<SpanReader> readers;
  for (Source& source : sources) {
    source.prompts = joined_words(source.table, source.columns.text);
    readers.emplace_back(source, request, found);
  }
  const LabelNames names = name_numbered_tags(sources, readers, request, found);
  TypeNumbers numbers;
  std::vector<Ragged<int32_t>> targets;
  bool is_known = false;
  for (size_t source = 0; source < sources.size(); ++source) {
    targets.push_back(read_source(sources[source], readers[source], edits, names, numbers, found));
    const auto has_place = [&](const auto& type) { return std::ranges::count(known_order, type.first) > 0; };
    if (source == 0) is_known = !known_order.empty() && std::ranges::all_of(numbers, has_place);
  }

  std::vector<std::string> types = is_known ? known_order : std::vector<std::string>();
  std::vector<const std::string*> as_read(numbers.size());
  std::vector<int32_t> places(numbers.size());
  for (const auto& [type, number] : numbers) {
    if (!is_known) types.push_back(type);
    as_read[number] = &type;
    places[number] = static_cast<int32_t>(std::ranges::find(types, type) - types.begin());
  }
  for (size_t source = 0; source < sources.size(); ++source) {
    RowFaults unseen(sources[source].table);
    Ragged<int32_t> renumbered;
    const ExampleStore read = span_targets(std::move(targets[source]));
    for (int64_t row = 0; row < read.size(); ++row) {
      Spans kept;
      for (const Span& span : spans_of(read[row])) {
        if (!is_known || std::ranges::count(types, *as_read[span.type]) > 0) {
          kept.push_back({span.start, span.end, places[span.type]});
        } else {
          unseen.add(findings::entity_type_unseen, sources[source].rows[row], {{"type", excerpt(*as_read[span.type])}});
        }
      }
      add_spans(renumbered, kept);
    }
    std::move(unseen).report(found);
    sources[source].targets = span_targets(std::move(renumbered));
  }
  return types;
}

bool has_tagged_words(const Source& source) {
  const std::optional<EntityColumn> entities = EntityColumn::of(source.table, source.columns.labels.at(0), true);
  return entities && entities->form == EntityColumn::Form::tags;
}

}  // namespace fettle::token_classification
