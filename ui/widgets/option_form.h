#pragma once

#include <QBoxLayout>

#include "ui/models/draft.h"

namespace fettle::ui {

enum class ShowFindings { no, yes };

using Options = std::vector<const OptionSpec*>;

/// The control for an option, made from its declaration and bound to the draft. Its object name is the option's key.
QWidget* option_control(Draft& draft, const OptionSpec& option);

/// Hides the widget while the draft's task has no use for the option.
void show_if_used(Draft& draft, const OptionSpec& option, QWidget* widget);

/// Adds a row with the option's name, `control` and help.
void add_option_row(QBoxLayout* parent, Draft& draft, const OptionSpec& option, QWidget* control,
                    ShowFindings show = ShowFindings::yes);

/// Adds a row for each of `common`, and folds away the section's other options, except those that the page has its
/// `own` controls for. A finding appears under its option's row, and unfolds it, unless the page
/// shows findings itself. Gives the card of the common ones, if there are any.
QVBoxLayout* add_option_forms(QBoxLayout* parent, Draft& draft, const std::string& section, const Options& common,
                              const Options& own, ShowFindings show = ShowFindings::yes);

/// The findings of some options.
Findings findings_beside(const Draft& draft, const Options& options);

}  // namespace fettle::ui
