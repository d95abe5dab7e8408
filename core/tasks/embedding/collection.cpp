#include "core/tasks/embedding/collection.h"

#include <cmath>
#include <numeric>
#include <set>

#include "core/base/text.h"
#include "core/data/label_cells.h"
#include "core/data/python_literal.h"
#include "core/tables/findings.h"
#include "core/tasks/embedding/columns.h"
#include "core/tasks/embedding/findings.h"

namespace fettle::embedding {
namespace {

/// A ranking holds a passage's number as a float.
constexpr size_t most_passages = 1 << 24;

struct ReadQuery {
  size_t row;
  std::vector<std::pair<int32_t, float>> judged = {};  ///< A grade of 0 or less marks a wrong passage.
};

void report_rows(const Table& table, const FindingKind& kind, const std::vector<size_t>& rows, Findings& found) {
  if (!rows.empty()) found.push_back(table.finding(kind, rows));
}

/// One text, or a list of texts or of objects with a `text` and perhaps a `title`. Nothing if it is another list.
std::optional<std::vector<std::string>> passages_of_cell(std::string_view cell) {
  const Json list = trim(cell).starts_with('[') ? parse_json_or_python(cell) : Json();
  if (!list.is_array()) return std::vector<std::string>{std::string(cell)};
  std::vector<std::string> texts;
  for (const Json& item : list) {
    const Json text = item.is_object() ? value_or(item, "text", Json()) : item;
    if (!text.is_string()) return std::nullopt;
    const std::string title = as_cell(value_or<Json>(item, "title", ""));
    texts.push_back(title.empty() ? as_cell(text) : title + ' ' + as_cell(text));
  }
  return texts;
}

/// Reads rows that hold their passages themselves. A passage's id is the line on which it first stands.
class PairReader {
 public:
  explicit PairReader(const Source& source) : source_(source), table_(source.table) {
    passages_.file = table_.file;
    passages_.columns = {"id", "text"};
    for (const size_t column : std::span(source.columns.labels).subspan(1))
      (holds_grades(table_, column) ? grade_columns_ : negative_columns_).push_back(column);
  }

  std::shared_ptr<const Collection> read(std::vector<ReadQuery>& queries, Findings& found) {
    std::unordered_map<std::string_view, size_t> places;
    std::vector<size_t> joined;
    for (const size_t row : source_.rows) {
      const auto [place, is_new] = places.try_emplace(trim(source_.text(row)), queries.size());
      is_new ? queries.push_back({row}) : joined.push_back(row);
      add_row(row, queries[place->second]);
    }
    if (!ungraded_.empty()) {
      const size_t column = grade_columns_[0];
      fail(table_.finding(findings::relevance_invalid, ungraded_,
                          {{"column", table_.columns[column]}, {"cell", excerpt(table_.cell(ungraded_[0], column))}}));
    }
    if (!unreadable_.empty()) fail(table_.finding(findings::passages_unreadable, unreadable_));
    report_rows(table_, findings::passages_empty, empty_, found);
    report_rows(table_, findings::queries_joined, joined, found);
    std::vector<size_t> rows(passages_.rows());
    std::iota(rows.begin(), rows.end(), 0);
    return std::make_shared<const Collection>(passages_, std::move(rows));
  }

 private:
  static void note(std::vector<size_t>& rows, size_t row) {
    if (rows.empty() || rows.back() != row) rows.push_back(row);
  }

  void add_row(size_t row, ReadQuery& query) {
    const std::optional<double> grade = grade_columns_.empty() ? 1 : parse_score(table_.cell(row, grade_columns_[0]));
    if (!grade || *grade != std::trunc(*grade) || std::abs(*grade) > 1e6) return note(ungraded_, row);
    add_cell(row, source_.columns.labels[0], static_cast<float>(*grade), query);
    for (const size_t column : negative_columns_) add_cell(row, column, 0, query);
  }

  void add_cell(size_t row, size_t column, float grade, ReadQuery& query) {
    const auto texts = passages_of_cell(table_.cell(row, column));
    if (!texts) return note(unreadable_, row);
    for (const std::string& text : *texts) {
      if (trim(text).empty()) {
        note(empty_, row);
        continue;
      }
      const auto [known, is_new] = numbers_.try_emplace(std::string(trim(text)), static_cast<int32_t>(numbers_.size()));
      if (is_new) passages_.add_row({id_on_line(table_.line(row)), text}, table_.line(row));
      query.judged.emplace_back(known->second, grade);
    }
  }

  /// 7 for the first new passage on line 7, then 7.2 and so on.
  std::string id_on_line(int64_t line) {
    on_line_ = std::exchange(last_line_, line) == line ? on_line_ + 1 : 1;
    return std::to_string(line) + (on_line_ > 1 ? '.' + std::to_string(on_line_) : "");
  }

