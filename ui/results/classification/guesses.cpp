#include "ui/results/classification/guesses.h"

#include <QStringList>

#include "core/base/text.h"
#include "ui/models/format.h"

namespace fettle::ui {

ConstantGuess commonest_answer(const std::vector<Json>& given) {
  std::map<std::string, size_t> counts;
  const Json* commonest = &given.front();
  size_t most = 0;
  for (const Json& answer : given) {
    if (const size_t count = ++counts[to_text(answer)]; count > most) {
      most = count;
      commonest = &answer;
    }
  }
  const std::string words = excerpt(fill_in("{answer}", {{"answer", *commonest}}));
  return {*commonest, words.empty() ? translated(TR("no label")).toStdString() : words};
}

ConstantGuess median_answer(const std::vector<Json>& given) {
  std::vector<std::vector<double>> outputs(given.front().size());
  for (const Json& answer : given) {
    size_t output = 0;
    for (const Json& value : answer) {
      if (value.is_number() && output < outputs.size()) outputs[output++].push_back(value.get<double>());
    }
  }
  Json medians = Json::array();
  QStringList words;
  for (std::vector<double>& values : outputs) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::nth_element(values.begin(), middle, values.end());
    medians.push_back(values.empty() ? 0.0 : *middle);
    words << short_number(medians.back().get<double>(), 3);
  }
  return {medians, excerpt(words.join("; ").toStdString())};
}

}  // namespace fettle::ui
