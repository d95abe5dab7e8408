#include "ui/pages/data/statistics.h"

#include <QCoreApplication>
#include <numeric>

#include "ui/inspector/row_view.h"
#include "ui/models/format.h"
#include "ui/pages/data/label_box.h"
#include "ui/widgets/bar_list.h"
#include "ui/widgets/context_menu.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

namespace fettle::ui {
namespace {

/// By name, since an edit may number the labels anew.
RowFilter rows_with_labels(const std::vector<std::string>& names) {
  return {qt(join(names, " + ")),
          {},
          [names, numbers = std::vector<size_t>(), known = static_cast<const DataView*>(nullptr)](const DataView& view,
                                                                                                  RowId id) mutable {
            if (!view.whole) return false;
            if (std::exchange(known, &view) != &view) {
              const std::vector<std::string>& all = view.dataset.task->labels();
              numbers.clear();
              for (const std::string& name : names)
                numbers.push_back(std::find(all.begin(), all.end(), name) - all.begin());
            }
            return std::all_of(numbers.begin(), numbers.end(), [&](size_t label) { return view.has_label(id, label); });
          }};
}

class LabelCounts : public QWidget {
  Q_DECLARE_TR_FUNCTIONS(LabelCounts)

 public:
  LabelCounts(DataSession& session, const ApplyFilter& apply) : session_(session) {
    set_up_label_box(new_name_, session, "new_name");
    new_name_->lineEdit()->setPlaceholderText(tr("Rename, or merge into…"));
    new_name_->setAccessibleName(new_name_->lineEdit()->placeholderText());
    new_name_->setEnabled(false);
    QVBoxLayout* inside = column(this);
    inside->addSpacing(theme().size("gap"));
    inside->addWidget(note_);
    inside->addWidget(counts_, 2);
    inside->addWidget(new_name_);
    inside->addWidget(pairs_heading_);
    inside->addWidget(pairs_, 1);

    connect(counts_, &BarList::chosen, this, [this, apply](int index) {
      chosen_ = names_.at(index);
      new_name_->setEnabled(true);
      apply(rows_with_labels({chosen_}));
    });
    connect(pairs_, &BarList::chosen, this,
            [this, apply](int index) { apply(rows_with_labels(pair_names_.at(index))); });
    connect(new_name_->lineEdit(), &QLineEdit::returnPressed, this, [this] {
      const std::string name = new_name_->currentText().trimmed().toStdString();
      if (name.empty() || !new_name_->isEnabled()) return;
      session_.edits().rename(chosen_, name);
      choose_none();
    });
    add_context_menu(counts_, [this](QMenu& menu, const QModelIndex&) {
      menu.addAction(new_name_->accessibleName(), this, [this] { new_name_->setFocus(); })->setObjectName("rename");
    });
    connect(&session, &DataSession::view_changed, this, [this](bool same_tables) {
      if (!same_tables) choose_none();
      refresh();
    });
    refresh();
  }

 private:
  void choose_none() {
    new_name_->clearEditText();
    new_name_->setEnabled(false);
    counts_->clearSelection();
  }

  void refresh() {
    const DataView* view = session_.view().get();
    const bool known = view != nullptr && view->whole && view->dataset.task->traits().has_classes &&
                       !view->dataset.sources[0].table.is_start_only;
    note_->setText(known ? tr("Rows to train on + rows to validate with") : tr("There are no labels to count."));
    if (const char* own = inspector_kind_of(view).counts_note; known && own != nullptr) note_->setText(translated(own));
    std::vector<size_t> order(known ? view->train_counts.size() : 0);
    std::iota(order.begin(), order.end(), 0);
    const auto total = [&](size_t i) {
      return static_cast<double>(view->train_counts[i] + view->validation_counts[i]);
    };
    std::stable_sort(order.begin(), order.end(), [&](size_t a, size_t b) { return total(a) > total(b); });
    std::vector<BarList::Bar> bars;
    names_.clear();
    for (const size_t i : order) {
      names_.push_back(view->dataset.task->labels()[i]);
      const auto validated = static_cast<double>(view->validation_counts[i]);
      bars.push_back({qt(excerpt(names_.back(), 200)), total(i),
                      number(total(i) - validated) + " + " + number(validated), validated});
    }
    counts_->set_bars(std::exchange(bars, {}));
    pair_names_.clear();
    for (const LabelPair& pair : known ? view->pairs : std::vector<LabelPair>()) {
      pair_names_.push_back({view->dataset.task->labels()[pair.first], view->dataset.task->labels()[pair.second]});
      bars.push_back({qt(join(pair_names_.back(), " + ")), static_cast<double>(pair.rows),
                      number(static_cast<double>(pair.rows))});
    }
    pairs_->set_bars(bars);
    for (QWidget* part : std::initializer_list<QWidget*>{pairs_heading_, pairs_}) part->setVisible(!bars.empty());
  }

