#include "ui/widgets/tables.h"

#include <QEvent>
#include <QGuiApplication>
#include <set>

namespace fettle::ui {
namespace {

/// Does what `QHeaderView::Stretch` does, whose columns cannot be dragged.
class WideColumns : public QObject {
 public:
  explicit WideColumns(QTableView* view) : QObject(view), view_(view) {
    setObjectName("wide_columns");
    view->viewport()->installEventFilter(this);
    connect(view->horizontalHeader(), &QHeaderView::sectionResized, this, [this](int column) {
      if (!is_wide(column) && QGuiApplication::mouseButtons() == Qt::NoButton) fill();
    });
  }

  void choose(const std::vector<int>& wide) {
    wide_ = {wide.begin(), wide.end()};
    fill();
  }

  bool eventFilter(QObject* /*viewport*/, QEvent* event) override {
    if (event->type() != QEvent::Resize) return false;
    // A drag that brings a scroll bar changes only the height.
    if (std::exchange(width_, view_->viewport()->width()) != view_->viewport()->width()) fill();
    return false;
  }

 private:
  bool is_wide(int column) const { return wide_.contains(column); }

  void fill() {
    if (wide_.empty()) return;
    QHeaderView* header = view_->horizontalHeader();
    int room = view_->viewport()->width() - header->length();
    for (const int column : wide_) room += header->sectionSize(column);
    const int each = std::max(room / static_cast<int>(wide_.size()), theme().size("field") / 3);
    for (const int column : wide_) header->resizeSection(column, each);
  }

  QTableView* view_;
  std::set<int> wide_;
  int width_ = 0;
};

}  // namespace

QTableView* table_view(QAbstractItemModel* model, const char* name, const QString& accessible_name) {
  auto* view = new QTableView;
  view->setModel(model);
  view->setObjectName(name);
  view->setAccessibleName(accessible_name);
  view->setShowGrid(false);
  view->setWordWrap(false);
  view->setTabKeyNavigation(false);
  view->setSelectionBehavior(QAbstractItemView::SelectRows);
  view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
  view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
  view->horizontalHeader()->setHighlightSections(false);
  view->horizontalHeader()->setResizeContentsPrecision(40);
  view->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
  view->horizontalHeader()->setSortIndicatorClearable(true);
  // The header would go through every selected row, to see whether a whole column is selected.
  view->horizontalHeader()->setSelectionModel(new QItemSelectionModel(model, view));
  view->verticalHeader()->hide();
  view->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
  view->verticalHeader()->setDefaultSectionSize(theme().size("control"));
  add_context_menu(view);
  return view;
}

void fit_columns(QTableView* view, const std::vector<int>& wide, int widest) {
  constexpr int most_fitted = 40;
  auto* filler = dynamic_cast<WideColumns*>(view->findChild<QObject*>("wide_columns", Qt::FindDirectChildrenOnly));
  if (filler == nullptr) filler = new WideColumns(view);
  filler->choose({});  // Or the wide columns of the table before this one would take the room back.
  QHeaderView* header = view->horizontalHeader();
  header->setSectionResizeMode(QHeaderView::Interactive);
  for (int column = 0; column < std::min(header->count(), most_fitted); ++column) {
    if (std::ranges::count(wide, column) > 0) continue;
    // The header's own hint keeps far more room for the sort arrow than that needs.
    const QString name = view->model()->headerData(column, Qt::Horizontal).toString();
    const int needed = std::max(view->fontMetrics().horizontalAdvance(name) + theme().size("page"),
                                static_cast<QAbstractItemView*>(view)->sizeHintForColumn(column));
    header->resizeSection(column, std::min(needed, widest));
  }
  filler->choose(wide);
}

}  // namespace fettle::ui
