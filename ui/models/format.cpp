#include "ui/models/format.h"

#include <QCoreApplication>

#include "core/metrics/metrics.h"

namespace fettle::ui {

QString translated(const char* text) { return QCoreApplication::translate("", text); }

QString as_tooltip(const QString& text) { return "<p>" + text.toHtmlEscaped().replace('\n', "<br>") + "</p>"; }

QString phase_name(const std::string& phase) {
  [[maybe_unused]] constexpr std::array known = {TR("starting"),
                                                 TR("connecting"),
                                                 TR("loading"),
                                                 TR("in the forward pass"),
                                                 TR("in the backward pass"),
                                                 TR("updating"),
                                                 TR("communicating"),
                                                 TR("evaluating"),
                                                 TR("saving")};
  return translated((phase == "forward" || phase == "backward" ? "in the " + phase + " pass" : phase).c_str());
}

QString metric_name(const std::string& metric) {
  const Metric* known = find_metric(metric);
  // "Precision" is also an option, and is another word there in most languages.
  return known != nullptr ? QCoreApplication::translate("", known->label, "metric") : qt(metric);
}

QString metric_value(const std::string& metric, double value) {
  const Metric* known = find_metric(metric);
  return known != nullptr && known->is_percentage ? number(100 * value, 1) + " %" : number(value, 3);
}

}  // namespace fettle::ui
