#include "core/convert/staging.h"

#include <fcntl.h>
#include <sys/file.h>

#include "core/base/disk.h"
#include "core/base/text.h"
#include "core/convert/findings.h"

namespace fettle {

std::string Staging::name_for(const fs::path& out) {
  return '.' + excerpt(out.filename().string(), 200) + ".converting";
}

Staging::Staging(fs::path out) : out_(std::move(out)), root_(nearest_existing(out_) / name_for(out_)) {
  std::error_code error;
  fs::create_directory(root_, error);
  if (error) fail_to_write(out_, error.value());
  lock_ = Descriptor(::open(root_.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
  if (!lock_) fail_to_write(root_, errno);
  // Any other error means a file system without locks.
  if (::flock(lock_.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    fail(findings::conversion_running({{"path", out_.string()}}));
  for (const fs::path& folder : {files(), scratch()}) {
    fs::remove_all(folder);
    make_folder(folder);
  }
}

Staging::~Staging() {
  std::error_code ignored;
  fs::remove_all(root_, ignored);
}

void Staging::publish(const std::vector<fs::path>& replaced) const {
  if (!path_exists(out_)) {
    make_folder(out_.parent_path());
    return fs::rename(files(), out_);
  }
  // The folder itself stays, as it may be a mount point or a shell's working folder.
  for (const fs::path& entry : replaced) fs::remove_all(entry);
  const std::vector<fs::path> entries(fs::directory_iterator(files()), {});
  for (const fs::path& entry : entries) fs::rename(entry, out_ / entry.filename());
}

}  // namespace fettle
