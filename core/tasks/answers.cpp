#include "core/tasks/answers.h"

#include <algorithm>

#include "core/base/files.h"
#include "core/base/text.h"

namespace fettle {

Scores scores_of(const std::vector<ScoredAnswer>& answers) {
  const auto count = static_cast<double>(answers.size());
  const double share = static_cast<double>(std::ranges::count_if(answers, &ScoredAnswer::exact_match)) / count;
  const auto [low, high] = wilson_interval(share, count);
  return {.rows = std::ssize(answers),
          .metrics = {{"exact_match", share}},
          .intervals = {{"exact_match", Json::array({low, high})}}};
}

void write_answers(const fs::path& file, const std::vector<ScoredAnswer>& answers) {
  std::string lines;
  for (const ScoredAnswer& answer : answers) lines += to_text(answer) + '\n';
  write_file(file, lines);
}

std::vector<ScoredAnswer> read_answers(const fs::path& file) {
  std::vector<ScoredAnswer> answers;
  const std::string text = path_exists(file) ? read_file(file) : "";
  for (const std::string_view line : split(text, '\n')) {
    if (!trim(line).empty()) answers.push_back(parse_json(line, file).get<ScoredAnswer>());
  }
  std::ranges::stable_sort(answers, {},
                           [](const ScoredAnswer& each) { return std::pair(each.exact_match, each.similarity); });
  return answers;
}

}  // namespace fettle
