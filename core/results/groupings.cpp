#include "core/results/groupings.h"

#include "core/base/text.h"
#include "core/data/token_cache.h"
#include "core/hub/locate.h"
#include "core/results/findings.h"
#include "core/tables/column_names.h"
#include "core/tasks/windows.h"
#include "core/unicode/unicode.h"

namespace fettle {
namespace {

Grouping by_length(const RunResults& results) {
  std::vector<double> lengths;
  for (size_t row = 0; row < results.rows(); ++row)
    lengths.push_back(static_cast<double>(unicode::length(results.text(row)) + unicode::length(results.pair(row))));
  return {Slicing::Kind::length, TR("Length (characters)"), group_numbers(lengths)};
}

fs::path scored_model(const RunResults& results, const OnProgress& on_progress) {
  // All folds of a cross-validation read texts alike.
  if (results.summary.contains("folds")) return RunFolder(results.set.folder / "fold-1").model();
  const bool is_file = results.set.kind == ScoredSet::Kind::file;
  const std::string name = is_file ? value_or<std::string>(results.summary, "model", "") : results.set.folder.string();
  // The window keeps a run's evaluations inside it, and the run may have been moved since.
  const RunFolder above(fs::absolute(results.set.folder).parent_path().parent_path());
  if (const RunFolder named(name); !name.empty() && named.is_run()) return named.model();
  if (above.is_run()) return above.model();
  return locate_model(name, results.config()[options::revision], ModelParts::tokenizer, on_progress).folder;
}

bool truncates_texts(const Task& task) {
  return task.traits().writes == Writes::nothing && ability<HasWindows>(task) == nullptr;
}

/// The texts are tokenized again, as the model reads them.
Grouping by_cut(const RunResults& results, const OnProgress& on_progress) {
  const fs::path model = scored_model(results, on_progress);
  const Json config = read_json(model / "config.json");
  const Json trained = value_or(config, "fettle", Json::object());
  const Truncation truncation{trained.contains("max_length") ? trained["max_length"].get<int64_t>()
                                                             : describe_backbone(config).max_length()};
  const bool has_pairs = results.table.columns.back() == "text_pair";
  std::vector<TextPair> texts;
  for (size_t row = 0; row < results.rows(); ++row)
    texts.push_back({results.text(row), has_pairs ? std::optional(results.pair(row)) : std::nullopt});
  const TokenTable tokens(cached_tokens(Tokenizer(model), texts, truncation, on_progress));
  std::vector<RowGroup> groups = {{TR("Cut short"), {}, true}, {TR("Read whole"), {}, true}};
  for (size_t row = 0; row < results.rows(); ++row)
    groups[tokens.truncated(static_cast<int64_t>(row)) ? 0 : 1].rows.push_back(row);
  std::erase_if(groups, [](const RowGroup& group) { return group.rows.empty(); });
  return {Slicing::Kind::cut, TR("Cut texts"), std::move(groups)};
}

/// The longest run of plain letters, which looks the same however a cell escapes or wraps the text.
std::string_view plainest_part(std::string_view text) {
  std::string_view longest;
  for (size_t at = 0, end = 0; at < text.size(); at = end + 1) {
    end = std::min(text.find_first_not_of("abcdefghijklmnopqrstuvwxyz", at), text.size());
    if (end - at > longest.size()) longest = text.substr(at, end - at);
  }
  return longest;
}

/// The scored rows in the file that they came from.
class SourceRows {
 public:
  /// Throws if the file has changed, since each row would then get another's cells.
  explicit SourceRows(const RunResults& results) : results_(results), table_(results.read_source()) {
    for (size_t row = 0; row < results.rows(); ++row) {
      if (!holds_text_of(row)) fail(findings::slice_source_changed({{"path", table_.file.string()}}));
    }
  }

  const Table& table() const { return table_; }

  Grouping by_column(size_t column) const {
    std::vector<std::string_view> cells;
    for (size_t row = 0; row < results_.rows(); ++row) cells.push_back(table_.cell(results_.source_row(row), column));
    return {Slicing::Kind::column, table_.columns[column], group_cells(cells)};
  }

