#pragma once

#include <QStringList>

#include "ui/models/draft.h"

namespace fettle::ui {

/// A page of the window.
struct Place {
  enum class Kind { step, run, runs, comparison, jobs, setups, evaluation, study };

  static Place of(Step step) { return {Kind::step, step}; }
  static Place of_run(const QString& run) { return {Kind::run, Step::data, {run}}; }
  static Place of_study(const QString& folder) { return {Kind::study, Step::data, {folder}}; }
  /// Nothing if `saved` is not what `to_json` gives.
  static std::optional<Place> from_json(const Json& saved);
  Json to_json() const;

  bool operator==(const Place&) const = default;

  Kind kind = Kind::step;
  Step step = Step::data;
  QStringList runs = {};
};

/// The steps' names, in order.
QStringList step_names(Writes writes = {}, bool searches = false);
QStringList step_names(const Draft& draft);

}  // namespace fettle::ui
