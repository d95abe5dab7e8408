#include "core/tasks/test_file.h"

#include "core/tasks/findings.h"
#include "core/tasks/searching.h"

namespace fettle {
namespace {

/// Those that speak of the validation file have a counterpart.
const FindingKind& kind_for_test_file(const std::string& code) {
  static const std::map<std::string, const FindingKind*> counterparts = {
      {findings::validation_columns_missing.code, &findings::test_columns_missing},
      {findings::validation_unlabelled.code, &findings::test_unlabelled},
      {findings::validation_empty.code, &findings::test_empty},
      {"label-unseen", &findings::test_label_unseen},
      {"label-spelt-otherwise", &findings::test_label_spelt_otherwise}};
  return counterparts.contains(code) ? *counterparts.at(code) : *FindingKind::find(code);
}

}  // namespace

Finding about_test_file(const Finding& finding, const FindingKind& kind) {
  Finding reworded = finding;
  if (const Finding words = kind(finding.args); words.code != finding.code)
    std::tie(reworded.code, reworded.message, reworded.fix) = std::tie(words.code, words.message, words.fix);
  reworded.option = options::test.key;
  reworded.change.erase(options::validation.key);
  reworded.rows.reset();  // The inspector does not show this file.
  return reworded;
}

std::shared_ptr<const Dataset> read_test_file(const Dataset& dataset, Config config, const DatasetInputs& inputs,
                                              Findings& found) {
  const Source& train = dataset.sources[0];
  const std::string file = config[options::test];
  // Every row is scored, so nothing that samples or splits applies.
  for (const OptionSpec* option : std::initializer_list<const OptionSpec*>{
           &options::test, &options::max_rows, &options::group_column, &options::time_column, &options::fold})
    config.set(*option, nullptr);
  config.set(options::validation, file);
  config.set(options::task, dataset.task->traits().name);
  record_columns(train.table, train.columns, config);
  Edits edits = inputs.edits;
  std::erase_if(edits.rows, [](const auto& edit) { return edit.first.source != 0; });
  const auto read = [&](const fs::path& path, ReadOptions options) {
    if (options.every_row && train.table.appended() != nullptr) return *train.table.appended();
    options.for_test = true;
    return options.for_validation ? inputs.read(path, options) : train.table;
  };

  Dataset both;
  Findings all;
  collect(all, [&] { fill_dataset(both, config, {edits, read, dataset.task->labels()}, all); });
  // What is said of the training file has been said already. If that now reads otherwise, this file is the cause.
  Findings own;
  for (Finding& finding : all) {
    if (finding.code == findings::validation_empty.code) finding.file = file;
    if (finding.option == options::pool.key) continue;
    if (finding.file.empty() || (finding.file == train.table.file.string() && finding.file != file)) continue;
    // One file may hold both tables.
    const auto is_same = [&](const Finding& said) {
      return said.file == finding.file && said.message == finding.message;
    };
    if (std::ranges::none_of(found, is_same)) own.push_back(about_test_file(finding, kind_for_test_file(finding.code)));
  }
  if ((both.task && both.task->labels() != dataset.task->labels()) || (has_errors(all) && !has_errors(own)))
    fail(findings::test_labels_unlike().in(file).about(options::test.key));
  throw_if_errors(own);
  append(found, own);

  // A task that searches holds the passages that it was read with.
  Dataset test{
      {std::move(both.sources.at(1))}, ability<Searches>(*both.task) != nullptr ? both.task : dataset.task, {}, {}};
  for (const RowRef ref : both.validation) test.validation.push_back({0, ref.index});
  return std::make_shared<const Dataset>(std::move(test));
}

}  // namespace fettle
