#pragma once

#include <Qt>

namespace fettle::ui {

/// A model that shortens a cell for show gives the whole text under this role.
inline constexpr int copy_role = Qt::UserRole + 100;
/// A `SpannedCell`, for a text in which some parts have a label.
inline constexpr int spans_role = copy_role + 1;

}  // namespace fettle::ui
