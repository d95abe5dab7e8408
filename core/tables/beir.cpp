#include "core/tables/beir.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_map>

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/tables/beir_findings.h"
#include "core/tables/findings.h"

namespace fettle {
namespace {

constexpr const char* corpus_file = "corpus.jsonl";
constexpr const char* queries_file = "queries.jsonl";
constexpr const char* judgements_folder = "qrels";

/// The lines of a file that share one fault.
struct FaultyLines {
  void add(int64_t line, std::string_view id) {
    if (count++ == 0) first_id = excerpt(id);
    if (lines.size() < max_listed_lines) lines.push_back(line);
  }

  void report(const FindingKind& kind, const fs::path& file, Findings& found) const {
    if (count > 0) found.push_back(kind({{"count", count}, {"line", lines[0]}, {"id", first_id}}).in(file, lines));
  }

  int64_t count = 0;
  std::vector<int64_t> lines;
  std::string first_id;
};

void for_each_filled_line(const fs::path& file, const std::function<void(std::string_view, int64_t)>& visit) {
  if (!path_exists(file))
    fail(findings::beir_file_missing({{"name", file.filename().string()}}).in(file.parent_path()));
  const MappedFile mapped(file);
  std::string_view rest = mapped.bytes();
  if (rest.size() > max_table_bytes) fail(findings::table_too_large().in(file));
  if (rest.starts_with("\xEF\xBB\xBF")) rest.remove_prefix(3);
  for (int64_t number = 1; !rest.empty(); ++number) {
    const size_t end = std::min(rest.find('\n'), rest.size());
    if (const std::string_view line = rest.substr(0, end); !trim(line).empty()) visit(line, number);
    rest.remove_prefix(std::min(end + 1, rest.size()));
  }
}

[[noreturn]] void refuse_beir_line(const fs::path& file, int64_t line, const char* wanted) {
  fail(findings::beir_line_invalid({{"line", line}, {"wanted", wanted}}).in(file, {line}));
}

/// A document's title comes before its text, as BEIR joins them. `rows` gains the row of each id.
Table read_texts_by_id(const fs::path& file, std::unordered_map<std::string, size_t>& rows) {
  Table texts;
  texts.file = file;
  texts.columns = {"id", "text"};
  for_each_filled_line(file, [&](std::string_view line, int64_t number) {
    const Json entry = try_parse_json(trim(line));
    const Json id = value_or(entry, "_id", value_or(entry, "id", Json()));
    const Json title = value_or<Json>(entry, "title", "");
    const Json text = value_or<Json>(entry, "text", "");
    if (!(id.is_string() || id.is_number_integer()) || !entry.contains("text") || !title.is_string() ||
        !text.is_string())
      refuse_beir_line(file, number, TR("a JSON object with \"_id\" and \"text\""));
    const std::string name(trim(as_cell(id)));
    const std::string joined(trim(as_cell(title) + ' ' + as_cell(text)));
    const auto [known, is_new] = rows.try_emplace(name, texts.rows());
    if (is_new) return texts.add_row({name, joined}, number);
    if (texts.cell(known->second, corpus_text) != joined) {
      const int64_t first = texts.line(known->second);
      fail(findings::beir_id_repeated({{"id", excerpt(name)}, {"first", first}, {"line", number}})
               .in(file, {first, number}));
    }
  });
  return texts;
}

fs::path choose_judgements(const fs::path& folder, const ReadOptions& options, Findings& found) {
  std::vector<std::string> wanted = {"train"};
  if (options.for_validation) wanted = {"dev", "validation", "test"};
  if (options.for_test) wanted = {"test", "dev", "validation"};
  for (const std::string& name : wanted) {
    if (fs::path file = folder / (name + ".tsv"); path_exists(file)) return file;
  }
  std::vector<fs::path> files;
  std::error_code absent;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, absent)) {
    if (entry.path().extension() == ".tsv") files.push_back(entry.path());
  }
  const std::string name = std::string(judgements_folder) + '/' + wanted[0] + ".tsv";
  if (files.empty()) fail(findings::beir_file_missing({{"name", name}}).in(folder.parent_path()));
  fs::path taken = std::ranges::min(files);
  found.push_back(
      findings::beir_split_replaced({{"name", name}, {"taken", taken.filename().string()}}).in(folder.parent_path()));
  return taken;
}

std::vector<std::string> cells_between(std::string_view line, char separator) {
  std::vector<std::string> cells;
  for (std::string_view cell : split(line, separator)) {
    cell = trim(cell);
    if (cell.size() > 1 && cell.front() == '"' && cell.back() == '"') cell = cell.substr(1, cell.size() - 2);
    cells.emplace_back(cell);
  }
  return cells;
}

