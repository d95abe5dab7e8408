#pragma once

#include "ui/inspector/row_view.h"

namespace fettle::ui {

/// A preference pair's prompt, and its two answers side by side.
RowView* make_pair_view(Draft& draft, DataSession& session);

}  // namespace fettle::ui
