#pragma once

#include <optional>

#include "core/base/files.h"
#include "core/base/json.h"

/// How two Fettles talk through `ssh`. A frame is two lengths of four bytes, a JSON object, and any bytes.
namespace fettle::remote {

inline constexpr int protocol_version = 1;
/// Starts the line with which the agent speaks first. The protocol's version and Fettle's follow.
inline constexpr std::string_view greeting_mark = "\nfettle-agent ";

/// The release and its build.
std::string own_version();

inline constexpr size_t max_head_bytes = 8 << 20;
inline constexpr size_t max_body_bytes = 1 << 20;
inline constexpr size_t max_listed_files = 20000;

/// The other side has broken the protocol. `Link` turns this into a finding.
struct ProtocolError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Frame {
  Json head = Json::object();
  std::string body = {};
};

std::string encode(const Frame& frame);

/// Cuts bytes into frames, however they arrive.
class FrameParser {
 public:
  void feed(std::string_view bytes) { unread_ += bytes; }
  /// Nothing until a whole one is there. Throws a `ProtocolError` as soon as the bytes can be no frame.
  std::optional<Frame> next();

 private:
  std::string unread_;
};

/// Whether `path` names something below a folder, whichever folder that is.
bool stays_inside(std::string_view path);

/// A file in a folder on the other side.
struct ListedFile {
  std::string path;  ///< It `stays_inside`.
  uint64_t bytes = 0;
  std::string stamp;  ///< Changes when the file does.
};

/// Throws a `ProtocolError` unless all of them are well formed.
std::vector<ListedFile> parse_listing(const Json& files);

}  // namespace fettle::remote
