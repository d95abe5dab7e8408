#pragma once

#include <QListWidget>

#include "ui/models/label_audit.h"
#include "ui/models/labelling.h"
#include "ui/pages/data/map_selection.h"
#include "ui/plots/map_view.h"

namespace fettle::ui {

/// The texts as points by meaning, with a legend or the chosen rows beside them.
class MapTab : public QWidget {
  Q_OBJECT

 public:
  MapTab(Draft& draft, DataSession& session, LabelAudit& audit, Labelling& labelling);

  /// Chooses the row and those most like it, once the map is there.
  void find_similar(RowId id);

 Q_SIGNALS:
  void filter_wanted(const fettle::ui::RowFilter& filter);

 protected:
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;

 private:
  enum class Colouring { label, prediction, doubt };

  Colouring colouring() const { return static_cast<Colouring>(colouring_->currentIndex()); }
  void add_map(QBoxLayout* card);
  QWidget* make_legend();
  void refresh();
  void recolour();
  void fill_legend();
  void describe(int64_t point);
  void choose_group(const QListWidgetItem* item);
  /// Without a name, they are called by their number.
  void choose(std::vector<int64_t> points, const QString& name = {}, int64_t origin = -1);

  DataSession& session_;
  LabelAudit& audit_;
  Labelling& labelling_;
  QWidget* preparing_;
  QWidget* working_ = new QWidget;
  MapView* view_ = new MapView;
  QComboBox* colouring_ = new QComboBox;
  QLabel* hovered_text_ = new ElidedLabel;
  QLabel* hovered_facts_ = new ElidedLabel("caption");
  QWidget* legend_side_ = nullptr;
  QListWidget* legend_ = new QListWidget;
  QLabel* legend_note_ = paragraph("", "caption");
  QPushButton* start_audit_ = button(tr("Quick audit"), "audit_for_map");
  MapSelection* selection_;
  SharedPoints points_;  ///< Those on show.
  std::shared_ptr<const MapColours> colours_;
  std::vector<int64_t> chosen_;
  std::optional<RowId> similar_to_;
  CancellationToken colouring_token_;
  CancellationToken similar_token_;
};

}  // namespace fettle::ui
