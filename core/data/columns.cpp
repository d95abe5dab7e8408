#include "core/data/columns.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/data/column_guesses.h"
#include "core/data/findings.h"
#include "core/tables/question.h"

namespace fettle {
namespace {

Json label_reference(const Table& table, const std::vector<size_t>& columns) {
  Json labels = Json::array();
  for (const size_t column : columns) labels.push_back(column_reference(table, column));
  return labels.size() == 1 ? labels[0] : labels;
}

/// Takes each role from the config, else from the file's format, else from the likeliest guess.
class ColumnChooser {
 public:
  ColumnChooser(const Table& table, const Config& config) : table_(table), config_(config) {}

  /// The first text, and the second if there is one.
  std::vector<size_t> texts(std::vector<size_t> taken, Findings& found) {
    std::vector<size_t> texts = given_columns(table_, config_, options::text_column);
    const std::vector<size_t> pair = given_columns(table_, config_, options::pair_column);
    taken.insert(taken.end(), pair.begin(), pair.end());
    const Table::Roles& roles = table_.roles;
    if (texts.empty() && roles.text && is_free(*roles.text, taken)) {
      texts = {*roles.text};
      if (roles.pair && pair.empty() && is_free(*roles.pair, taken)) texts.push_back(*roles.pair);
    } else if (texts.empty()) {
      if (!config_.has(options::label_columns)) taken.insert(taken.end(), roles.labels.begin(), roles.labels.end());
      const ColumnGuesses guesses = guess_texts(table_, profiles_besides(taken), pair.empty());
      if (guesses.readings.empty()) fail_to_detect(table_, options::text_column);
      if (guesses.readings.size() > 1) found.push_back(ask_about_texts(guesses));
      texts = guesses.readings[0];
    }
    texts.insert(texts.end(), pair.begin(), pair.end());
    return texts;
  }

  std::vector<size_t> labels(std::vector<size_t> taken, Findings& found) {
    const std::vector<size_t>& known = table_.roles.labels;
    if (!known.empty() && std::ranges::all_of(known, [&](size_t column) { return is_free(column, taken); }))
      return known;
    if (taken.size() == table_.columns.size() && taken.size() == 1) fail_to_detect(table_, options::label_columns);
    for (const OptionSpec* role : {&options::group_column, &options::time_column}) {
      if (const auto column = config_.has(*role) ? find_column(table_, config_.value(*role)) : std::nullopt)
        taken.push_back(*column);
    }
    const ColumnGuesses guesses = guess_labels(table_, profiles_besides(taken));
    if (guesses.readings.empty())
      fail(findings::labels_absent({{"columns", table_.columns}}).in(table_.file).about(options::label_columns.key));
    if (guesses.readings.size() > 1 || guesses.is_last_resort) found.push_back(ask_about_labels(guesses));
    return guesses.readings[0];
  }

 private:
  static bool is_free(size_t column, const std::vector<size_t>& taken) {
    return std::ranges::count(taken, column) == 0;
  }

  std::vector<ColumnProfile> profiles_besides(const std::vector<size_t>& taken) {
    if (profiles_.empty()) profiles_ = profile_columns(table_);
    std::vector<ColumnProfile> rest = profiles_;
    std::erase_if(rest, [&](const ColumnProfile& profile) { return !is_free(profile.column, taken); });
    return rest;
  }

  Finding ask(const FindingKind& kind, const ColumnGuesses& guesses, Json changes) const {
    std::vector<std::string> others;
    for (size_t i = 1; i < guesses.readings.size(); ++i)
      others.push_back(excerpt(join(names_of(table_, guesses.readings[i]), " + ")));
    return question(kind({{"taken", names_of(table_, guesses.readings[0])}, {"other", join(others, " / ")}}),
                    table_.file, std::move(changes));
  }

  Finding ask_about_texts(const ColumnGuesses& guesses) const {
    Json changes = Json::array();
    for (const std::vector<size_t>& texts : guesses.readings) {
      changes.push_back({{options::text_column.key, column_reference(table_, texts[0])}});
      if (texts.size() > 1) changes.back()[options::pair_column.key] = column_reference(table_, texts[1]);
    }
    return ask(findings::text_column_unsure, guesses, changes);
  }

  Finding ask_about_labels(const ColumnGuesses& guesses) const {
    Json changes = Json::array();
    for (const std::vector<size_t>& labels : guesses.readings)
      changes.push_back({{options::label_columns.key, label_reference(table_, labels)}});
    return ask(changes.size() > 1 ? findings::label_column_unsure : findings::label_column_unlikely, guesses, changes);
  }

