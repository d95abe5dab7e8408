#pragma once

#include "core/base/progress.h"
#include "core/hub/settings.h"
#include "core/upload/model_files.h"

namespace fettle {

/// One upload of a model to the Hub: first what would happen, to be shown, and then the sending.
class Upload {
 public:
  /// Only reads, here and on the Hub. Throws if there is no model or the name is impossible. What else stands in the
  /// way is an error among `findings`, so that the files can be shown all the same.
  Upload(const fs::path& model_or_run, const std::string& repository, bool may_be_public,
         const OnProgress& on_progress);

  /// Creates the repository if need be, and commits the files. Throws any error among `findings`.
  void send(const OnProgress& on_progress);

  /// As `fettle upload` prints it.
  Json describe() const;
  const Findings& findings() const { return found_; }

 private:
  /// Runs `work`, and makes findings of an answer of the wrong shape and of a stop.
  void talk_to_hub(const OnProgress& on_progress, const std::function<void()>& work) const;
  void find_owner(const OnProgress& on_progress);
  void look_at_repository(const OnProgress& on_progress);
  void create_repository(const OnProgress& on_progress) const;

  HubSettings settings_ = HubSettings::from_environment();
  Findings found_;
  ModelFiles model_;
  std::string repository_;
  bool may_be_public_;
  bool is_private_;
  std::optional<bool> exists_;
  Json commit_;  ///< The newest of the main branch.
  bool is_sent_ = false;
};

}  // namespace fettle
