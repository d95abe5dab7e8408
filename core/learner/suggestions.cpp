#include "core/learner/suggestions.h"

#include <numeric>
#include <unordered_set>

#include "core/base/text.h"
#include "core/data/findings.h"
#include "core/data/open_table.h"
#include "core/data/unlabelled.h"
#include "core/learner/findings.h"
#include "core/learner/name_vectors.h"
#include "core/learner/pool.h"
#include "core/learner/row_choice.h"
#include "core/unicode/unicode.h"

namespace fettle {
namespace {

/// Texts that differ only in case or spacing need one label between them.
std::string wording_of(const Source& source, size_t row) {
  std::string wording;
  for (const std::string_view text : {source.text(row), source.pair(row).value_or("")}) {
    const size_t start = wording.size();
    bool after_space = false;
    for (size_t at = 0; at < text.size();) {
      const char32_t character = unicode::next(text, at);
      const bool is_space = unicode::is_space(character);
      if (!is_space && after_space && wording.size() > start) wording += ' ';
      if (!is_space) unicode::append(wording, character);
      after_space = is_space;
    }
    wording += '\n';
  }
  return unicode::lower(wording);
}

/// With every label that there is, and none held out. Where no row has a label yet, it has no task and no rows.
Dataset load_labels(Config config, const OnProgress& on_progress, Findings& found) {
  for (const OptionSpec* unused : std::initializer_list<const OptionSpec*>{
           &options::max_rows, &options::fold, &options::group_column, &options::time_column})
    config.set(*unused, nullptr);
  if (!config[options::validation].is_string()) config.set(options::validation, 0);
  if (config[options::unlabelled] == "refuse") config.set(options::unlabelled, "skip");
  const auto read = [&](const fs::path& file, const ReadOptions& options) {
    return open_table(file, options, on_progress);
  };
  Dataset dataset;
  Findings own;
  Edits edits = Edits::of(config);
  const auto fill = [&] { return collect(own, [&] { fill_dataset(dataset, config, {edits, read}, own); }); };
  bool is_read = fill();
  // Nothing but texts, perhaps with ids or dates, is where labelling starts.
  const bool lacks_labels = has_finding(own, findings::labels_absent);
  if (!is_read && !dataset.sources.empty() && edits.column.empty() &&
      (lacks_labels || dataset.sources[0].table.columns.size() == 1)) {
    edits.column = name_for_label_column(dataset.sources[0].table);
    dataset = {};
    own.clear();
    is_read = fill();
  }
  if (!is_read) {
    std::erase_if(own, [](const Finding& finding) { return finding.code == findings::labels_awaited.code; });
    throw_if_errors(own);
  }
  // Rows without a label are what this command is for.
  std::erase_if(own, [](const Finding& finding) {
    return finding.code == findings::rows_await_labels.code ||
           value_or(finding.args, "option", Json()) == options::unlabelled.key;
  });
  append(found, own);
  if (dataset.task && dataset.task->traits().name != "single_label")
    fail(findings::suggest_needs_classes({{"task", dataset.task->traits().name}}).about(options::task.key));
  return dataset;
}

/// The rows of the training table, with its pool after it, that could be labelled: one for each wording.
std::vector<size_t> open_rows(const Dataset& dataset, size_t first) {
  std::unordered_set<std::string> taken = {"\n\n"};
  for (const Dataset* part : {&dataset, dataset.test.get()}) {
    for (const RowRef ref : part != nullptr ? part->used_rows() : std::vector<RowRef>())
      taken.insert(wording_of(part->sources[ref.source], part->row(ref)));
  }
  const Source& train = dataset.sources[0];
  const std::vector<size_t>& ragged = train.table.long_rows;
  std::vector<size_t> rows;
  for (size_t row = first; row < train.table.rows(); ++row) {
    if (train.is_dropped(row) || std::ranges::binary_search(ragged, row)) continue;
    if (taken.insert(wording_of(train, row)).second) rows.push_back(row);
  }
  return rows;
}

/// A pool with the training file's label column, and no gap in it, is probably the wrong file.
void review_pool_labels(const Source& train, Findings& found) {
  const Table* pool = train.table.appended();
  if (pool == nullptr || !pool->has_header || train.columns.labels.size() != 1) return;
  const std::string& name = train.table.columns[train.columns.labels[0]];
  const std::optional<size_t> column = find_column(*pool, name);
  if (!column) return;
  for (size_t row = 0; row < pool->rows(); ++row) {
    if (const std::string_view cell = trim(pool->cell(row, *column)); cell.empty() || cell == "-1") return;
  }
  found.push_back(findings::pool_has_labels({{"column", excerpt(name)}}).in(pool->file).about(options::pool.key));
}

/// Those of the data, and then those that the user has named and no row has yet.
std::vector<std::string> class_names(const Dataset& dataset, const Config& config) {
  std::vector<std::string> names = dataset.task ? dataset.task->labels() : std::vector<std::string>();
  for (const std::string& name : Edits::of(config).classes) {
    if (std::ranges::count(names, name) == 0) names.push_back(name);
  }
  return names;
}

/// What the learner learns from, and the vectors of the `open` rows.
std::pair<LabelledVectors, Vectors> gather_vectors(const Dataset& dataset, const std::vector<size_t>& open,
                                                   const std::vector<std::string>& names, VectorCache& cache) {
  const Source& train = dataset.sources[0];
  LabelledVectors labelled{.class_count = std::ssize(names)};
  std::vector<TextPair> texts;
  for (const size_t row : open) texts.push_back({train.text(row), train.pair(row)});
  for (const RowRef ref : dataset.train) {
    if (train.by_model.contains(dataset.row(ref))) continue;  // It would only hear its own guesses again.
    texts.push_back({dataset.text(ref), dataset.pair(ref)});
    dataset.for_each_label(ref, [&](size_t label) { labelled.classes.push_back(static_cast<int32_t>(label)); });
  }
  require_few_enough_texts(texts.size());
  Vectors all;
  std::tie(all, labelled.names) =
      vectors_with_names(cache, cache.tokenize(texts), train.columns.pair ? std::vector<std::string>() : names);
  labelled.vectors = {all.width, {all.values.begin() + std::ssize(open) * all.width, all.values.end()}};
  all.values.resize(open.size() * all.width);
  return {std::move(labelled), std::move(all)};
}

}  // namespace

Json suggest_rows(const Config& config, int64_t count, const OnProgress& on_progress, Findings& found) {
  throw_if_errors(config.missing_options());
  const Dataset dataset = load_labels(config, on_progress, found);
  const Source& train = dataset.sources.at(0);
  const size_t first = train.table.appended() != nullptr ? train.table.own_rows() : 0;
  const std::vector<size_t> open = open_rows(dataset, first);
  Json result = {
      {"rows", Json::array()}, {"labelled", dataset.train.size()}, {"unlabelled", open.size()}, {"estimate", nullptr}};
  if (open.empty() && !config.has(options::pool)) fail(findings::pool_missing().about(options::pool.key));
  if (open.empty()) {
    found.push_back(findings::pool_all_labelled({{"rows", train.table.rows() - first}})
                        .in(config[options::pool])
                        .about(options::pool.key));
    return result;
  }
  review_pool_labels(train, found);
  if (std::ssize(open) < count)
    found.push_back(findings::pool_runs_short({{"count", open.size()}}).about(options::pool.key));

  const std::vector<std::string> names = class_names(dataset, config);
  FrozenEncoder encoder(config, train.columns.pair.has_value(), on_progress);
  const auto [labelled, pool] = gather_vectors(dataset, open, names, encoder.cache);
  const QuickLearner learner(labelled);
  const std::vector<Guess> guesses = learner.guess(pool);
  const bool can_guess = names.size() > 1;  // The only class would get every text, with certainty.
  std::vector<int64_t> candidates(open.size());
  std::iota(candidates.begin(), candidates.end(), 0);
  for (const int64_t chosen : choose_rows(labelled, pool, guesses, candidates, count)) {
    const size_t row = open[chosen];
    Json entry = {{"row", row - first}, {"line", train.table.line(row)}, {"text", train.text(row)}};
    if (const auto pair = train.pair(row)) entry["text_pair"] = *pair;
    entry["suggested"] = can_guess ? Json(names[guesses[chosen].best]) : Json();
    entry["confidence"] = can_guess ? guesses[chosen].confidence : 0;
    result["rows"].push_back(std::move(entry));
  }
  if (const auto estimate = learner.estimate(guesses); estimate && can_guess)
    result["estimate"] = {
        {"accuracy", estimate->accuracy}, {"interval", {estimate->low, estimate->high}}, {"rows", estimate->rows}};
  return result;
}

}  // namespace fettle