  /// Those that are neither the model's input nor its target, and that do not merely number the rows.
  std::vector<size_t> other_columns() const {
    constexpr size_t most_columns = 50;
    const Config config = results_.config();
    std::set<std::optional<size_t>> used;
    for (const OptionSpec* option : {&options::text_column, &options::pair_column, &options::label_columns}) {
      for (const Json& reference : config.value(*option)) used.insert(find_column(table_, reference));
    }
    std::vector<size_t> others;
    for (size_t column = 0; column < table_.columns.size() && others.size() < most_columns; ++column) {
      const bool is_text = table_.cell(results_.source_row(0), column) == results_.text(0) && !results_.text(0).empty();
      if (!used.contains(column) && !is_text && !numbers_rows(column)) others.push_back(column);
    }
    return others;
  }

 private:
  bool holds_text_of(size_t row) const {
    const size_t own = results_.source_row(row);
    if (own >= table_.rows()) return false;
    // A chat's text is put together from its row, and so is one that is given as a list of words.
    const bool is_a_cell = truncates_texts(*results_.task);
    const std::string_view text = results_.text(row);
    for (size_t column = 0; column < table_.cell_count(own); ++column) {
      const std::string_view cell = table_.cell(own, column);
      if (is_a_cell ? cell == text : cell.find(plainest_part(text)) != std::string_view::npos) return true;
    }
    return text.empty();
  }

  bool numbers_rows(size_t column) const {
    std::set<std::string_view> cells;
    for (size_t row = 0; row < results_.rows(); ++row) cells.insert(table_.cell(results_.source_row(row), column));
    const std::string name = ascii_lower(table_.columns[column]);
    const bool is_key = role_of_name(name) == ColumnRole::id || value_hint(name) == ValueHint::keys || name == "0";
    return is_key && 10 * cells.size() > 9 * results_.rows();
  }

  const RunResults& results_;
  Table table_;
};

std::vector<Grouping> all_groupings(const RunResults& results, Findings& found, const OnProgress& on_progress) {
  std::vector<Grouping> all = {by_length(results)};
  const auto attempt = [&](const FindingKind& lack, const std::function<void()>& work) {
    Findings causes;
    if (collect(causes, work)) return;
    if (causes.empty() || causes[0].code == findings::cancelled.code) throw Failure(causes);
    found.push_back(lack({{"cause", causes[0].message}}));
  };
  if (truncates_texts(*results.task))
    attempt(findings::slice_cuts_unknown, [&] { all.push_back(by_cut(results, on_progress)); });
  attempt(findings::slice_columns_unknown, [&] {
    const SourceRows source(results);
    for (const size_t column : source.other_columns()) all.push_back(source.by_column(column));
  });
  std::erase_if(all, [](const Grouping& grouping) { return grouping.groups.size() < 2; });
  return all;
}

}  // namespace

std::vector<Grouping> groupings_of(const RunResults& results, const std::vector<std::string>& by, Findings& found,
                                   const OnProgress& on_progress) {
  if (by.empty()) return all_groupings(results, found, on_progress);
  std::optional<SourceRows> source;
  Findings unreadable;
  collect(unreadable, [&] { source.emplace(results); });
  std::vector<Grouping> asked;
  for (const std::string& name : by) {
    if (const std::optional<size_t> column = source ? find_column(source->table(), name) : std::nullopt) {
      asked.push_back(source->by_column(*column));
    } else if (name == "length") {
      asked.push_back(by_length(results));
    } else if (name == "cut" && truncates_texts(*results.task)) {
      asked.push_back(by_cut(results, on_progress));
    } else {
      throw_if_errors(unreadable);
      const std::vector<std::string>& columns = source->table().columns;
      fail(findings::slice_column_missing(
          {{"column", name}, {"columns", columns}, {"nearest", nearest(name, columns)}}));
    }
  }
  return asked;
}

}  // namespace fettle
