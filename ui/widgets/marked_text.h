#pragma once

#include "core/data/dialogue.h"
#include "ui/widgets/reading_view.h"

namespace fettle::ui {

/// A stretch of text with one look. Nothing in it is ever read as markup.
struct Span {
  enum class Look {
    plain,
    speaker,  ///< Whose turn follows.
    muted,
    marked,
    marked_too,  ///< For the neighbour of a marked span, so that the two can be told apart.
  };

  bool operator==(const Span&) const = default;

  QString text;
  Look look = Look::plain;
};

/// Prose in which some parts stand out.
class MarkedText : public ReadingView {
  Q_OBJECT

 public:
  MarkedText(const char* name, const QString& accessible_name);

  /// Where the spans only go on from those on show, the reader keeps their place and their selection.
  void show_spans(std::vector<Span> spans);
  /// Like `show_spans`, and a reader who is at the end stays there.
  void follow_spans(std::vector<Span> spans);

 private:
  /// Draws from the span `first` on, without as much of its start as is on show.
  void draw(size_t first, qsizetype shown);

  std::vector<Span> spans_;
};

/// Each turn under the name of its speaker. Of a very long dialogue only the start.
std::vector<Span> spans_of(const Dialogue& dialogue);

}  // namespace fettle::ui
