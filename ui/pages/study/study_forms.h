#pragma once

#include <QBoxLayout>
#include <QLineEdit>

#include "ui/models/draft.h"
#include "ui/models/study_list.h"

namespace fettle::ui {

/// The cards that start a search or a cross-validation from the draft.
class StudyForms : public QWidget {
  Q_OBJECT

 public:
  StudyForms(Draft& draft, StudyList& studies);

 private:
  void add_search(QBoxLayout* card);
  void add_folds(QBoxLayout* card);
  void add_start(QBoxLayout* line, const QString& text, const char* name,
                 const std::function<QStringList()>& arguments);
  QStringList search_arguments() const;

  Draft& draft_;
  StudyList& studies_;
  QLineEdit* trials_ = new QLineEdit;
  QLineEdit* minutes_ = new QLineEdit;
  QLineEdit* models_ = new QLineEdit;
  std::vector<std::pair<const OptionSpec*, QLineEdit*>> ranges_;
};

}  // namespace fettle::ui
