#include <iomanip>
#include <iostream>

#include "app/cli/commands.h"
#include "core/base/findings.h"
#include "core/base/process.h"
#include "core/base/text.h"
#include "core/convert/conversion.h"

namespace fettle::cli {
namespace {

void print_formats(const Json& formats) {
  for (const Json& format : formats) {
    const Json& refusal = format["refusal"];
    std::cout << std::left << std::setw(11) << format["name"].get<std::string>()
              << (refusal.is_null() ? "about " + format_bytes(format["bytes"])
                                    : "no: " + printable(refusal["message"].get<std::string>()))
              << '\n';
  }
}

void print_conversion(const Json& report) {
  const auto check = report["check"].get<CheckResult>();
  const std::map<std::string, const char*> rows = {{"validation", "{count} validation {count|row|rows}"},
                                                   {"file", "{count} {count|row|rows} of the file"},
                                                   {"built-in", "{count} built-in {count|text|texts}"}};
  const std::string runtime = check.runtime == "onnxruntime" ? "ONNX Runtime" : check.runtime;
  std::cout << "Wrote " << format_bytes(report["bytes"]) << " to " << printable(report["folder"].get<std::string>())
            << "; the original weights have " << format_bytes(report["original_bytes"]) << ".\n";
  for (const auto& file : report["sizes"].items())
    std::cout << std::setw(11) << format_bytes(file.value()) << "  " << printable(file.key()) << '\n';
  std::cout << "Checked on " << fill_in(rows.at(report["check"]["source"]), {{"count", check.rows}}) << ", "
            << (runtime == "fettle" ? "by running the written weights in Fettle"
                                    : "with " + printable(trim(runtime + ' ' + check.runtime_version)))
            << ".\n"
            << format_fixed(100 * check.agreement, check.agreement == 1 ? 0 : 2) << " % of the " << check.unit
            << " agree with the original model";
  if (check.largest_difference)
    std::cout << ", and scores differ by at most " << std::setprecision(2) << *check.largest_difference;
  std::cout << ".\n";
}

}  // namespace

ExitStatus convert(const Arguments& arguments, Console& console) {
  const Arguments::Converting& flags = arguments.converting;
  if (!flags.list && (flags.format.empty() || arguments.out.empty()))
    fail(findings::usage({{"detail", "convert needs --to and --out, or --list."}}));
  if (arguments.file.empty() && !(arguments.text.empty() && arguments.text_pair.empty()))
    fail(findings::usage({{"detail", "--text and --text-pair need --check-on, whose columns they name."}}));
  hold_stop_signals();
  Config config = config_of(arguments);
  config.set_default(options::worker_devices, "cpu");
  Predictor predictor(arguments.target, config, console.on_progress());
  Findings found;
  Json answer;
  bool started = false;
  try {
    const ConversionRequest request{arguments.target, flags.format, arguments.out,
                                    arguments.file,   flags.rows,   flags.allow_disagreement};
    answer = flags.list ? Json{{"formats", list_formats(predictor)}}
                        : convert_model(predictor, request, found, [&] { started = true; });
  } catch (const Failure& failure) {
    if (!started) throw;
    return report_failure(failure.findings(), arguments, console);
  }
  console.clear();
  console.show(found);
  answer["findings"] = found;
  if (arguments.json)
    std::cout << to_text(answer, 2) << '\n';
  else
    flags.list ? print_formats(answer["formats"]) : print_conversion(answer);
  return ExitStatus::done;
}

}  // namespace fettle::cli
