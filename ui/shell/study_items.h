#pragma once

#include <QListWidget>

#include "ui/models/navigator.h"
#include "ui/models/study_list.h"

namespace fettle::ui {

/// The sidebar's searches and cross-validations. It takes no room while there are none.
class StudyItems : public QListWidget {
  Q_OBJECT

 public:
  StudyItems(StudyList& studies, Navigator& navigator);

 private:
  void refresh();

  StudyList& studies_;
  Navigator& navigator_;
  bool marking_ = false;
};

}  // namespace fettle::ui
