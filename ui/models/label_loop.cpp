#include "ui/models/label_loop.h"

#include <QRegularExpression>
#include <cmath>

#include "core/base/text.h"
#include "core/data/label_cells.h"
#include "core/data/unlabelled.h"

namespace fettle::ui {
namespace {

void add_class(Edits& edits, const std::string& name) {
  if (!name.empty() && std::ranges::count(edits.classes, name) == 0) edits.classes.push_back(name);
}

}  // namespace

LabelLoop::LabelLoop(Draft& draft, DataSession& session, TextVectors& vectors, LiveGuesses& guesses)
    : draft_(draft), session_(session), vectors_(vectors), guesses_(guesses) {
  connect(&guesses, &LiveGuesses::changed, this, &LabelLoop::follow_guesses);
}

void LabelLoop::add_label_column() {
  const std::shared_ptr<const DataView> view = session_.view();
  if (!view || view->dataset.sources.empty()) return;
  draft_.set(options::label_columns, nullptr);
  session_.edits().change(
      [view](Edits& edits) { edits.column = name_for_label_column(view->dataset.sources[0].table); });
}

void LabelLoop::add_classes(const QString& names) {
  static const QRegularExpression between("[,，\\r\\n]");
  session_.edits().change([listed = names.split(between)](Edits& edits) {
    for (const QString& name : listed) add_class(edits, class_name(name.trimmed().toStdString()));
  });
}

bool LabelLoop::is_unused(const std::string& name) const {
  const auto& latest = guesses_.latest();
  if (!latest) return false;
  const size_t index = std::ranges::find(latest->classes, name) - latest->classes.begin();
  return index < latest->classes.size() && latest->counts[index] + latest->counts_by_model[index] == 0;
}

void LabelLoop::remove_class(const std::string& name) {
  session_.edits().change([name](Edits& edits) { std::erase(edits.classes, name); });
}

void LabelLoop::answer(const std::string& typed) {
  const std::string name = class_name(trim(typed));
  if (!question_ || name.empty() || !session_.edits().is_ready()) return;
  session_.edits().change([view = session_.view(), row = question_->row.row, name](Edits& edits) {
    const Source& train = view->dataset.sources[0];
    edits.rows[keys_of(train, 0, {row})[0]] = {name, excerpt(train.text(row))};
    add_class(edits, name);
  });
  move_on({Step::Kind::edited, question_->row, asked_among_.contains(name) ? "" : name});
}

void LabelLoop::drop() {
  if (!question_ || !session_.edits().is_ready()) return;
  const auto& view = session_.view();
  session_.edits().set_label({view, &view->dataset}, {question_->row}, std::optional<Json>(std::in_place));
  move_on({Step::Kind::edited, question_->row});
}

void LabelLoop::skip() {
  if (question_) move_on({Step::Kind::skipped, question_->row});
}

void LabelLoop::offer_skipped_again() {
  std::erase_if(steps_, [](const Step& step) { return step.kind == Step::Kind::skipped; });
  ask_next();
}

void LabelLoop::go_back() {
  if (steps_.empty()) return;
  const Step step = std::move(steps_.back());
  steps_.pop_back();
  if (step.kind == Step::Kind::edited) {
    session_.edits().change([view = session_.view(), step](Edits& edits) {
      edits.rows.erase(keys_of(view->dataset.sources[0], 0, {step.row.row})[0]);
      std::erase(edits.classes, step.new_class);
    });
  }
  ask(step.row);
}

void LabelLoop::accept_confident(double least) {
  if (!guesses_.latest()) return;
  session_.edits().change([view = session_.view(), latest = guesses_.latest(), least](Edits& edits) {
    const Source& train = view->dataset.sources[0];
    const std::vector<int64_t> confident = latest->confident_rows(least);
    const std::vector<size_t> rows(confident.begin(), confident.end());
    const std::vector<RowKey> keys = keys_of(train, 0, rows);
    for (size_t i = 0; i < rows.size(); ++i) {
      // The user may have answered for a row since the fit, and that stands.
      const std::string& name = latest->classes[latest->guesses[rows[i]].best];
      edits.rows.try_emplace(keys[i], RowEdit{name, excerpt(train.text(rows[i])), true});
      add_class(edits, name);
    }
  });
}

void LabelLoop::take_back_accepted() {
  session_.edits().change(
      [](Edits& edits) { std::erase_if(edits.rows, [](const auto& row) { return row.second.by_model; }); });
}

void LabelLoop::move_on(Step step) {
  steps_.push_back(std::move(step));
  ask_next();
}

void LabelLoop::ask_next() {
  std::set<int64_t> passed;
  for (const Step& step : steps_) passed.insert(step.row.row);
  std::optional<RowId> next;
  const std::shared_ptr<const LabelGuesses> latest = guesses_.latest();
  const auto is_open = [&](int64_t row) { return !passed.contains(row); };
  if (!latest) return ask(next);
  if (const auto row = std::ranges::find_if(latest->queue, is_open); row != latest->queue.end())
    next = RowId{0, static_cast<uint32_t>(*row)};
  const bool has_run_dry = !next && !latest->guesses.empty() && std::ranges::any_of(latest->waiting, is_open);
  if (next) passed.insert(next->row);
  guesses_.set_passed(std::move(passed));
  if (has_run_dry) guesses_.fit_again();
  ask(next);
}

void LabelLoop::ask(std::optional<RowId> row) {
  question_.reset();
  const auto& latest = guesses_.latest();
  if (row && latest && !latest->guesses.empty()) {
    question_ = {*row, {}};
    auto& choices = question_->choices;
    for (size_t i = 0; const float probability : latest->head.probabilities((*vectors_.all())[row->row]))
      choices.emplace_back(latest->classes[i++], probability);
    std::stable_sort(choices.begin(), choices.end(), [](const auto& a, const auto& b) { return a.second > b.second; });
    choices.resize(std::min(choices.size(), most_choices));
    asked_among_ = {latest->classes.begin(), latest->classes.end()};
  }
  Q_EMIT changed();
}

void LabelLoop::follow_guesses() {
  const std::shared_ptr<const LabelGuesses> latest = guesses_.latest();
  if (!latest) {
    steps_.clear();
    guesses_.set_passed({});
    return ask(std::nullopt);
  }
  if (!question_ && latest->labelled == 0 && !latest->knows_names) return ask(std::nullopt);  // It has no guesses yet.
  if (!guesses_.is_current()) return question_ ? void(Q_EMIT changed()) : ask_next();

  // An answer that was undone elsewhere is asked for again.
  std::optional<RowId> undone;
  std::erase_if(steps_, [&](const Step& step) {
    const bool is_undone = step.kind == Step::Kind::edited && latest->is_waiting(step.row.row);
    if (is_undone && !undone) undone = step.row;
    return is_undone;
  });
  if (undone) return ask(undone);
  if (!question_ || !latest->is_waiting(question_->row.row)) return ask_next();
  // A class that is gone must not stay on a key. A new one is added after the others, which keep theirs.
  const std::set<std::string> classes(latest->classes.begin(), latest->classes.end());
  if (!std::ranges::includes(classes, asked_among_)) return ask(question_->row);
  for (const std::string& name : latest->classes) {
    if (asked_among_.insert(name).second && question_->choices.size() < most_choices)
      question_->choices.emplace_back(name, NAN);
  }
  Q_EMIT changed();
}

}  // namespace fettle::ui
