#pragma once

#include <string>
#include <vector>

#include "core/base/files.h"

namespace fettle {

struct ProgramResult {
  bool succeeded = false;
  std::string output;  ///< With its errors.

  /// The rest of each line that starts with `mark`, which tells an answer from notices around it.
  std::vector<std::string> lines_after(std::string_view mark) const;
};

/// Runs one of the system's programs, found on the PATH, and kills it if it takes longer than `seconds`.
ProgramResult run_program(const std::vector<std::string>& command, double seconds);

/// The last lines of a program's output as one, to quote in a finding.
std::string output_tail(std::string_view output);

}  // namespace fettle
