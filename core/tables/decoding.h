#pragma once

#include "core/base/finding.h"

namespace fettle {

struct Decoded {
  std::string text;
  std::string encoding;
};

/// Decodes a file piece by piece, to the same text as `decode_text`.
class TextDecoder {
 public:
  /// How long the first piece must be, unless it is the last.
  static constexpr size_t judged_bytes = (64 << 10) + 4;

  TextDecoder(fs::path file, std::string given) : file_(std::move(file)), given_(std::move(given)) {}

  /// The text never ends inside a character.
  std::string decode(std::string bytes, bool is_last, Findings& notes);
  /// As far as is known.
  const std::string& encoding() const { return encoding_; }

 private:
  class Converter;

  void use(const std::string& name);
  std::string mend(std::string text, bool is_last, Findings& notes);

  fs::path file_;
  std::string given_;
  std::string encoding_ = "UTF-8";
  std::shared_ptr<Converter> converter_;  ///< Null for UTF-8, also where it is mixed with windows-1252.
  std::string held_back_;
  int64_t line_ = 1;
  bool is_first_ = true;
};

/// The text of a file as UTF-8, with no byte order mark. An empty `encoding` is detected. Refuses files that are not
/// text, by the name of their format.
Decoded decode_text(std::string bytes, const fs::path& file, const std::string& encoding, Findings& notes);
std::string read_text(const fs::path& file, const std::string& encoding, Findings& notes);

}  // namespace fettle
