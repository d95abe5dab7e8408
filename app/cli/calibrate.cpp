#include "core/evaluate/calibrate.h"

#include <iostream>

#include "app/cli/commands.h"
#include "app/cli/score_table.h"
#include "core/base/findings.h"
#include "core/base/text.h"

namespace fettle::cli {
namespace {

CalibrationRequest calibration_request(const Arguments::Calibrating& flags) {
  CalibrationRequest request{
      {flags.withdraw.begin(), flags.withdraw.end()}, {flags.apply.begin(), flags.apply.end()}, {}, {}};
  if (request.withdraw.contains("all")) request.withdraw = {"temperature", "thresholds", "cutoff"};
  if (flags.accuracy > 0) request.accuracy = flags.accuracy;
  for (const std::string& text : flags.thresholds) {
    const size_t sign = text.rfind('=');  // A label may hold one too.
    const double value = sign == std::string::npos ? 0 : parse_number(text.substr(sign + 1)).value_or(0);
    if (value <= 0 || value > 1) {
      fail(findings::usage(
          {{"detail", "--threshold takes LABEL=VALUE, with a value above 0 and up to 1, and got " + excerpt(text)}}));
    }
    request.thresholds[text.substr(0, sign)] = value;
  }
  return request;
}

void print_calibration(const Json& state) {
  const Json& applied = state["applied"];
  if (!state["calibration"].is_null()) {
    std::cout << score_table(Scores::in(state), "") << calibration_line(state["calibration"]);
    if (state["calibration"]["cutoff"].is_null())
      std::cout << "No cut-off leaves enough rows with " << format_fixed(100 * state["accuracy"].get<double>(), 1)
                << " % right.\n";
  }
  const auto figure = [](const Json& value) { return value.is_null() ? "none" : format_fixed(value, 3); };
  std::vector<std::string> thresholds;
  for (const auto& item : applied["thresholds"].items())
    thresholds.push_back(excerpt(item.key()) + ' ' + figure(item.value()));
  std::cout << "Applied to the model:\n  temperature  " << figure(applied["temperature"]) << "\n  thresholds   "
            << (thresholds.empty() ? "none" : printable(join(thresholds, ", "))) << "\n  cutoff       "
            << figure(applied["cutoff"]) << '\n';
}

}  // namespace

ExitStatus calibrate(const Arguments& arguments, Console& /*console*/) {
  const CalibrationRequest request = calibration_request(arguments.calibrating);
  Calibration model(arguments.target, arguments.file);
  model.change(request);
  Json state = model.describe();
  state["findings"] = Json::array();
  arguments.json ? void(std::cout << to_text(state, 2) << '\n') : print_calibration(state);
  return ExitStatus::done;
}

}  // namespace fettle::cli