/// The places of the query, the document and the grade, if a header names all three.
std::vector<size_t> places_in_header(std::string_view line) {
  const std::array<std::vector<std::string_view>, 3> known = {{{"queryid", "qid"},
                                                               {"corpusid", "docid", "documentid", "passageid", "pid"},
                                                               {"score", "relevance", "rel", "grade", "label"}}};
  std::string bare = ascii_lower(line);
  std::erase_if(bare, [](char c) { return c == '-' || c == '_' || c == ' '; });
  const std::vector<std::string> names = cells_between(bare, '\t');
  std::vector<size_t> places;
  for (const std::vector<std::string_view>& wanted : known) {
    const auto name = std::find_first_of(names.begin(), names.end(), wanted.begin(), wanted.end());
    if (name == names.end()) return {};
    places.push_back(static_cast<size_t>(name - names.begin()));
  }
  return places;
}

/// From the `places` that a header gave. Without those they stand in order: between tabs, or in TREC's form between
/// spaces, and the second of four says nothing.
std::vector<std::string> judgement_cells(std::string_view line, const std::vector<size_t>& places) {
  const char separator = trim(line).find('\t') != std::string_view::npos ? '\t' : ' ';
  std::vector<std::string> cells = cells_between(line, separator);
  if (!places.empty() && separator == '\t') {
    cells.resize(std::ranges::max(places) + 1);
    cells = {cells[places[0]], cells[places[1]], cells[places[2]]};
  }
  std::erase(cells, "");
  if (cells.size() == 4) cells.erase(cells.begin() + 1);
  return cells;
}

struct JudgedQuery {
  size_t query;
  int64_t line;
  nlohmann::json grades = nlohmann::json::object();
};

}  // namespace

bool is_beir(const fs::path& path) {
  const bool is_judgements = path.extension() == ".tsv" && path.parent_path().filename() == judgements_folder;
  if (is_judgements) return path_exists(path.parent_path().parent_path() / corpus_file);
  return path_exists(path / corpus_file) && (path_exists(path / queries_file) || path_exists(path / judgements_folder));
}

void read_beir(Table& table, const ReadOptions& options) {
  const bool is_folder = path_exists(table.file / corpus_file);
  const fs::path folder = is_folder ? table.file : table.file.parent_path().parent_path();
  const fs::path file = is_folder ? choose_judgements(folder / judgements_folder, options, table.findings) : table.file;
  std::unordered_map<std::string, size_t> query_rows;
  std::unordered_map<std::string, size_t> document_rows;
  const Table queries = read_texts_by_id(folder / queries_file, query_rows);
  Table corpus = read_texts_by_id(folder / corpus_file, document_rows);

  std::vector<JudgedQuery> judged;
  std::unordered_map<size_t, size_t> places;
  FaultyLines no_query;
  FaultyLines no_document;
  FaultyLines changed;
  bool is_first = true;
  std::vector<size_t> named;
  for_each_filled_line(file, [&](std::string_view line, int64_t number) {
    if (is_first) named = places_in_header(line);
    const std::vector<std::string> cells = judgement_cells(line, named);
    const std::optional<double> grade = cells.size() == 3 ? parse_number(cells[2]) : std::nullopt;
    if (std::exchange(is_first, false) && cells.size() == 3 && !grade && !query_rows.contains(cells[0])) return;
    if (!grade || *grade != std::trunc(*grade) || std::abs(*grade) > 1e6 ||
        to_text(cells[1]).find("\uFFFD") != line.npos)
      refuse_beir_line(file, number, TR("a query's id, a document's id and a whole number"));
    const auto query = query_rows.find(cells[0]);
    if (query == query_rows.end()) return no_query.add(number, cells[0]);
    if (!document_rows.contains(cells[1])) no_document.add(number, cells[1]);
    const auto [place, is_new] = places.try_emplace(query->second, judged.size());
    if (is_new) judged.push_back({query->second, number});
    nlohmann::json& own = judged[place->second].grades[cells[1]];
    if (!own.is_null() && own != *grade) changed.add(number, cells[1]);
    own = static_cast<int64_t>(*grade);
  });
  no_query.report(findings::judged_query_missing, file, table.findings);
  no_document.report(findings::judged_document_missing, file, table.findings);
  changed.report(findings::judgements_conflict, file, table.findings);

  table.columns = {"query_id", "query", "judgements"};
  table.has_header = true;
  table.reading = {{"format", "BEIR"}, {"judgements", file.filename().string()}, {"documents", corpus.rows()}};
  table.roles = {
      .text = beir_query, .pair = {}, .labels = {beir_judgements}, .bookkeeping = {beir_query_id}, .task = {}};
  table.corpus = std::make_shared<const Table>(std::move(corpus));
  for (const JudgedQuery& each : judged) {
    table.add_row({std::string(queries.cell(each.query, corpus_id)), std::string(queries.cell(each.query, corpus_text)),
                   each.grades.dump()},
                  each.line);
  }
  if (judged.empty()) {
    table.findings.push_back(findings::table_empty().in(file));
    throw Failure(table.findings);
  }
}

}  // namespace fettle