  const Table& table_;
  const Config& config_;
  std::vector<ColumnProfile> profiles_;
};

Columns with_texts(const std::vector<size_t>& texts) {
  return {texts[0], texts.size() > 1 ? std::optional(texts[1]) : std::nullopt, {}};
}

void require_texts(const Table& table, size_t column) {
  for (size_t row = 0; row < table.rows(); ++row) {
    if (!trim(table.cell(row, column)).empty()) return;
  }
  fail(findings::column_empty({{"column", table.columns[column]}}).in(table.file).about(options::text_column.key));
}

}  // namespace

std::vector<size_t> given_columns(const Table& table, const Config& config, const OptionSpec& option) {
  std::vector<size_t> columns;
  for (const Json& reference : config.value(option)) {
    const std::optional<size_t> column = find_column(table, reference);
    if (!column) {
      fail(findings::column_missing(column_arguments(table, {{"column", to_text(reference)},
                                                             {"option", option.key},
                                                             {"nearest", nearest(as_cell(reference), table.columns)}}))
               .in(table.file)
               .about(option.key));
    }
    columns.push_back(*column);
  }
  return columns;
}

Json column_arguments(const Table& table, Json others) {
  std::vector<std::string> listed = table.columns;
  if (!table.has_header && table.rows() > 0) {
    for (size_t column = 0; column < listed.size(); ++column)
      listed[column] += " (" + to_text(excerpt(table.cell(0, column), 30)) + ')';
  }
  others["columns"] = table.columns;
  others["listed"] = listed;
  return others;
}

void fail_to_detect(const Table& table, const OptionSpec& option) {
  fail(findings::column_undetected(column_arguments(table, {{"option", option.key}})).in(table.file).about(option.key));
}

size_t choose_one_text_column(const Table& table, const Config& config, Findings& found) {
  const std::vector<size_t> texts = ColumnChooser(table, config).texts({}, found);
  require_texts(table, texts[0]);
  if (texts.size() > 1 && !config.has(options::text_column)) {
    const auto choice = [&](size_t i) { return Json{{options::text_column.key, column_reference(table, texts[i])}}; };
    found.push_back(
        question(findings::text_column_unsure({{"taken", table.columns[texts[0]]}, {"other", table.columns[texts[1]]}}),
                 table.file, Json::array({choice(0), choice(1)})));
  }
  return texts[0];
}

Columns choose_text_columns(const Table& table, const Config& config) {
  Findings unasked;
  return with_texts(ColumnChooser(table, config).texts({}, unasked));
}

Columns choose_columns(const Table& table, const Config& config, Findings& found) {
  ColumnChooser chooser(table, config);
  Findings errors;
  std::vector<size_t> labels;
  std::vector<size_t> taken;
  collect(errors, [&] { labels = given_columns(table, config, options::label_columns); });
  collect(errors, [&] { taken = chooser.texts(labels, found); });
  throw_if_errors(errors);

  Columns columns = with_texts(taken);
  require_texts(table, columns.text);
  columns.labels = labels.empty() ? chooser.labels(taken, found) : labels;
  taken.insert(taken.end(), columns.labels.begin(), columns.labels.end());
  std::sort(taken.begin(), taken.end());
  if (const auto twice = std::adjacent_find(taken.begin(), taken.end()); twice != taken.end()) {
    fail(findings::column_reused({{"column", table.columns[*twice]}}).in(table.file).about(options::label_columns.key));
  }
  return columns;
}

std::optional<size_t> find_column(const Table& table, const Json& reference) {
  const std::string wanted = as_cell(reference);
  if (reference.is_string()) {
    const auto& names = table.columns;
    auto found = std::find(names.begin(), names.end(), wanted);
    if (found == names.end())
      found = std::find_if(names.begin(), names.end(),
                           [&](const std::string& name) { return ascii_lower(name) == ascii_lower(trim(wanted)); });
    if (found != names.end()) return found - names.begin();
  }
  const int64_t number = parse_integer(wanted).value_or(-1);
  return number >= 0 && number < std::ssize(table.columns) ? std::optional<size_t>(number) : std::nullopt;
}

std::vector<std::string> names_of(const Table& table, const std::vector<size_t>& columns) {
  std::vector<std::string> names;
  names.reserve(columns.size());
  for (const size_t column : columns) names.push_back(table.columns[column]);
  return names;
}

Json column_reference(const Table& table, size_t column) {
  const std::string& name = table.columns[column];
  const bool by_number = name == std::to_string(column) || std::ranges::count(table.columns, name) > 1 ||
                         std::all_of(table.columns.begin(), table.columns.end(), parse_integer);
  return by_number ? Json(column) : Json(name);
}

void record_columns(const Table& table, const Columns& columns, Config& config) {
  config.set(options::text_column, column_reference(table, columns.text));
  if (columns.pair) config.set(options::pair_column, column_reference(table, *columns.pair));
  if (!columns.labels.empty()) config.set(options::label_columns, label_reference(table, columns.labels));
}

}  // namespace fettle
