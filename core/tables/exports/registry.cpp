#include "core/tables/exports/registry.h"

#include <algorithm>
#include <array>

#include "core/tables/exports/adapters.h"
#include "core/tables/words/sentences.h"

namespace fettle {
namespace {

struct ExportAdapter {
  const char* tool;
  std::optional<ToolExport> (*recognize)(const Table& table);
};

constexpr std::array<ExportAdapter, 7> export_adapters = {{{"Label Studio", label_studio_tasks},
                                                           {"Label Studio", label_studio_rows},
                                                           {"Prodigy", prodigy_export},
                                                           {"Argilla", argilla_export},
                                                           {"doccano", doccano_export},
                                                           {"Qualtrics", qualtrics_export},
                                                           {"Google Forms", google_forms_export}}};

}  // namespace

void adapt_export(Table& table, const ReadOptions& options) {
  if (options.verbatim == true || !table.has_header || table.rows() == 0) return;
  for (const auto& [tool, recognize] : export_adapters) {
    if (const std::optional<ToolExport> found = recognize(table)) {
      table = plain_table(table, *found, options);
      table.reading["format"] = std::string(tool) + ' ' + table.reading.value("format", "");
      return;
    }
  }
}

bool is_export(const Table& table, const ReadOptions& options) {
  if (has_word_per_row(table, options)) return true;
  if (options.verbatim == true || !table.has_header || table.rows() == 0) return false;
  return std::ranges::any_of(export_adapters,
                             [&](const ExportAdapter& each) { return each.recognize(table).has_value(); });
}

bool read_text_export(Table& table, std::string_view text, const ReadOptions& options) {
  const bool may_be_fasttext = options.verbatim != true && options.separator.empty();
  const std::optional<ToolExport> found = may_be_fasttext ? fasttext_export(table, text) : std::nullopt;
  if (!found) return read_conll(table, text, options);
  table = plain_table(table, *found, options);
  table.reading = {{"format", "fastText"}};
  return true;
}

bool is_export_header(const std::vector<std::string>& cells) {
  return is_qualtrics_header(cells) || is_google_forms_header(cells);
}

}  // namespace fettle
