#include "ui/plots/map_view.h"

#include <QKeyEvent>
#include <QPainter>
#include <QtMath>
#include <cmath>

#include "ui/widgets/theme.h"

namespace fettle::ui {
namespace {

QColor blend(const QColor& ground, const QColor& colour, float share) {
  const auto part = [&](float from, float to) { return from + share * (to - from); };
  return QColor::fromRgbF(part(ground.redF(), colour.redF()), part(ground.greenF(), colour.greenF()),
                          part(ground.blueF(), colour.blueF()));
}

/// A disc, as the offsets of its pixels in an image with rows of `stride`.
std::vector<int> disc_offsets(double radius, int stride) {
  std::vector<int> offsets;
  const auto reach = static_cast<int>(radius);
  for (int y = -reach; y <= reach; ++y) {
    for (int x = -reach; x <= reach; ++x) {
      if (x * x + y * y <= radius * radius) offsets.push_back(y * stride + x);
    }
  }
  return offsets;
}

}  // namespace

QColor colour_of(const MapColours::Group& group) {
  constexpr size_t themed = 6;  // The later ones are too near the grey of absent points.
  const auto level = static_cast<float>(group.level);
  if (group.look == MapColours::Look::absent) return theme().colour("outline");
  if (group.look == MapColours::Look::amount)
    return blend(theme().colour("map_low"), theme().colour("map_high"), level / 4);
  if (group.level < themed) return theme().series(group.level);
  // No palette tells 77 classes apart, so their names stand on the map too.
  constexpr float golden_turn = 0.381966F;
  const float lightness = (theme().is_dark() ? 0.52F : 0.36F) + 0.09F * static_cast<float>(group.level % 3);
  return QColor::fromHslF(std::fmod(level * golden_turn, 1.0F), 0.62F, lightness);
}

MapView::MapView() {
  setObjectName("map");
  setAccessibleName(tr("Map of the texts"));
  setAccessibleDescription(tr("The arrow keys move the map, + and - zoom, and 0 shows all of it."));
  setMouseTracking(true);
  setFocusPolicy(Qt::StrongFocus);
  setCursor(Qt::CrossCursor);
  setContextMenuPolicy(Qt::PreventContextMenu);
  connect(&theme(), &Theme::changed, this, &MapView::redraw);
}

void MapView::show_points(std::shared_ptr<const std::vector<MapPoint>> points,
                          std::shared_ptr<const MapColours> colours) {
  colours_ = std::move(colours);
  if (points == points_) return redraw();
  points_ = std::move(points);
  selected_.clear();
  origin_ = -1;
  show_all();
}

void MapView::set_selection(const std::vector<int64_t>& points, int64_t origin) {
  if (!points_) return;
  selected_.assign(points.empty() ? 0 : points_->size(), 0);
  for (const int64_t point : points) selected_[point] = 1;
  origin_ = origin;
  if (origin >= 0 && !rect().contains(place_of(origin).toPoint())) pan_by(QRectF(rect()).center() - place_of(origin));
  redraw();
}

void MapView::show_all() {
  centre_ = {0.5, 0.5};
  zoom_ = 1;
  hover(-1);
  redraw();
}

double MapView::scale() const { return zoom_ * std::max(std::min(width(), height()) - theme().size("page"), 1); }

QPointF MapView::place_of(MapPoint point) const {
  return QRectF(rect()).center() + (QPointF(point.x, point.y) - centre_) * scale();
}

QPointF MapView::place_of(int64_t point) const { return place_of(points_->at(point)); }

void MapView::pan_by(QPointF pixels) {
  const QPointF moved = centre_ - pixels / scale();
  centre_ = {std::clamp(moved.x(), 0.0, 1.0), std::clamp(moved.y(), 0.0, 1.0)};
  redraw();
}

void MapView::zoom_at(QPointF place, double factor) {
  constexpr double closest = 500;
  const double before = std::exchange(zoom_, std::clamp(zoom_ * factor, 1.0, closest));
  pan_by((place - QRectF(rect()).center()) * (1 - zoom_ / before));
}

void MapView::redraw() {
  is_drawn_ = false;
  update();
}

void MapView::draw_points() {
  const double ratio = devicePixelRatioF();
  const double room = scale() / std::sqrt(static_cast<double>(points_->size()));
  const double radius = ratio * std::clamp(0.3 * room, 1.0, 3.6);
  const auto stride = static_cast<int>(image_.bytesPerLine() / sizeof(QRgb));
  auto* pixels = reinterpret_cast<QRgb*>(image_.bits());
  const QPointF corner = place_of(MapPoint{0, 0}) * ratio;
  const double left = corner.x();
  const double top = corner.y();
  const double side = scale() * ratio;
  const MapPoint* points = points_->data();
  const uint16_t* group_of = colours_->group_of.data();
  const uint8_t* selected = selected_.empty() ? nullptr : selected_.data();

  // From the bottom: faded or grey points, coloured ones, selected ones.
  for (int layer = 0; layer < (selected != nullptr ? 3 : 2); ++layer) {
    std::vector<QRgb> colours;
    for (const MapColours::Group& group : colours_->groups) {
      const QColor colour = layer == 2 && colours.empty() ? theme().colour("muted") : colour_of(group);
      colours.push_back(blend(theme().colour("card"), colour, selected != nullptr && layer < 2 ? 0.3F : 1).rgb());
    }
    const double own_radius = radius + (layer == 0 ? 0 : ratio * 0.45);
    const std::vector<int> disc = disc_offsets(own_radius, stride);
    const int* const disc_end = disc.data() + disc.size();
    const double edge = std::ceil(own_radius);
    const double right = image_.width() - edge - 1;
    const double bottom = image_.height() - edge - 1;
    for (size_t i = 0, count = points_->size(); i < count; ++i) {
      if ((selected != nullptr && selected[i] != 0 ? 2 : static_cast<int>(group_of[i] > 0)) != layer) continue;
      const double x = left + points[i].x * side;
      const double y = top + points[i].y * side;
      if (!(x >= edge && y >= edge && x < right && y < bottom)) continue;
      QRgb* middle = pixels + static_cast<ptrdiff_t>(y) * stride + static_cast<ptrdiff_t>(x);
      const QRgb colour = colours[group_of[i]];
      for (const int* offset = disc.data(); offset != disc_end; ++offset) middle[*offset] = colour;
    }
  }
}

/// The largest classes first, as far as their names leave each other room. Zooming in shows more.
void MapView::draw_names() {
  constexpr size_t most_names = 14;
  std::vector<const MapColours::Group*> groups;
  for (const MapColours::Group& group : colours_->groups) {
    if (group.look == MapColours::Look::category && group.count > 0 &&
        rect().contains(place_of(group.centre).toPoint()))
      groups.push_back(&group);
  }
  std::stable_sort(groups.begin(), groups.end(), [](const auto* a, const auto* b) { return a->count > b->count; });
  QFont small = font();
  small.setPixelSize(theme().size("small") - 1);
  const QFontMetrics metrics(small);
  const int tight = theme().size("tight");
  QColor ground = theme().colour("card");
  ground.setAlphaF(0.8F);
  QPainter painter(&image_);
  painter.setFont(small);
  painter.setRenderHint(QPainter::Antialiasing);
  std::vector<QRectF> taken;
  for (size_t i = 0; i < std::min(groups.size(), 8 * most_names) && taken.size() < most_names; ++i) {
    const QString name = metrics.elidedText(groups[i]->name, Qt::ElideRight, theme().size("field") * 3 / 4);
    QRectF box(0, 0, metrics.horizontalAdvance(name) + 2 * tight, metrics.height());
    box.moveCenter(place_of(groups[i]->centre) - QPointF(0, box.height()));
    const QRectF around = box.adjusted(-2 * tight, -2 * tight, 2 * tight, 2 * tight);
    if (!QRectF(rect()).contains(box) ||
        std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(around); }))
      continue;
    taken.push_back(box);
    painter.setPen(colour_of(*groups[i]));
    painter.setBrush(ground);
    painter.drawRoundedRect(box, tight, tight);
    painter.setPen(theme().colour("text"));
    painter.drawText(box, Qt::AlignCenter, name);
  }
}

