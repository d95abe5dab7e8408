#pragma once

#include <memory>

#include "core/base/files.h"
#include "core/base/finding.h"

namespace fettle {

/// A file as it will be sent. It is held open, so that what goes is what was shown, even if a run replaces its model.
struct UploadFile {
  std::string_view bytes() const { return cleaned ? std::string_view(*cleaned) : mapped->bytes(); }

  std::string path;  ///< In the folder, and in the repository.
  std::shared_ptr<const MappedFile> mapped;
  std::optional<std::string> cleaned;  ///< Takes the file's place where that names local folders.
};

struct ModelFiles {
  uint64_t bytes() const;

  fs::path folder;
  std::vector<UploadFile> files;
  std::vector<std::string> left_out;  ///< A folder's name ends in a slash.
};

/// Of a run's model, an adapter, or a converted model. Only files that are known to be parts of a model are taken, so
/// that data and predictions stay here wherever they lie.
ModelFiles choose_model_files(const fs::path& model_or_run, Findings& found);

}  // namespace fettle
