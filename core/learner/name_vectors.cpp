#include "core/learner/name_vectors.h"

#include "core/learner/quick_learner.h"

namespace fettle {

Vectors name_vectors(VectorCache& cache, const std::vector<std::string>& labels) {
  return vectors_with_names(cache, {}, labels).second;
}

std::pair<Vectors, Vectors> vectors_with_names(VectorCache& cache, TokenRows rows,
                                               const std::vector<std::string>& labels) {
  const int64_t first_name = rows.ids.rows();
  std::vector<std::string> texts;
  std::ranges::transform(labels, std::back_inserter(texts), name_as_text);
  std::vector<TextPair> said;
  for (const std::string& text : texts) {
    if (!text.empty()) said.push_back({text, std::nullopt});
  }
  const TokenRows tokens = cache.tokenize(said);
  for (int64_t i = 0; i < tokens.ids.rows(); ++i) rows.add(tokens.ids[i], tokens.types[i], false);
  Vectors all = cache.of_rows(std::move(rows));
  Vectors names{all.width};
  const std::vector<float> nothing(all.width);
  for (int64_t next = first_name; const std::string& text : texts) names.add(text.empty() ? nothing : all[next++]);
  all.values.resize(first_name * all.width);
  return {std::move(all), std::move(names)};
}

}  // namespace fettle
