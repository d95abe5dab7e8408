#include "core/tables/decoding.h"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include "core/base/files.h"
#include "core/tables/findings.h"

namespace fettle {
namespace {

using namespace std::string_view_literals;

constexpr uint64_t max_file_bytes = INT32_MAX;  // ICU counts in 32 bits.
constexpr size_t sniffed_bytes = 4096;

void refuse_known_formats(std::string_view bytes, const fs::path& file) {
  constexpr std::array<std::pair<std::string_view, const char*>, 8> formats = {
      {{"PK\x03\x04", "ZIP"},
       {"\xD0\xCF\x11\xE0", TR("XLS, or XLSX with a password")},
       {"ARROW1", "Arrow"},
       {"BZh9", "bzip2"},
       {"\xFD\x37zXZ", "xz"},
       {"\x28\xB5\x2F\xFD", "zstd"},
       {"%PDF-", "PDF"},
       {"version https://git-lfs", TR("Git LFS pointer")}}};
  for (const auto& [magic, name] : formats) {
    if (bytes.starts_with(magic)) fail(findings::format_unsupported({{"format", name}}).in(file));
  }
}

/// From a byte order mark, or from where the zero bytes lie. Null for an encoding with one-byte units.
const char* wide_encoding(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE\0\0"sv)) return "UTF-32LE";
  if (bytes.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32BE";
  if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
  if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
  bytes = bytes.substr(0, sniffed_bytes);
  std::array<size_t, 2> zeros{};
  for (size_t i = 0; i < bytes.size(); ++i) zeros[i % 2] += bytes[i] == '\0' ? 1 : 0;
  if (zeros[1] > bytes.size() / 20 && zeros[1] > 8 * zeros[0]) return "UTF-16LE";
  return zeros[0] > bytes.size() / 20 && zeros[0] > 8 * zeros[1] ? "UTF-16BE" : nullptr;
}

/// Where the first byte from `at` on lies that is not UTF-8, or the end.
size_t end_of_utf8(std::string_view bytes, size_t at) {
  const auto* data = reinterpret_cast<const uint8_t*>(bytes.data());
  for (size_t next = at; next < bytes.size(); at = next) {
    UChar32 character = 0;
    U8_NEXT(data, next, bytes.size(), character);
    if (character < 0) break;
  }
  return at;
}

/// Files that were pasted together mix both, so each byte that is not UTF-8 is converted on its own.
std::string mend_with_windows_1252(std::string_view bytes) {
  static const auto characters = [] {
    std::array<std::string, 256> all;
    for (size_t byte = 0x80; byte < all.size(); ++byte) {
      const char stored = static_cast<char>(byte);
      icu::UnicodeString(&stored, 1, "windows-1252").toUTF8String(all[byte]);
    }
    return all;
  }();
  std::string text;
  for (size_t at = 0; at < bytes.size();) {
    const size_t end = end_of_utf8(bytes, at);
    text += bytes.substr(at, end - at);
    if (end < bytes.size()) text += characters[static_cast<uint8_t>(bytes[end])];
    at = end + 1;
  }
  return text;
}

/// For scripts in which most letters are not ASCII, where ICU can tell the encodings apart. Empty for the others.
std::string guess_other_script(std::string_view bytes) {
  constexpr int32_t sure_enough = 25;
  bytes = bytes.substr(0, 16 * sniffed_bytes);
  size_t in_runs = 0;  // Accents come singly.
  for (size_t i = 2; i < bytes.size(); ++i) in_runs += (bytes[i - 2] & bytes[i - 1] & bytes[i] & 0x80) != 0 ? 1 : 0;
  if (12 * in_runs < bytes.size() || 4 * end_of_utf8(bytes, 0) > bytes.size()) return "";
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<int32_t>(bytes.size()), &status);
  const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
  if (match == nullptr || ucsdet_getConfidence(match, &status) < sure_enough) return "";
  const std::string name = ucsdet_getName(match, &status);
  return name.starts_with("UTF") || name.starts_with("IBM") ? "" : name;
}

/// Where the last character starts, if more of it may follow; else the end.
size_t start_of_open_character(std::string_view bytes) {
  for (size_t back = 1; back <= std::min<size_t>(3, bytes.size()); ++back) {
    if (static_cast<uint8_t>(bytes[bytes.size() - back]) >= 0xC0) return bytes.size() - back;
  }
  return bytes.size();
}

}  // namespace

/// To UTF-8. It remembers a character that a piece ends in the middle of.
class TextDecoder::Converter {
 public:
  explicit Converter(const std::string& encoding) {
    UErrorCode status = U_ZERO_ERROR;
    from_.adoptInstead(ucnv_open(encoding.c_str(), &status));
    to_.adoptInstead(ucnv_open("UTF-8", &status));
    if (U_FAILURE(status) != 0) fail(findings::encoding_unknown({{"encoding", encoding}}).about("data.encoding"));
  }

