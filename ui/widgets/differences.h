#pragma once

#include "ui/widgets/marked_text.h"

namespace fettle::ui {

/// Both texts, each with the words marked that the other lacks.
std::pair<std::vector<Span>, std::vector<Span>> mark_differences(const QString& first, const QString& second);

}  // namespace fettle::ui