void MapView::paintEvent(QPaintEvent* /*event*/) {
  if (!points_ || !colours_ || points_->empty()) return;
  if (const QSize pixels = size() * devicePixelRatioF(); !is_drawn_ || image_.size() != pixels) {
    if (image_.size() != pixels) image_ = QImage(pixels, QImage::Format_RGB32);
    image_.setDevicePixelRatio(devicePixelRatioF());
    image_.fill(theme().colour("card"));
    draw_points();
    if (selected_.empty()) draw_names();
    is_drawn_ = true;
  }
  QPainter painter(this);
  painter.drawImage(0, 0, image_);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(QPen(theme().colour("text"), 1.5));
  for (const int64_t point : {origin_, hovered_}) {
    if (point >= 0) painter.drawEllipse(place_of(point), 6, 6);
  }
  QColor inside = theme().colour("accent");
  painter.setPen(QPen(inside, 1.5));
  inside.setAlphaF(0.12F);
  painter.setBrush(inside);
  painter.drawPolygon(lasso_, Qt::WindingFill);
}

int64_t MapView::point_near(QPointF place) const {
  if (!points_) return -1;
  const QPointF at = (place - place_of(MapPoint{0, 0})) / scale();
  const double x = at.x();
  const double y = at.y();
  double least = std::pow(theme().size("gap") / scale(), 2);
  int64_t nearest = -1;
  for (int64_t i = 0; const MapPoint point : *points_) {
    if (const double squared = (point.x - x) * (point.x - x) + (point.y - y) * (point.y - y); squared < least) {
      least = squared;
      nearest = i;
    }
    ++i;
  }
  return nearest;
}

