#include "ui/plots/chart.h"

#include <qcustomplot.h>

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/tables/records.h"
#include "ui/models/background.h"
#include "ui/models/format.h"
#include "ui/plots/thinning.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

namespace fettle::ui {
namespace {

using Look = Series::Look;

}  // namespace

Chart::Chart(const QString& x_name, const QString& y_name, const QString& empty_text) : plot_(new QCustomPlot) {
  column(this)->addWidget(plot_);
  setMinimumHeight(theme().size("field") * 4 / 5);
  set_value_name(y_name);
  plot_->xAxis->setLabel(x_name);
  plot_->setLocale(number_locale());
  plot_->setAutoAddPlottableToLegend(false);
  plot_->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
  plot_->axisRect()->setRangeDrag(Qt::Horizontal);
  plot_->axisRect()->setRangeZoom(Qt::Horizontal);
  make_legend_row();

  auto* note = new QCPItemText(plot_);
  note->position->setType(QCPItemPosition::ptAxisRectRatio);
  note->position->setCoords(0.5, 0.5);
  note->setText(empty_text);

  const auto drag = [this](QMouseEvent* event) {
    if (marker_ != nullptr && event->buttons().testFlag(Qt::LeftButton))
      move_marker(plot_->xAxis->pixelToCoord(event->position().x()));
  };
  connect(plot_, &QCustomPlot::mousePress, this, drag);
  connect(plot_, &QCustomPlot::mouseMove, this, drag);
  connect(plot_, &QCustomPlot::mouseMove, this, [this](QMouseEvent* event) { show_values_at(event->pos()); });
  connect(plot_, &QCustomPlot::mouseDoubleClick, this, [this] {
    zoomed_ = false;
    draw();
  });
  connect(plot_->xAxis, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), this, [this] {
    if (drawing_) return;
    zoomed_ = true;
    draw();
  });
  connect(&theme(), &Theme::changed, this, &Chart::restyle);
  restyle();
}

/// Above the curves, where it can hide none of them.
void Chart::make_legend_row() {
  auto* legend_row = new QCPLayoutGrid;
  plot_->plotLayout()->insertRow(0);
  plot_->plotLayout()->addElement(0, 0, legend_row);
  plot_->plotLayout()->setRowStretchFactor(0, 0.001);
  plot_->plotLayout()->setRowSpacing(0);
  legend_row->addElement(0, 0, new QCPLayoutElement);
  legend_row->addElement(0, 1, plot_->legend);
  legend_row->setColumnStretchFactor(1, 0.001);
  plot_->legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
  plot_->legend->setBorderPen(Qt::NoPen);
  plot_->legend->setBrush(Qt::NoBrush);
  plot_->legend->setIconSize(16, 12);
  plot_->legend->setMargins({0, 0, 0, 2});
  plot_->legend->setColumnSpacing(theme().size("section"));
  plot_->legend->setVisible(true);
}

void Chart::restyle() {
  QFont small = font();
  small.setPixelSize(theme().size("small"));
  const QColor muted = theme().colour("muted");
  plot_->setBackground(theme().colour("card"));
  for (QCPAxis* axis : {plot_->xAxis, plot_->yAxis}) {
    axis->setBasePen(axis == plot_->xAxis ? QPen(theme().colour("outline")) : QPen(Qt::NoPen));
    axis->setTickPen(Qt::NoPen);
    axis->setSubTicks(false);
    axis->setTickLabelFont(small);
    axis->setLabelFont(small);
    axis->setTickLabelColor(muted);
    axis->setLabelColor(muted);
    axis->grid()->setPen(axis == plot_->yAxis ? QPen(theme().colour("grid")) : QPen(Qt::NoPen));
    axis->grid()->setZeroLinePen(Qt::NoPen);
  }
  plot_->legend->setFont(small);
  plot_->legend->setTextColor(theme().colour("text"));
  auto* note = qobject_cast<QCPItemText*>(plot_->item(0));
  note->setFont(small);
  note->setColor(muted);
  note->setBrush(theme().colour("card"));
  if (marker_ != nullptr) marker_->setPen(QPen(theme().colour("text"), 2));
  draw();
}

void Chart::show_series(const std::vector<Series>& series, double last_step) {
  series_ = series;
  std::erase_if(series_, [](const Series& one) { return one.curve->steps.empty(); });
  // The usual ticker may choose 2.5, which would be shown as step 3.
  if (last_step > 0 && last_step_ == 0) {
    const auto whole = QSharedPointer<QCPAxisTickerFixed>::create();
    whole->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    plot_->xAxis->setTicker(whole);
  }
  last_step_ = last_step;
  plot_->xAxis->setNumberFormat(last_step > 0 ? "f" : "g");
  plot_->xAxis->setNumberPrecision(last_step > 0 ? 0 : 4);
  draw();
}

void Chart::set_value_name(const QString& name) {
  plot_->yAxis->setLabel(name);
  setAccessibleName(name);
}

void Chart::set_value_limits(double lowest, double highest) {
  lowest_ = lowest;
  highest_ = highest;
}

