#include "ui/models/label_guesses.h"

#include <unordered_set>

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/data/findings.h"
#include "core/learner/row_choice.h"
#include "ui/models/text_vectors.h"

namespace fettle::ui {
namespace {

uint64_t hash_of_texts(const Source& source, size_t row) {
  const std::hash<std::string_view> hash;
  return mix(hash(trim(source.text(row))), hash(trim(source.pair(row).value_or(""))));
}

std::vector<int64_t> waiting_rows(const Dataset& dataset) {
  const Source& train = dataset.sources[0];
  std::unordered_set<uint64_t> taken;
  taken.reserve(train.table.rows());
  const auto take = [&](const Source& source) {
    for (const size_t row : source.rows) taken.insert(hash_of_texts(source, row));
    for (const auto& edit : source.edited) taken.insert(hash_of_texts(source, edit.first));
  };
  std::ranges::for_each(dataset.sources, take);
  if (dataset.test) take(dataset.test->sources[0]);
  std::vector<int64_t> rows;
  for (size_t row = 0; row < train.table.rows(); ++row) {
    if (trim(train.text(row)).empty() || std::ranges::binary_search(train.table.long_rows, row)) continue;
    if (taken.insert(hash_of_texts(train, row)).second) rows.push_back(static_cast<int64_t>(row));
  }
  return rows;
}

Vectors vectors_of_names(const std::vector<std::string>& classes, const NameVectors& names, int64_t width) {
  Vectors vectors{.width = width};
  for (const std::string& name : classes) {
    const auto known = names.find(name);
    vectors.add(known != names.end() && std::ssize(known->second) == width ? known->second : std::vector<float>(width));
  }
  return vectors;
}

}  // namespace

bool lacks_label_column(const DataView* view) {
  if (view == nullptr || view->dataset.sources.size() != 1 || view->has_columns()) return false;
  return std::ranges::any_of(view->findings, [](const Finding& finding) {
    return finding.option == options::label_columns.key &&
           (finding.code == findings::labels_absent.code || finding.code == findings::column_undetected.code);
  });
}

bool can_be_labelled(const DataView* view) {
  return can_be_mapped(view) && (!view->dataset.task || view->dataset.task->traits().name == "single_label");
}

std::vector<std::string> classes_of(const DataView& view, const Edits& edits) {
  std::vector<std::string> classes = view.dataset.task ? view.dataset.task->labels() : std::vector<std::string>();
  std::set<std::string> seen(classes.begin(), classes.end());
  std::ranges::copy_if(edits.classes, std::back_inserter(classes),
                       [&](const std::string& name) { return seen.insert(name).second; });
  return classes;
}

LabelGuesses::LabelGuesses(const DataView& view, const Edits& edits, const Vectors& vectors, const NameVectors& names,
                           const std::set<int64_t>& passed)
    : classes(classes_of(view, edits)),
      counts(classes.size()),
      counts_by_model(classes.size()),
      waiting(waiting_rows(view.dataset)) {
  constexpr int64_t queue_length = 12;
  const Source& train = view.dataset.sources[0];
  LabelledVectors known{.class_count = std::ssize(classes),
                        .vectors = {.width = vectors.width},
                        .names = vectors_of_names(classes, names, vectors.width)};
  for (size_t index = 0; index < train.rows.size(); ++index) {
    const bool by_model = train.by_model.contains(train.rows[index]);
    view.dataset.for_each_label({0, index}, [&](size_t label) {
      ++(by_model ? counts_by_model : counts)[label];
      ++(by_model ? labelled_by_model : labelled);
      if (by_model) return;  // It would only learn its own guesses back.
      known.vectors.add(vectors[static_cast<int64_t>(train.rows[index])]);
      known.classes.push_back(static_cast<int32_t>(label));
    });
  }
  knows_names = std::ranges::all_of(classes, [&](const std::string& name) { return names.contains(name); });
  if (classes.size() < 2) return;

  const QuickLearner learner(known);
  head = learner.head();
  guesses = learner.guess(vectors);
  // Accepted rows count too, or the estimate would fall whenever the easy ones are accepted.
  std::vector<Guess> unseen;
  for (const int64_t row : waiting) unseen.push_back(guesses[row]);
  for (const size_t row : train.by_model) unseen.push_back(guesses[row]);
  estimate = learner.estimate(unseen);
  std::vector<int64_t> candidates = waiting;
  std::erase_if(candidates, [&](int64_t row) { return passed.contains(row); });
  queue = choose_rows(known, vectors, guesses, candidates, std::min(queue_length, std::ssize(candidates)));
}

std::vector<int64_t> LabelGuesses::confident_rows(double least) const {
  std::vector<int64_t> rows;
  if (!estimate) return rows;  // With so few labels, the probabilities mean little.
  std::ranges::copy_if(waiting, std::back_inserter(rows),
                       [&](int64_t row) { return guesses[row].confidence >= least; });
  return rows;
}

}  // namespace fettle::ui
