#pragma once

#include <functional>

#include "core/remote/frames.h"

/// What both sides of a transfer do with their own files.
namespace fettle::remote {

/// How much one frame carries of a file, and how many such frames may be under way.
inline constexpr size_t part_bytes = 512 << 10;
inline constexpr size_t parts_under_way = 8;

/// Fewer bytes at the file's end.
std::string read_part(const Descriptor& file, uint64_t offset, size_t bytes, const fs::path& path);
/// 0 if there is no such file.
uint64_t size_or_zero(const fs::path& path);
/// Changes when the file is written to or replaced.
std::string stamp_of(const Descriptor& file);
std::string stamp_of(const fs::path& path);

/// SHA-256. `between_parts` may throw to cancel.
std::string hash_of(const fs::path& path, const std::function<void()>& between_parts = {});
/// The same, which is kept in the cache for a large file that has not changed.
std::string remembered_hash_of(const fs::path& path, const std::function<void()>& between_parts = {});

/// Texts of any bytes but zero, as the body of a frame.
std::string pack_texts(const std::vector<std::string>& texts);
std::vector<std::string> unpack_texts(std::string_view body);

}  // namespace fettle::remote