void Chart::set_smoothing(double amount) {
  smoothing_ = amount;
  draw();
}

void Chart::set_logarithmic(bool logarithmic) {
  plot_->yAxis->setScaleType(logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
  const auto by_twos = QSharedPointer<QCPAxisTickerLog>::create();
  by_twos->setLogBase(2);
  plot_->yAxis->setTicker(logarithmic ? by_twos.staticCast<QCPAxisTicker>() : QSharedPointer<QCPAxisTicker>::create());
  plot_->yAxis->setNumberPrecision(logarithmic ? 3 : 6);
  draw();
}

void Chart::draw() {
  const QScopedValueRollback drawing(drawing_, true);
  plot_->clearGraphs();
  const int name_room = fit_legend();
  const QFontMetrics legend_font(plot_->legend->font());
  QCPRange all(0, std::max(last_step_, 5.0) * 1.02);
  if (last_step_ == 0 && !series_.empty()) {
    all = {series_[0].curve->steps.front(), series_[0].curve->steps.back()};
    for (const Series& one : series_) all.expand({one.curve->steps.front(), one.curve->steps.back()});
    all = {all.lower - all.size() / 50, all.upper + all.size() / 50};
  }
  if (!zoomed_) plot_->xAxis->setRange(all);
  if (!place_names_.empty()) fit_place_names();
  plot_->xAxis->ticker()->setTickCount(std::clamp(2 * width() / theme().size("field"), 3, 5));
  const QCPRange visible = plot_->xAxis->range();
  for (const Series& one : series_) {
    const QColor colour = one.look == Look::guide ? theme().colour("outline") : theme().series(one.colour);
    const auto add = [&](const QVector<double>& x, const QVector<double>& y, const QPen& pen) {
      QCPGraph* graph = plot_->addGraph();
      graph->setName(legend_font.elidedText(one.name, Qt::ElideMiddle, name_room));
      graph->setData(x, y, /*alreadySorted=*/true);
      graph->setPen(pen);
      return graph;
    };
    const auto [extremes, means] =
        thinned(*one.curve, visible.lower, visible.upper, one.look == Look::points ? 5000 : 500);
    QColor faint = colour;
    faint.setAlphaF(0.3F);
    if (one.look == Look::noisy)
      add(extremes.x, extremes.y, QPen(faint, 1))->setAntialiased(extremes.x.size() == means.x.size());
    const Points& drawn = one.look == Look::points ? extremes : means;
    QCPGraph* graph = add(drawn.x, one.look == Look::noisy ? running_mean(drawn.y, smoothing_) : drawn.y,
                          QPen(colour, 2, one.look == Look::guide ? Qt::DashLine : Qt::SolidLine));
    if (one.look == Look::marked && drawn.x.size() <= 60)
      graph->setScatterStyle(QCPScatterStyle(QCPScatterStyle::ssDisc, colour, 6));
    if (one.look == Look::points) {
      graph->setLineStyle(QCPGraph::lsNone);
      graph->setScatterStyle(QCPScatterStyle(QCPScatterStyle::ssDisc, faint, 4));
    }
    if (one.look == Look::dots || one.look == Look::rings) {
      graph->setLineStyle(QCPGraph::lsNone);
      graph->setScatterStyle(
          QCPScatterStyle(one.look == Look::dots ? QCPScatterStyle::ssDisc : QCPScatterStyle::ssCircle, colour, 8));
    }
    if (!one.name.isEmpty() && name_room > 0) graph->addToLegend();
  }
  plot_->item(0)->setVisible(series_.empty());
  fit_value_axis();
  plot_->replot(QCustomPlot::rpQueuedReplot);
}

/// Gives the pixels that a name may take; 0 if the names would leave no room for the curves.
int Chart::fit_legend() {
  constexpr int most_rows = 4;
  const int around = plot_->legend->iconSize().width() + 2 * theme().size("pad");
  const int room = std::max(width() - theme().size("page"), theme().size("field"));
  int widest = 1;
  for (const Series& one : series_)
    widest = std::max(widest, QFontMetrics(plot_->legend->font()).horizontalAdvance(one.name));
  const int count = static_cast<int>(series_.size());
  const int columns = std::max({1, room / (widest + around), (count + most_rows - 1) / most_rows});
  plot_->legend->setWrap(columns);
  const int name_room = room / columns - around;
  return name_room >= std::min(widest, theme().size("field") / 2) ? name_room + 1 : 0;
}

void Chart::name_places(const std::map<double, QString>& names) {
  place_names_ = names;
  plot_->setInteractions({});  // The wheel is left to the page around it.
}

void Chart::fit_place_names() {
  const double first = place_names_.begin()->first;
  const double span = std::max(place_names_.rbegin()->first - first, 1e-9);
  const double margin = span / (place_names_.size() > 3 ? 12 : 4);
  plot_->xAxis->setRange(first - margin, first + span + margin);
  const double pixels = std::max(width() - 3 * theme().size("page"), 1) / plot_->xAxis->range().size();
  const QFontMetrics metrics(plot_->xAxis->tickLabelFont());
  const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
  double free_from = -HUGE_VAL;
  for (const auto& [place, name] : place_names_) {
    const QString shown = metrics.elidedText(name, Qt::ElideMiddle, theme().size("field") * 3 / 4);
    const double half = (metrics.horizontalAdvance(shown) + theme().size("pad")) / 2.0;
    if (place * pixels - half < free_from) continue;
    ticker->addTick(place, shown);
    free_from = place * pixels + half;
  }
  plot_->xAxis->setTicker(ticker);
}

void Chart::fit_value_axis() {
  QCPAxis* axis = plot_->yAxis;
  const bool linear = axis->scaleType() == QCPAxis::stLinear;
  axis->setRange(linear ? 0 : 0.1, 1);
  axis->rescale();
  axis->scaleRange(1.12);
  bool has_negative = false;
  for (int i = 0; i < plot_->graphCount() && !has_negative; ++i)
    plot_->graph(i)->getValueRange(has_negative, QCP::sdNegative);
  const double lower = std::max(axis->range().lower, has_negative ? lowest_ : std::max(lowest_, 0.0));
  const double upper = std::min(axis->range().upper, highest_);
  // A dot at the very limit must not be cut in half. That is too little for another tick.
  const double margin = linear ? (upper - lower) / 50 : 0;
  if (lower < upper) axis->setRange(lower - margin, upper + margin);
}

std::pair<double, double> Chart::value_range() const {
  return {plot_->yAxis->range().lower, plot_->yAxis->range().upper};
}

void Chart::resizeEvent(QResizeEvent* event) {
  if (event->oldSize().width() != width()) draw();
}

void Chart::set_marker(double x) {
  if (marker_ == nullptr) {
    marker_ = new QCPItemStraightLine(plot_);
    plot_->setInteractions({});
    plot_->setCursor(Qt::SplitHCursor);
    setFocusPolicy(Qt::StrongFocus);
    restyle();
  }
  marker_->point1->setCoords(x, 0);
  marker_->point2->setCoords(x, 1);
  plot_->replot(QCustomPlot::rpQueuedReplot);
}

void Chart::move_marker(double x) {
  x = std::round(100 * std::clamp(x, 0.0, 1.0)) / 100;
  set_marker(x);
  Q_EMIT marker_moved(x);
}

void Chart::keyPressEvent(QKeyEvent* event) {
  if (marker_ == nullptr || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right))
    return QWidget::keyPressEvent(event);
  move_marker(marker_->point1->key() + (event->key() == Qt::Key_Left ? -0.01 : 0.01));
}

