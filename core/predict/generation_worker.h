#pragma once

#include "core/workers/scratch_job.h"

namespace fettle {

/// A worker that keeps a language model loaded, and takes orders at any time.
class GenerationWorker {
 public:
  /// Starts it. `model` is a folder.
  GenerationWorker(const fs::path& model, const std::string& device, const std::string& precision);

  /// Never waits: orders are passed on while `watch` runs.
  void send(const GenerationOrder& order);
  /// Until `on_poll` returns true. Throws if the worker fails.
  void watch(const std::function<void(const GeneratedToken&)>& on_token, const std::function<bool()>& on_poll);

  bool is_loaded() const { return is_loaded_; }
  const Findings& warnings() const { return warnings_; }

 private:
  void pass_on_orders();

  ScratchJob job_;
  Descriptor pipe_;
  std::string unsent_;
  bool is_loaded_ = false;
  Findings warnings_;
};

}  // namespace fettle
