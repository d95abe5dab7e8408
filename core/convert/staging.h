#pragma once

#include <vector>

#include "core/base/files.h"

namespace fettle {

/// A hidden folder on the disk of `out`, where files wait until they are whole and checked. It goes with this object,
/// and one that a killed process has left is taken over.
class Staging {
 public:
  /// Throws if another process is writing to `out`.
  explicit Staging(fs::path out);
  Staging(const Staging&) = delete;
  Staging& operator=(const Staging&) = delete;
  ~Staging();

  /// Its name, which is inside `out` if that exists.
  static std::string name_for(const fs::path& out);

  fs::path files() const { return root_ / "files"; }
  fs::path scratch() const { return root_ / "scratch"; }

  /// Moves the files to `out`, after removing the entries of it that are `replaced`.
  void publish(const std::vector<fs::path>& replaced) const;

 private:
  fs::path out_;
  fs::path root_;
  Descriptor lock_;
};

}  // namespace fettle