  const Source& source_;
  const Table& table_;
  std::vector<size_t> negative_columns_;
  std::vector<size_t> grade_columns_;
  Table passages_;
  std::unordered_map<std::string, int32_t> numbers_;
  int64_t last_line_ = 0;
  int64_t on_line_ = 0;
  std::vector<size_t> ungraded_;
  std::vector<size_t> unreadable_;
  std::vector<size_t> empty_;
};

std::shared_ptr<const Collection> read_judgements(const Source& source, std::vector<ReadQuery>& queries,
                                                  Findings& found) {
  const Table& corpus = *source.table.corpus;
  std::vector<size_t> rows(corpus.rows());
  std::iota(rows.begin(), rows.end(), 0);
  std::vector<size_t> empty;
  std::ranges::copy_if(rows, std::back_inserter(empty),
                       [&](size_t row) { return corpus.cell(row, corpus_text).empty(); });
  if (!empty.empty()) {
    found.push_back(corpus.finding(findings::passages_empty, empty));
    found.back().rows.reset();  // The inspector shows the queries.
  }
  // trec_eval breaks a tie by the higher id.
  std::ranges::sort(rows, std::greater(), [&](size_t row) { return corpus.cell(row, corpus_id); });
  auto collection = std::make_shared<const Collection>(corpus, std::move(rows));
  std::unordered_map<std::string_view, int32_t> numbers;
  for (int32_t number = 0; number < collection->size(); ++number) numbers[collection->id(number)] = number;

  for (const size_t row : source.rows) {
    queries.push_back({row});
    const nlohmann::json grades = nlohmann::json::parse(source.table.cell(row, beir_judgements));
    for (const auto& item : grades.items()) {
      const auto known = numbers.find(item.key());
      queries.back().judged.emplace_back(known == numbers.end() ? -1 : known->second, item.value().get<float>());
    }
  }
  return collection;
}

void store_targets(Source& source, size_t number, const std::vector<ReadQuery>& queries, Findings& found) {
  Ragged<int32_t> relevant;
  Ragged<float> grades;
  Ragged<int32_t> negatives;
  std::vector<size_t> unanswered;
  std::vector<size_t> both_ways;
  source.rows.clear();
  for (const ReadQuery& query : queries) {
    std::set<int32_t> right;
    for (const auto& [passage, grade] : query.judged) {
      if (grade <= 0 || (!right.insert(passage).second && passage >= 0)) continue;
      relevant.values.push_back(passage);
      grades.values.push_back(grade);
    }
    (right.empty() ? unanswered : source.rows).push_back(query.row);
    if (right.empty()) continue;
    std::set<int32_t> wrong;
    for (const auto& [passage, grade] : query.judged) {
      if (grade <= 0 && passage >= 0 && wrong.insert(passage).second && !right.contains(passage))
        negatives.values.push_back(passage);
    }
    if (std::ranges::any_of(wrong, [&](int32_t passage) { return right.contains(passage); }))
      both_ways.push_back(query.row);
    relevant.end_row();
    grades.end_row();
    negatives.end_row();
  }
  report_rows(source.table, findings::queries_unanswered, unanswered, found);
  report_rows(source.table, findings::passage_both_ways, both_ways, found);
  if (std::ranges::none_of(relevant.values, [](int32_t passage) { return passage >= 0; }))
    fail(findings::pairs_absent().in(source.table.file));
  source.targets.add("source",
                     Ragged<uint8_t>::of_width(std::vector(source.rows.size(), static_cast<uint8_t>(number)), 1));
  source.targets.add("relevant", std::move(relevant));
  source.targets.add("grades", std::move(grades));
  source.targets.add("negatives", std::move(negatives));
}

}  // namespace

const WordIndex& Collection::words() const {
  std::call_once(indexed_, [this] {
    std::vector<std::string_view> texts;
    for (int32_t number = 0; number < size(); ++number) texts.push_back(text(number));
    words_.emplace(texts);
  });
  return *words_;
}

Judged::Judged(Example target)
    : source(target.store.array<uint8_t>("source")[target.row][0]),
      relevant(target.store.array<int32_t>("relevant")[target.row]),
      grades(target.store.array<float>("grades")[target.row]),
      negatives(target.store.array<int32_t>("negatives")[target.row]) {}

std::shared_ptr<const Collection> read_queries(Source& source, size_t number, Findings& found) {
  const auto is_empty = [&](size_t row) { return trim(source.text(row)).empty(); };
  std::vector<size_t> empty;
  std::ranges::copy_if(source.rows, std::back_inserter(empty), is_empty);
  report_rows(source.table, findings::queries_empty, empty, found);
  std::erase_if(source.rows, is_empty);

  std::vector<ReadQuery> queries;
  std::shared_ptr<const Collection> collection =
      source.table.corpus ? read_judgements(source, queries, found) : PairReader(source).read(queries, found);
  if (collection->table().rows() > most_passages) fail(findings::table_too_large().in(source.table.file));
  store_targets(source, number, queries, found);
  return collection;
}

}  // namespace fettle::embedding
