#include "core/predict/prediction_sink.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/data/findings.h"
#include "core/predict/findings.h"
#include "core/tables/writers/table_writer.h"

namespace fettle {

PredictionOutput PredictionOutput::to(const fs::path& path, const fs::path& input) {
  if (path.empty()) return {};
  constexpr std::array endings = {".jsonl", ".csv", ".parquet", ".xlsx"};
  const auto* ending = std::ranges::find(endings, ascii_lower(path.extension().string()));
  std::error_code not_there;
  if (ending == endings.end() || fs::equivalent(path, input, not_there))
    fail(findings::output_invalid({{"path", path.string()}}));
  if (fs::is_directory(path, not_there)) fail_to_write(path, EISDIR);
  const AtomicFile can_be_written(path);
  return {path, static_cast<Format>(ending - endings.begin())};
}

std::vector<std::string> names_beside(std::vector<std::string> kept, const std::vector<std::string>& added,
                                      Findings& found) {
  kept.insert(kept.end(), added.begin(), added.end());
  kept = distinct_names(std::move(kept));
  std::vector<std::string> names(kept.end() - std::ssize(added), kept.end());
  if (const auto [name, wanted] = std::ranges::mismatch(names, added); name != names.end())
    merge_findings(found, {findings::column_name_taken({{"column", *wanted}, {"name", *name}})});
  return names;
}

}  // namespace fettle