void Chart::save(const QString& path) {
  const auto complain = [this](const Findings& errors) {
    QToolTip::showText(mapToGlobal(rect().center()), as_tooltip(message_of(errors.at(0))), this);
  };
  std::vector<std::pair<std::string, Curve>> curves;
  QImage picture;
  // Only a PDF is written on the window's thread, because the plot must draw it.
  if (path.endsWith(".pdf", Qt::CaseInsensitive)) return void(plot_->savePdf(path));
  if (path.endsWith(".csv", Qt::CaseInsensitive)) {
    for (const Series& one : series_)
      curves.emplace_back((one.name.isEmpty() ? plot_->yAxis->label() : one.name).toStdString(), *one.curve);
  } else {
    picture = plot_->toPixmap(0, 0, 2).toImage();
  }
  in_background(
      this,
      [path, picture, curves = std::move(curves)] {
        QBuffer bytes;
        std::string text = "series,x,y\n";
        for (const auto& [name, curve] : curves) {
          for (size_t i = 0; i < curve.steps.size(); ++i)
            text += csv_line({name, to_text(curve.steps[i]), to_text(curve.values[i])});
        }
        if (!picture.isNull() && picture.save(&bytes, "PNG")) text = bytes.data().toStdString();
        write_file(path.toStdString(), text);
        return Continuation();
      },
      complain);
}

int Chart::point_count() const {
  size_t count = 0;
  for (const Series& one : series_) count += one.curve->steps.size();
  return static_cast<int>(count);
}

void Chart::show_values_at(const QPoint& position) {
  const double x = plot_->xAxis->pixelToCoord(position.x());
  QStringList lines;
  for (const Series& one : series_) {
    const std::vector<double>& steps = one.curve->steps;
    if (one.look == Look::guide || steps.empty()) continue;
    auto nearest = std::lower_bound(steps.begin(), steps.end() - 1, x);
    if (nearest != steps.begin() && x - nearest[-1] < *nearest - x) --nearest;
    lines << QString("%1 %2 · %3 %4")
                 .arg(plot_->xAxis->label(),
                      place_names_.contains(*nearest) ? place_names_.at(*nearest)
                                                      : number(*nearest, last_step_ > 0 ? 0 : 3),
                      one.name.isEmpty() ? plot_->yAxis->label() : one.name,
                      short_number(one.curve->values[nearest - steps.begin()], 5));
  }
  if (!lines.isEmpty()) QToolTip::showText(plot_->mapToGlobal(position), as_tooltip(lines.join('\n')), plot_);
}

}  // namespace fettle::ui
