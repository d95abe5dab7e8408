#include "core/hosts/system_program.h"

#include <algorithm>

#include "core/base/environment.h"
#include "core/base/process.h"
#include "core/base/text.h"

namespace fettle {

std::vector<std::string> ProgramResult::lines_after(std::string_view mark) const {
  std::vector<std::string> lines;
  for (const std::string_view line : split(output, '\n')) {
    if (line.starts_with(mark)) lines.emplace_back(line.substr(mark.size()));
  }
  return lines;
}

ProgramResult run_program(const std::vector<std::string>& command, double seconds) {
  const TemporaryFolder scratch;
  std::vector<std::string> words = {"/usr/bin/env"};
  words.insert(words.end(), command.begin(), command.end());
  ChildProcess process(words, {}, scratch.path() / "output");
  for (const double deadline = steady_seconds() + seconds; !process.poll_exit(); sleep_seconds(0.01)) {
    if (steady_seconds() > deadline) return {false, command[0] + " gave no answer within " + format_duration(seconds)};
  }
  return {process.poll_exit()->succeeded(), read_file(scratch.path() / "output")};
}

std::string output_tail(std::string_view output) {
  constexpr size_t most_lines = 3;
  constexpr size_t most_bytes = 4096;
  const auto lines = split(trim(output.substr(output.size() - std::min(output.size(), most_bytes))), '\n');
  std::vector<std::string> last;
  for (size_t i = lines.size() - std::min(lines.size(), most_lines); i < lines.size(); ++i)
    last.push_back(excerpt(trim(lines[i]), 300));
  return join(last, " ");
}

}  // namespace fettle
