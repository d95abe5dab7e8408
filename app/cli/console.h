#pragma once

#include "core/base/finding.h"
#include "core/base/printable.h"
#include "core/base/progress.h"

namespace fettle::cli {

/// Standard error: findings, notes and progress. On a terminal, progress is one line that is drawn again and again; in
/// a log it is a plain line now and then; for a program it is JSON.
class Console {
 public:
  enum class Style { automatic, bar, plain, json, none };

  explicit Console(Style style);
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console() { clear(); }

  void say(const std::string& line);
  void show(const Finding& finding);
  void show(const Findings& findings);
  void show_progress(const std::string& what, double fraction, const std::string& detail);
  void show(const Progress& progress);
  /// What another `fettle` has written with `--progress json`. Anything else is passed over.
  void show_reported(const Json& progress);
  /// The `--progress` for another `fettle` whose lines are passed on to this one's reader.
  const char* style_in_lines() const;
  /// Shows the progress of preparation, and cancels it once a stop signal has arrived.
  OnProgress on_progress();
  /// Takes the progress line off the terminal.
  void clear();

 private:
  bool due();

  Style style_;
  bool colours_;
  bool line_is_open_ = false;
  double last_shown_;
};

}  // namespace fettle::cli
