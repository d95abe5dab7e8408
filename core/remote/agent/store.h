#pragma once

#include "core/remote/frames.h"

namespace fettle::remote {

/// Where a host keeps all that has to do with other machines, but for the runs themselves.
fs::path agent_folder();

/// What other machines have sent. Each content is kept once, under its hash. A tree gives contents their names.
class Store {
 public:
  Store() = default;
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;
  ~Store();

  /// True if all of it is here, else how many of its bytes are.
  static Json held(const std::string& hash, uint64_t bytes);
  /// With the last part, the whole is checked against its hash. `name` is for findings.
  static void put(const std::string& hash, uint64_t bytes, uint64_t offset, std::string_view part,
                  const std::string& name);

  static fs::path tree(const std::string& hash);
  /// Adds a file to the tree that is being made.
  void place(const std::string& hash, const std::string& name);
  void publish(const std::string& tree_hash, const std::string& top);

  /// A new folder that lasts as long as this object.
  fs::path scratch();

 private:
  fs::path own_folder();

  fs::path own_;
  int scratches_ = 0;
};

}  // namespace fettle::remote
