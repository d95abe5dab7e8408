#include "core/remote/frames.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/hosts/build_id.h"

namespace fettle::remote {
namespace {

constexpr size_t length_bytes = 4;

void append_length(std::string& bytes, size_t length) {
  for (size_t i = 0; i < length_bytes; ++i) bytes += static_cast<char>(length >> (8 * i));
}

size_t length_at(std::string_view bytes, size_t at) {
  size_t length = 0;
  for (size_t i = 0; i < length_bytes; ++i) length |= size_t{static_cast<unsigned char>(bytes[at + i])} << (8 * i);
  return length;
}

}  // namespace

std::string own_version() { return FETTLE_VERSION " (" + std::string(build_id()) + ')'; }

std::string encode(const Frame& frame) {
  const std::string head = to_text(frame.head);
  std::string bytes;
  append_length(bytes, head.size());
  append_length(bytes, frame.body.size());
  bytes += head;
  bytes += frame.body;
  return bytes;
}

std::optional<Frame> FrameParser::next() {
  constexpr size_t start = 2 * length_bytes;
  if (unread_.size() < start) return std::nullopt;
  const size_t head = length_at(unread_, 0);
  const size_t body = length_at(unread_, length_bytes);
  if (head > max_head_bytes || body > max_body_bytes) throw ProtocolError(excerpt(unread_));
  if (unread_.size() < start + head + body) return std::nullopt;
  Frame frame{try_parse_json(std::string_view(unread_).substr(start, head)), unread_.substr(start + head, body)};
  if (!frame.head.is_object()) throw ProtocolError(excerpt(unread_.substr(start, head)));
  unread_.erase(0, start + head + body);
  return frame;
}

bool stays_inside(std::string_view path) {
  constexpr size_t longest_path = 2048;
  constexpr size_t longest_name = 255;
  constexpr size_t deepest = 32;
  if (path.empty() || path.size() > longest_path || path.find('\0') != path.npos || path.back() == '/') return false;
  const std::vector<std::string_view> names = split(path, '/');
  return names.size() <= deepest && std::ranges::none_of(names, [](std::string_view name) {
           return name.empty() || name == "." || name == ".." || name.size() > longest_name;
         });
}

std::vector<ListedFile> parse_listing(const Json& files) {
  if (!files.is_array() || files.size() > max_listed_files) throw ProtocolError(excerpt(to_text(files)));
  constexpr uint64_t largest = uint64_t{1} << 44U;  // So that no sum of them overflows.
  constexpr size_t longest_stamp = 64;
  std::vector<ListedFile> listed;
  for (const Json& file : files) {
    const bool well_formed = file.is_array() && file.size() == 3 && file[0].is_string() &&
                             file[1].is_number_unsigned() && file[1].get<uint64_t>() <= largest && file[2].is_string();
    if (well_formed) listed.push_back({file[0], file[1], file[2]});
    if (!well_formed || !stays_inside(listed.back().path) || listed.back().stamp.size() > longest_stamp)
      throw ProtocolError(excerpt(to_text(file), 200));
  }
  return listed;
}

}  // namespace fettle::remote
