#pragma once

#include "ui/widgets/marked_text.h"
#include "ui/widgets/parts.h"

namespace fettle::ui {

/// A prompt, and its chosen and its rejected answer side by side, each with the words marked that the other lacks.
class PairPanes : public QWidget {
  Q_OBJECT

 public:
  PairPanes();

  /// The notes follow the answers' captions.
  void show_pair(std::vector<Span> prompt, std::string_view chosen, std::string_view rejected,
                 const std::array<QString, 2>& notes = {});
  /// Adds a pane to the right.
  QLabel* add_pane(const QString& caption, MarkedText* text);

 private:
  QHBoxLayout* panes_;
  MarkedText* prompt_ = new MarkedText("pair_prompt", tr("Prompt"));
  std::array<MarkedText*, 2> answers_ = {new MarkedText("pair_chosen", tr("Chosen")),
                                         new MarkedText("pair_rejected", tr("Rejected"))};
  std::array<QLabel*, 2> captions_{};
};

}  // namespace fettle::ui
