#pragma once

#include <QMetaType>
#include <QString>
#include <vector>

#include "core/base/json.h"

namespace fettle::ui {

/// A stretch of a text, with a name and a colour. Its offsets count code points.
struct ShownSpan {
  enum class Look {
    filled,
    outlined,  ///< For one that is only proposed, or that was missed. It may overlap a filled one.
  };

  bool operator==(const ShownSpan&) const = default;

  int start;
  int end;
  QString caption;
  size_t colour;  ///< For `Theme::series`.
  Look look = Look::filled;
};

/// From a list of objects with `start`, `end` and `label`. A label has the colour of its place in `labels`.
std::vector<ShownSpan> shown_spans(const Json& answer, const std::vector<std::string>& labels,
                                   ShownSpan::Look look = ShownSpan::Look::filled);
/// Adds, as outlines, those of `proposed` that `given` lacks.
std::vector<ShownSpan> with_proposed(std::vector<ShownSpan> given, const std::vector<ShownSpan>& proposed);

/// What a model gives under `spans_role`, for a cell that a `SpanDelegate` draws.
struct SpannedCell {
  QString text;
  std::vector<ShownSpan> spans;
};

}  // namespace fettle::ui

Q_DECLARE_METATYPE(fettle::ui::SpannedCell)