  DataSession& session_;
  std::vector<std::string> names_;
  std::vector<std::vector<std::string>> pair_names_;
  std::string chosen_;
  QLabel* note_ = paragraph("", "caption");
  BarList* counts_ = new BarList("label_counts", tr("Counts"));
  QComboBox* new_name_ = new QComboBox;
  QLabel* pairs_heading_ = label(tr("Labels that go together"), "caption");
  BarList* pairs_ = new BarList("label_pairs", tr("Labels that go together"));
};

class TokenLengths : public QWidget {
  Q_DECLARE_TR_FUNCTIONS(TokenLengths)

 public:
  TokenLengths(DataSession& session, const ApplyFilter& apply) : session_(session) {
    summary_->setObjectName("length_summary");
    QVBoxLayout* inside = column(this);
    inside->addSpacing(theme().size("gap"));
    inside->addWidget(summary_);
    inside->addWidget(bars_, 1);
    connect(bars_, &BarList::chosen, this, [this, apply](int index) {
      apply({tr("%1 tokens").arg(name_of(ranges_.at(index))),
             {},
             [range = ranges_[index], counts = session_.tokens().counts](const DataView&, RowId id) {
               const int64_t length = counts->at(id.source).lengths[id.row];
               return length >= range.first && length <= range.second;
             }});
    });
    connect(&session, &DataSession::progressed, this, &TokenLengths::refresh);
    connect(&session, &DataSession::view_changed, this, &TokenLengths::refresh);
  }

 private:
  using Range = std::pair<int64_t, int64_t>;

  static QString name_of(Range range) {
    const QString first = number(static_cast<double>(range.first));
    return range.first == range.second ? first : first + "–" + number(static_cast<double>(range.second));
  }

  void refresh() {
    const std::optional<LengthSummary>& lengths = session_.tokens().lengths;
    ranges_.clear();
    std::vector<BarList::Bar> bars;
    for (int64_t i = 0; lengths && i < std::ssize(lengths->bins); ++i) {
      if (bars.empty() && lengths->bins[i] == 0) continue;
      ranges_.emplace_back(i * lengths->bin_width,
                           i + 1 < std::ssize(lengths->bins) ? (i + 1) * lengths->bin_width - 1 : lengths->longest);
      const bool cut = ranges_.back().second > lengths->max_length && lengths->rows_cut > 0;
      const auto rows = static_cast<double>(lengths->bins[i]);
      bars.push_back({name_of(ranges_.back()) + (cut ? " · " + tr("cut") : QString()), rows, number(rows), 0, cut});
    }
    bars_->set_bars(bars);
    if (!lengths)
      return summary_->setText(session_.is_done() ? tr("Lengths need readable data and a model.") : tr("Tokenizing…"));
    const auto count = [](int64_t value) { return number(static_cast<double>(value)); };
    if (session_.view() && session_.view()->searches()) {
      return summary_->setText(tr("Half of the queries have up to %1 tokens, and the longest has %2. Passages are not "
                                  "counted here; a finding says if any are cut.")
                                   .arg(count(lengths->median), count(lengths->longest)));
    }
    if (lengths->rows_cut == 0 && lengths->longest > lengths->max_length) {
      return summary_->setText(tr("Half of the rows have up to %1 tokens, and the longest has %2. Long ones are split "
                                  "into pieces of at most %3.")
                                   .arg(count(lengths->median), count(lengths->longest), count(lengths->max_length)));
    }
    if (lengths->rows_cut == 0) {
      return summary_->setText(
          tr("Half of the rows have up to %1 tokens, and the longest has %2. All fit within the limit of %3.")
              .arg(count(lengths->median), count(lengths->longest), count(lengths->max_length)));
    }
    summary_->setText(tr("Half of the rows have up to %1 tokens, and the longest has %2. The limit of %3 cuts %4 of "
                         "them and loses %5 % of all tokens.")
                          .arg(count(lengths->median), count(lengths->longest), count(lengths->max_length),
                               count(lengths->rows_cut), number(100 * lengths->share_lost, 1)));
  }

  DataSession& session_;
  std::vector<Range> ranges_;
  QLabel* summary_ = paragraph("", "caption");
  BarList* bars_ = new BarList("token_lengths", tr("Lengths"));
};

}  // namespace

QWidget* make_label_counts(DataSession& session, const ApplyFilter& apply) { return new LabelCounts(session, apply); }

QWidget* make_token_lengths(DataSession& session, const ApplyFilter& apply) { return new TokenLengths(session, apply); }

}  // namespace fettle::ui
