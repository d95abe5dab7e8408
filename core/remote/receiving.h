#pragma once

#include "core/remote/link.h"

/// Files from a host. They become plain files in plain folders, so no path that `stays_inside` can lead elsewhere.
namespace fettle::remote {

/// All files below a folder there.
std::vector<ListedFile> list_folder(Link& link, const std::string& folder);

/// Brings `partial` up to the listed size, from where it ends. False if the file there has changed since it was listed.
bool receive_file(Link& link, const std::string& folder, const ListedFile& file, const fs::path& partial,
                  Progress& progress);
/// The same, and throws unless its hash is the one that the host has.
void receive_checked(Link& link, const std::string& folder, const ListedFile& file, const fs::path& partial,
                     Progress& progress);
/// For a file that only grows there, so that its readers here can follow it.
void receive_growth(Link& link, const std::string& folder, const ListedFile& file, const fs::path& target);

/// Puts this machine's paths into a file that came under `name`, if it is of a kind that holds any.
void localise_file(const fs::path& file, const fs::path& name, const Json& paths);

/// A place for a command's output on the host. It lasts as long as the conversation.
class HostOutput {
 public:
  HostOutput(Link& link, const fs::path& target);

  std::string path_there() const { return folder_ + '/' + name_; }
  /// Brings the file or the folder here, if the command has made it. Files of the same names are replaced.
  void fetch(const Json& paths, const std::function<void()>& before_replacing);

 private:
  Link& link_;
  fs::path target_;
  std::string name_;
  std::string folder_;
};

}  // namespace fettle::remote
