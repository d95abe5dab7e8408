#include "core/tables/zip_archive.h"

#include <zip.h>

#include "core/tables/findings.h"
#include "core/tables/table.h"

namespace fettle {

ZipArchive::ZipArchive(std::string_view bytes, fs::path file, const char* format)
    : file_(std::move(file)), format_(format) {
  zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
  zip_t* opened = zip_open_from_source(source, ZIP_RDONLY, nullptr);
  if (opened == nullptr) {
    zip_source_free(source);
    damaged(TR("it ends early"));
  }
  archive_.reset(opened, zip_discard);
}

std::vector<std::string> ZipArchive::names() const {
  std::vector<std::string> names;
  for (zip_int64_t index = 0; index < zip_get_num_entries(archive_.get(), 0); ++index) {
    const char* name = zip_get_name(archive_.get(), index, 0);
    if (name != nullptr && !std::string_view(name).ends_with('/')) names.emplace_back(name);
  }
  return names;
}

std::optional<uint64_t> ZipArchive::size_of(const std::string& name) const {
  zip_stat_t described;
  if (zip_stat(archive_.get(), name.c_str(), ZIP_FL_NOCASE, &described) != 0) return std::nullopt;
  return described.size;
}

bool ZipArchive::unpack(const std::string& name, const std::function<void(std::string_view)>& take) const {
  zip_stat_t described;
  if (zip_stat(archive_.get(), name.c_str(), ZIP_FL_NOCASE, &described) != 0) return false;
  if (described.size > max_table_bytes) fail(findings::table_too_large().in(file_));
  if (described.encryption_method != ZIP_EM_NONE)
    fail(findings::format_unsupported({{"format", TR("ZIP with a password")}}).in(file_));
  const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> input(zip_fopen_index(archive_.get(), described.index, 0),
                                                                 zip_fclose);
  if (!input) damaged(zip_strerror(archive_.get()));
  std::string piece(1 << 16, '\0');
  uint64_t total = 0;
  for (int64_t size = 1; size > 0;) {
    size = zip_fread(input.get(), piece.data(), piece.size());
    if (size < 0 || (total += size) > described.size) damaged(name + " cannot be unpacked");
    take({piece.data(), static_cast<size_t>(size)});
  }
  return true;
}

void ZipArchive::damaged(const std::string& detail) const {
  fail(findings::table_damaged({{"format", format_}, {"detail", detail}}).in(file_));
}

}  // namespace fettle
