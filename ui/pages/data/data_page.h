#pragma once

#include <QComboBox>
#include <QTableView>

#include "ui/models/rows_model.h"
#include "ui/models/run_list.h"
#include "ui/widgets/parts.h"

namespace fettle::ui {

/// The file, its columns, and what they hold.
class DataPage : public QWidget {
  Q_OBJECT

 public:
  DataPage(Draft& draft, DataSession& session, RunList& runs);

 Q_SIGNALS:
  void path_chosen(const QString& path);
  void start_over_wanted();
  void labelling_wanted();
  void label_column_wanted();

 private:
  void add_choices(QBoxLayout* parent);
  void add_reading(QBoxLayout* parent);
  QComboBox* column_box(const OptionSpec& option);
  void refresh();
  void show_labelling(const DataView* view);
  void fill_column_boxes();
  void fit_table();

  Draft& draft_;
  DataSession& session_;
  RowsModel rows_;
  QWidget* empty_;
  QWidget* filled_ = new QWidget;
  QLabel* file_name_ = new ElidedLabel("heading", Qt::ElideMiddle);
  QLabel* summary_ = new ElidedLabel("muted");
  QPushButton* label_texts_ = button(tr("Label texts"), "label_texts", "primary");
  QPushButton* as_plain_text_ = button(tr("Learn as plain text"), "as_plain_text");
  QPushButton* add_pool_ = button(tr("Add unlabelled texts…"), "add_pool");
  QComboBox* text_;
  QComboBox* pair_;
  QComboBox* labels_;
  QTableView* table_;
};

}  // namespace fettle::ui
