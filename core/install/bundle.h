#pragma once

#include <vector>

#include "core/base/files.h"

namespace fettle {

/// The newest of glibc's versions 2.N that a program or a library names, as its N.
int glibc_needed_by(std::string_view binary);

/// The headless part of the running Fettle, as an archive that works in any folder of another machine. It takes along
/// the shared libraries that are not glibc's, LibTorch's or Arrow's.
class Bundle {
 public:
  /// Gathers the files. A finding names `host`.
  explicit Bundle(std::string host);

  /// Of the programs themselves.
  int glibc_needed() const;
  /// Leaves out the libraries that need a later glibc than 2.`minor`, for the host's own to stand in.
  void suit_glibc(int minor);
  uint64_t bytes() const;
  /// Writes a `.tar.gz` into `scratch`.
  fs::path pack(const fs::path& scratch) const;

 private:
  struct Entry {
    fs::path from;
    fs::path to;  ///< In the archive.
  };

  void add_folder(const fs::path& folder, std::vector<Entry>& entries) const;
  void add_libraries();
  std::vector<Entry> all_entries() const;

  std::string host_;
  fs::path root_;
  std::vector<Entry> programs_;
  std::vector<Entry> libraries_;
  std::vector<Entry> others_;
};

}  // namespace fettle
