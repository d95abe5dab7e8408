#pragma once

#include <QLabel>
#include <QPlainTextEdit>

#include "core/base/json.h"

namespace fettle::ui {

/// Marks the words that moved a prediction in the fields where they were typed, and names them for those who cannot
/// tell the marks apart.
class WordHighlights : public QWidget {
  Q_OBJECT

 public:
  WordHighlights(QPlainTextEdit* text, QPlainTextEdit* pair);

  /// Takes the `words` of `fettle predict --explain`, for the texts as they stand. An empty list clears the marks.
  void show_words(const Json& words, bool is_value = false);

 private:
  void draw();

  std::array<QPlainTextEdit*, 2> fields_;
  std::array<QLabel*, 2> keys_;  ///< For the words that speak for the prediction, and for those against it.
  std::array<QLabel*, 2> lists_;
  Json words_ = Json::array();
  bool is_value_ = false;
};

}  // namespace fettle::ui