/// Looking each point up in a picture of the lasso costs the same however many corners that has.
std::vector<int64_t> MapView::points_in_lasso() const {
  QImage mask(size(), QImage::Format_Grayscale8);
  mask.fill(Qt::black);
  QPainter painter(&mask);
  painter.setPen(Qt::NoPen);
  painter.setBrush(Qt::white);
  painter.drawPolygon(lasso_, Qt::WindingFill);
  painter.end();
  const QPointF corner = place_of(MapPoint{0, 0});
  const double side = scale();
  std::vector<int64_t> inside;
  for (int64_t i = 0; const MapPoint point : *points_) {
    const QPoint pixel(qFloor(corner.x() + point.x * side), qFloor(corner.y() + point.y * side));
    if (mask.valid(pixel) && mask.constScanLine(pixel.y())[pixel.x()] != 0) inside.push_back(i);
    ++i;
  }
  return inside;
}

void MapView::hover(int64_t point) {
  if (std::exchange(hovered_, point) == point) return;
  update();
  Q_EMIT hovered(point);
}

void MapView::mousePressEvent(QMouseEvent* event) {
  lasso_.clear();
  if (event->button() != Qt::LeftButton || event->modifiers().testFlag(Qt::ShiftModifier)) {
    panned_from_ = event->position();
    return setCursor(Qt::ClosedHandCursor);
  }
  lasso_ << event->position();
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
  if (panned_from_) return pan_by(event->position() - *std::exchange(panned_from_, event->position()));
  if (lasso_.isEmpty()) return hover(point_near(event->position()));
  lasso_ << event->position();
  update();
}

void MapView::mouseReleaseEvent(QMouseEvent* event) {
  panned_from_.reset();
  setCursor(Qt::CrossCursor);
  if (lasso_.isEmpty() || !points_) return lasso_.clear();
  const QSizeF extent = lasso_.boundingRect().size();
  const bool is_click = std::max(extent.width(), extent.height()) < theme().size("tight");
  std::vector<int64_t> points = is_click ? std::vector{point_near(event->position())} : points_in_lasso();
  std::erase(points, -1);
  lasso_.clear();
  update();
  Q_EMIT chosen(points, event->modifiers().testFlag(Qt::ControlModifier));
}

void MapView::wheelEvent(QWheelEvent* event) {
  zoom_at(event->position(), std::pow(1.25, event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep}));
}

void MapView::keyPressEvent(QKeyEvent* event) {
  const double step = 2 * theme().size("page");
  switch (event->key()) {
    case Qt::Key_Left: return pan_by({step, 0});
    case Qt::Key_Right: return pan_by({-step, 0});
    case Qt::Key_Up: return pan_by({0, step});
    case Qt::Key_Down: return pan_by({0, -step});
    case Qt::Key_Plus:
    case Qt::Key_Equal: return zoom_at(QRectF(rect()).center(), 1.5);
    case Qt::Key_Minus: return zoom_at(QRectF(rect()).center(), 1 / 1.5);
    case Qt::Key_0: return show_all();
    case Qt::Key_Escape: Q_EMIT chosen({}, false); return;
    default: QWidget::keyPressEvent(event);
  }
}

void MapView::leaveEvent(QEvent* /*event*/) { hover(-1); }

}  // namespace fettle::ui
