#include "ui/pages/run/compared_scores.h"

#include <QPainter>
#include <QStyledItemDelegate>

#include "core/metrics/metrics.h"
#include "ui/models/format.h"
#include "ui/pages/run/verdict.h"
#include "ui/widgets/tables.h"

namespace fettle::ui {
namespace {

bool is_bar_column(int column) { return column > 0 && column % 2 == 0; }

QString judgement_of(const Json& interval) {
  if (!interval.at("real").get<bool>()) return ComparedScores::tr("could be chance");
  const bool lower = interval.at("difference").get<double>() < 0;
  return lower == find_metric(interval.at("metric").get<std::string>())->lower_is_better ? ComparedScores::tr("better")
                                                                                         : ComparedScores::tr("worse");
}

}  // namespace

class ComparedScores::Bars : public QStyledItemDelegate {
 public:
  explicit Bars(ComparedScores* scores) : QStyledItemDelegate(scores), scores_(*scores) {}

  void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    QStyledItemDelegate::paint(painter, option, index);
    if (!is_bar_column(index.column())) return;
    const auto [lowest, highest] = scores_.extents_.at(scores_.metric_in(index.column()));
    QFont small = option.font;
    small.setPixelSize(theme().size("small"));
    const int gap = theme().size("gap");
    const int words = QFontMetrics(small).horizontalAdvance(ComparedScores::tr("could be chance")) + gap;
    const QRectF track = QRectF(option.rect).adjusted(2 * gap, 0, -words - 2 * gap, 0);
    const auto at = [&, low = lowest, span = std::max(highest - lowest, 1e-9)](double value) {
      return QPointF(track.left() + track.width() * (value - low) / span, track.center().y());
    };
    painter->save();
    painter->setFont(small);
    painter->fillRect(QRectF(at(0).x(), track.top(), 1, track.height()), theme().colour("muted"));
    painter->setRenderHint(QPainter::Antialiasing);
    const Json interval = scores_.interval_at(index);
    const bool real = !interval.is_null() && interval.at("real").get<bool>();
    if (!interval.is_null()) {
      QColor colour = theme().colour(real ? "accent" : "muted");
      painter->setPen(QPen(colour, gap, Qt::SolidLine, Qt::RoundCap));
      painter->drawPoint(at(interval.at("difference").get<double>()));
      colour.setAlphaF(0.4F);
      painter->setPen(QPen(colour, gap, Qt::SolidLine, Qt::FlatCap));
      painter->drawLine(at(interval.at("low").get<double>()), at(interval.at("high").get<double>()));
    }
    painter->setPen(theme().colour(real ? "text" : "muted"));
    const QString none = index.row() == 0 ? ComparedScores::tr("reference") : "–";
    painter->drawText(option.rect.adjusted(option.rect.width() - words, 0, 0, 0), Qt::AlignVCenter,
                      interval.is_null() ? none : judgement_of(interval));
    painter->restore();
  }

 protected:
  void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
    QStyledItemDelegate::initStyleOption(option, index);
    if (is_bar_column(index.column())) option->text.clear();
  }

 private:
  const ComparedScores& scores_;
};

QTableView* ComparedScores::make_view() {
  QTableView* view = table_view(this, "compared_scores", tr("Score"));
  view->setItemDelegate(new Bars(this));
  connect(this, &QAbstractItemModel::modelReset, view, [view] {
    fit_columns(view, {2, 4}, theme().size("sidebar") + theme().size("page"));
  });
  return view;
}

void ComparedScores::show_comparison(const Json& comparison, const QStringList& names) {
  beginResetModel();
  comparison_ = comparison;
  names_ = names;
  metrics_ = compared_metrics(comparison);
  for (const std::string& metric : metrics_) extents_[metric] = {0, 0};
  for (const Json& interval : comparison.at("differences")) {
    auto& [lowest, highest] = extents_[interval.at("metric").get<std::string>()];
    lowest = std::min({lowest, interval.at("low").get<double>(), interval.at("difference").get<double>()});
    highest = std::max({highest, interval.at("high").get<double>(), interval.at("difference").get<double>()});
  }
  endResetModel();
}

Json ComparedScores::interval_at(const QModelIndex& index) const {
  return is_bar_column(index.column()) ? difference_of(comparison_, index.row(), metric_in(index.column())) : Json();
}

QString ComparedScores::text_at(const QModelIndex& index) const {
  if (index.column() == 0) return names_[index.row()];
  const std::string& metric = metric_in(index.column());
  if (!is_bar_column(index.column())) {
    const Json value = value_or(comparison_.at("runs").at(index.row()).at("metrics"), metric.c_str(), Json());
    return value.is_number() ? metric_value(metric, value.get<double>()) : "–";
  }
  const Json interval = interval_at(index);
  if (interval.is_null()) return {};
  const auto end = [&](const char* key) { return signed_number(interval.at(key).get<double>()); };
  return tr("%1, with a 95 % interval from %2 to %3: %4")
      .arg(end("difference"), end("low"), end("high"), judgement_of(interval));
}

QVariant ComparedScores::data(const QModelIndex& index, int role) const {
  if (role == Qt::DisplayRole) return text_at(index);
  if (role == Qt::ToolTipRole) return text_at(index).isEmpty() ? QVariant() : as_tooltip(text_at(index));
  if (role == Qt::DecorationRole && index.column() == 0) return Theme::dot(theme().series(index.row()));
  return headerData(index.column(), Qt::Horizontal, role);
}

QVariant ComparedScores::headerData(int section, Qt::Orientation orientation, int role) const {
  if (role == Qt::TextAlignmentRole && section % 2 == 1) return int{Qt::AlignRight | Qt::AlignVCenter};
  if (role != Qt::DisplayRole || orientation == Qt::Vertical) return {};
  if (section == 0) return tr("Name");
  return is_bar_column(section) ? tr("Difference, 95 % interval") : metric_name(metric_in(section));
}

}  // namespace fettle::ui
