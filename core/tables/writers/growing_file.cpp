#include "core/tables/writers/growing_file.h"

#include <unistd.h>

#include "core/base/finding.h"

namespace fettle {

void GrowingFile::append(std::string_view piece) {
  if (!file_) {
    write_file(path_, piece);
    file_ = open_to_append(path_);
  } else if (Findings failure; !collect(failure, [&] { write_all(file_, piece, path_); })) {
    [[maybe_unused]] const int unmendable = ::ftruncate(file_.get(), static_cast<off_t>(size_));
    throw Failure(failure);
  }
  size_ += piece.size();
}

void GrowingFile::sync() const {
  if (file_ && ::fsync(file_.get()) != 0) fail_to_write(path_, errno);
}

}  // namespace fettle
