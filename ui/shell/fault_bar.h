#pragma once

#include <QStatusBar>

namespace fettle::ui {

class Navigator;

/// Says under any page why that could not be shown in full, until the user goes elsewhere. It is hidden otherwise.
QStatusBar* make_fault_bar(const Navigator& navigator);

}  // namespace fettle::ui
