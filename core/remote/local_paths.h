#pragma once

#include "core/base/finding.h"
#include "core/config/option.h"

/// A host writes its own paths. `paths` has this machine's path by the host's, for all that this machine has sent.
/// A name on the Hub that the host was given stands for itself.
namespace fettle::remote {

bool names_file(const OptionSpec& option);

/// For a path or a name on the Hub that Fettle may open, and so may send. One that was not sent becomes a relative one
/// that leads nowhere.
std::string local_path(const std::string& path, const Json& paths);

/// Whether Fettle opens paths that it finds in a file of this name.
bool holds_paths(const fs::path& file);
/// Such a file's contents, with `local_path` for each. Throws a `ProtocolError` if they cannot be read.
std::string with_local_paths(const fs::path& file, std::string_view contents, const Json& paths);

/// For words that are only shown. A line of JSON stays valid.
std::string line_in_local_terms(std::string_view line, const Json& paths);
/// The same for a command's answer, whose config and whose findings' changes get `local_path`.
Json in_local_terms(Json value, const Json& paths);

}  // namespace fettle::remote