  std::string convert(std::string_view bytes, bool is_last) {
    std::string text;
    std::string piece(1 << 16, '\0');
    const char* source = bytes.data();
    for (UErrorCode status = U_BUFFER_OVERFLOW_ERROR; status == U_BUFFER_OVERFLOW_ERROR;) {
      status = U_ZERO_ERROR;
      char* target = piece.data();
      ucnv_convertEx(to_.getAlias(), from_.getAlias(), &target, piece.data() + piece.size(), &source,
                     bytes.data() + bytes.size(), pivot_.data(), &pivot_read_, &pivot_written_,
                     pivot_.data() + pivot_.size(), /*reset=*/0, static_cast<UBool>(is_last), &status);
      text.append(piece.data(), target);
    }
    return text;
  }

 private:
  icu::LocalUConverterPointer from_;
  icu::LocalUConverterPointer to_;
  std::array<UChar, 2048> pivot_{};
  UChar* pivot_read_ = pivot_.data();
  UChar* pivot_written_ = pivot_.data();
};

void TextDecoder::use(const std::string& name) {
  converter_ = std::make_shared<Converter>(name);
  encoding_ = name;
}

std::string TextDecoder::decode(std::string bytes, bool is_last, Findings& notes) {
  if (is_first_) {
    refuse_known_formats(bytes, file_);
    if (const char* known = given_.empty() ? wide_encoding(bytes) : given_.c_str()) use(known);
  }
  std::string text = converter_ ? converter_->convert(bytes, is_last) : std::move(bytes);
  const std::string_view start = std::string_view(text).substr(0, sniffed_bytes);
  if (is_first_ && static_cast<size_t>(std::count(start.begin(), start.end(), '\0')) > 4 + start.size() / 1000)
    fail(findings::format_unsupported({{"format", "binary"}}).in(file_));
  if (!converter_) text = mend(std::move(text), is_last, notes);
  while (is_first_ && text.starts_with("\uFEFF")) text.erase(0, 3);
  if (is_last && text.ends_with('\x1A')) text.pop_back();  // DOS's end-of-file mark.
  is_first_ = false;
  return text;
}

std::string TextDecoder::mend(std::string text, bool is_last, Findings& notes) {
  text.insert(0, held_back_);
  held_back_ = text.substr(is_last ? text.size() : start_of_open_character(text));
  text.resize(text.size() - held_back_.size());
  if (encoding_ != "UTF-8") return mend_with_windows_1252(text);
  const size_t end = end_of_utf8(text, 0);
  if (end == text.size() && is_last) return text;
  line_ += std::count(text.begin(), text.begin() + static_cast<ptrdiff_t>(end), '\n');
  if (end == text.size()) return text;
  // Another script shows at a file's start or not at all, so no later piece changes what came before it.
  const std::string other = is_first_ ? guess_other_script(text) : "";
  encoding_ = other.empty() ? "windows-1252" : other;
  notes.push_back(findings::encoding_guessed({{"line", line_}, {"encoding", encoding_}}).in(file_, {line_}));
  if (other.empty()) return mend_with_windows_1252(text);
  use(other);
  return converter_->convert(text + held_back_, is_last);
}

std::string read_text(const fs::path& file, const std::string& encoding, Findings& notes) {
  return decode_text(read_file(file, max_file_bytes), file, encoding, notes).text;
}

Decoded decode_text(std::string bytes, const fs::path& file, const std::string& encoding, Findings& notes) {
  TextDecoder decoder(file, encoding);
  std::string text = decoder.decode(std::move(bytes), true, notes);
  return {std::move(text), decoder.encoding()};
}

}  // namespace fettle
