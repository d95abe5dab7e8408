#pragma once

#include "core/base/files.h"
#include "core/tables/decoding.h"

struct gzFile_s;

namespace fettle {

/// A window that moves over a text file, which it unzips and decodes as it goes.
class TextPieces {
 public:
  /// It holds the first `start_bytes`. Null if the file has no more than those, or is a zip or Parquet file.
  static std::unique_ptr<TextPieces> open(const fs::path& file, const std::string& encoding, size_t start_bytes);
  TextPieces(const fs::path& file, const std::string& encoding);

  /// Reads on until it holds that many bytes, or the file has ended.
  void hold(size_t bytes);
  std::string_view held() const { return std::string_view(text_).substr(dropped_); }
  void drop(size_t bytes) { dropped_ += std::min(bytes, held().size()); }
  /// Whether all that is left of the file is held.
  bool has_ended() const { return ended_; }
  double share_dropped() const;

  const fs::path& file() const { return file_; }
  /// What decoding has noticed since the last call.
  Findings take_findings() { return std::exchange(findings_, {}); }

 private:
  std::string read_bytes(size_t count);
  void decode(std::string bytes);

  fs::path file_;
  Descriptor descriptor_;
  std::shared_ptr<gzFile_s> input_;  ///< zlib passes a file that is not gzipped through.
  double size_;
  TextDecoder decoder_;
  std::string text_;
  size_t dropped_ = 0;
  uint64_t decoded_ = 0;
  bool ended_ = false;
  Findings findings_;
};

}  // namespace fettle
