#include "app/cli/console.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <iostream>

#include "core/base/environment.h"
#include "core/base/process.h"
#include "core/base/text.h"

namespace fettle::cli {
namespace {

constexpr std::array activity_names = {"downloading", "tokenizing", "predicting", "auditing",   "waiting",
                                       "training",    "embedding",  "mapping",    "converting", "uploading"};

bool on_terminal() { return ::isatty(STDERR_FILENO) == 1 && environment("TERM") != "dumb"; }

size_t terminal_width() {
  winsize size{};
  return ::ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

std::string bar(double fraction, size_t width) {
  std::string text;
  for (size_t i = 0; i < width; ++i)
    text += static_cast<double>(i) + 0.5 < fraction * static_cast<double>(width) ? "━" : "─";
  return text;
}

std::string place_of(const Finding& finding) {
  constexpr size_t listed = 8;
  std::vector<std::string> lines;
  for (size_t i = 0; i < std::min(finding.lines.size(), listed); ++i) lines.push_back(std::to_string(finding.lines[i]));
  if (finding.lines.size() > listed) lines.emplace_back("…");
  return finding.file + (lines.empty() ? "" : (lines.size() == 1 ? ", line " : ", lines ") + join(lines, ", "));
}

}  // namespace

Console::Console(Style style)
    : style_(style), colours_(on_terminal() && !environment("NO_COLOR")), last_shown_(steady_seconds()) {
  if (style == Style::automatic) style_ = on_terminal() ? Style::bar : Style::plain;
}

void Console::clear() {
  if (std::exchange(line_is_open_, false)) std::cerr << "\r\033[K";
}

void Console::say(const std::string& line) {
  if (style_ == Style::json || style_ == Style::none) return;
  clear();
  std::cerr << printable(line) + '\n';
}

void Console::show(const Finding& finding) {
  if (style_ == Style::json) return;
  clear();
  constexpr std::array codes = {"\033[1;31m", "\033[1;33m", "\033[1m"};
  const std::string severity = name_of(finding.severity);
  std::string text = colours_ ? codes.at(static_cast<size_t>(finding.severity)) + severity + "\033[0m" : severity;
  text += ": " + printable(finding.message) + " [" + finding.code + "]\n";
  if (!finding.file.empty() && finding.message.find(finding.file) == std::string::npos)
    text += "  in " + printable(place_of(finding)) + '\n';
  text += "  " + printable(finding.fix) + '\n';
  for (const Json& reading : finding.alternatives) {
    std::vector<std::string> settings;
    for (const auto& item : reading.items()) settings.push_back(item.key() + '=' + to_text(item.value()));
    text += (&reading == &finding.alternatives.front() ? "  As read: " : "  Or:      ") +
            printable(join(settings, ", ")) + '\n';
  }
  std::cerr << text;
}

void Console::show(const Findings& findings) {
  for (const Finding& finding : findings) show(finding);
}

bool Console::due() {
  if (style_ == Style::none || steady_seconds() - last_shown_ < (style_ == Style::plain ? 5 : 0.1)) return false;
  last_shown_ = steady_seconds();
  return true;
}

void Console::show_progress(const std::string& what, double fraction, const std::string& detail) {
  if (style_ == Style::json || !due()) return;
  if (style_ == Style::plain) return say(what + ": " + detail);
  // A line that wraps could not be drawn over.
  const size_t width = terminal_width() - 1;
  const size_t text = what.size() + detail.size() + 2;
  const std::string line = text + 8 <= width
                               ? what + ' ' + bar(fraction, std::min<size_t>(width - text, 30)) + ' ' + detail
                               : excerpt(what + ": " + detail, width - 1);
  std::cerr << '\r' + printable(line) + "\033[K";
  line_is_open_ = true;
}

void Console::show(const Progress& progress) {
  if (progress.total == 0) return;
  const auto activity = static_cast<size_t>(progress.activity);
  const bool waiting = progress.activity == Progress::Activity::waiting;
  // However short a wait is, its start and its end are shown.
  if (waiting && (progress.done == 0 || progress.done == progress.total)) last_shown_ = -HUGE_VAL;
  if (style_ == Style::json) {
    if (due())
      std::cerr << to_text({{"activity", activity_names.at(activity)},
                            {"subject", progress.subject},
                            {"done", progress.done},
                            {"total", progress.total}}) +
                       '\n';
    return;
  }
  const double fraction = static_cast<double>(progress.done) / static_cast<double>(progress.total);
  if (waiting && progress.done == progress.total) return clear();
  if (waiting)
    return show_progress("Waiting, as the Hub asks", fraction,
                         format_duration(static_cast<double>(progress.total - progress.done)) + " left");
  constexpr std::array verbs = {"Downloading ", "Tokenizing",        "Predicting",         "Auditing", "",
                                "Training ",    "Computing vectors", "Laying out the map", "Writing ", "Uploading "};
  const bool in_bytes = progress.activity == Progress::Activity::downloading ||
                        progress.activity == Progress::Activity::converting ||
                        progress.activity == Progress::Activity::uploading;
  const auto amount = [&](uint64_t value) { return in_bytes ? format_bytes(value) : std::to_string(value); };
  show_progress(verbs.at(activity) + progress.subject, fraction,
                amount(progress.done) + " of " + amount(progress.total));
}

void Console::show_reported(const Json& progress) {
  const auto field = [&](const char* key) { return value_or(progress, key, Json()); };
  const auto name = std::ranges::find(activity_names, as_cell(field("activity")));
  if (name == activity_names.end() || !field("done").is_number_unsigned() || !field("total").is_number_unsigned())
    return;
  show(Progress{static_cast<Progress::Activity>(name - activity_names.begin()), as_cell(field("subject")),
                field("done"), field("total")});
}

const char* Console::style_in_lines() const {
  return style_ == Style::json ? "json" : (style_ == Style::none ? "none" : "plain");
}

OnProgress Console::on_progress() {
  return [this](const Progress& progress) {
    throw_if_stopped();
    show(progress);
  };
}

}  // namespace fettle::cli
