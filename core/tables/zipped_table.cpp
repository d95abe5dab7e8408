// A table in a zip file, as Kaggle, doccano and Google Forms deliver it.

#include <algorithm>

#include "core/base/text.h"
#include "core/tables/findings.h"
#include "core/tables/formats.h"
#include "core/tables/parts.h"
#include "core/tables/zip_archive.h"

namespace fettle {
namespace {

/// Files with a table's extension; failing those, any that may be text.
std::vector<std::string> tables_among(std::vector<std::string> names) {
  std::erase_if(names, [](const fs::path& name) { return is_litter(name) || is_note(name); });
  const bool some_are_plain = std::ranges::any_of(names, has_table_extension);
  std::erase_if(names, [&](const fs::path& name) {
    const std::string extension = ascii_lower(name.extension().string());
    return some_are_plain ? !has_table_extension(name)
                          : extension == ".xml" || extension == ".md" || extension == ".pdf" || extension == ".html";
  });
  return names;
}

}  // namespace

std::optional<ZippedTable> unzip_table(Table& table, std::string_view bytes, const ReadOptions& options) {
  const bool named_as_workbook = ascii_lower(table.file.extension().string()) == ".xlsx";
  const ZipArchive archive(bytes, table.file, named_as_workbook ? "XLSX" : "ZIP");
  for (const char* mark : {"xl/workbook.xml", "[Content_Types].xml", "mimetype"}) {
    if (archive.size_of(mark)) return std::nullopt;
  }
  const std::vector<std::string> names = tables_among(archive.names());
  if (names.empty()) fail(findings::format_unsupported({{"format", TR("ZIP with no table in it")}}).in(table.file));
  const std::optional<size_t> chosen = names.size() == 1 ? 0 : choose_part(names, options, table);
  if (!chosen) fail(findings::zip_tables_several({{"names", first_names(names)}}).in(table.file));
  ZippedTable zipped{names[*chosen], "", names.size() > 1};
  archive.unpack(zipped.name, [&](std::string_view piece) { zipped.bytes += piece; });
  return zipped;
}

}  // namespace fettle
