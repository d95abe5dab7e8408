#include "core/tables/streams/text_pieces.h"

#include <fcntl.h>
#include <zlib.h>

#include "core/tables/findings.h"
#include "core/tables/formats.h"

namespace fettle {

TextPieces::TextPieces(const fs::path& file, const std::string& encoding)
    : file_(file),
      descriptor_(open_to_read(file)),
      input_(gzdopen(::fcntl(descriptor_.get(), F_DUPFD_CLOEXEC, 0), "rb"), gzclose),
      size_(static_cast<double>(fs::file_size(file))),
      decoder_(file, encoding) {}

std::unique_ptr<TextPieces> TextPieces::open(const fs::path& file, const std::string& encoding, size_t start_bytes) {
  auto text = std::make_unique<TextPieces>(file, encoding);
  std::string start = text->read_bytes(std::max(start_bytes, TextDecoder::judged_bytes));
  if (text->ended_ || is_zip(start) || is_parquet(start)) return nullptr;
  text->decode(std::move(start));
  return text;
}

std::string TextPieces::read_bytes(size_t count) {
  std::string bytes(count, '\0');
  const int got = gzread(input_.get(), bytes.data(), static_cast<unsigned>(count));
  int status = Z_OK;
  const std::string_view said = gzerror(input_.get(), &status);
  if (got < 0 || status != Z_OK) {
    // zlib's message starts with the descriptor's number.
    const std::string cause(said.substr(std::min(said.find(": ") + 2, said.size())));
    if (got >= 0 || status != Z_ERRNO) {
      fail(
          findings::table_damaged({{"format", "gzip"}, {"detail", status == Z_BUF_ERROR ? TR("it ends early") : cause}})
              .in(file_));
    }
    fail(findings::file_unreadable({{"path", file_.string()}, {"reason", cause}}).in(file_));
  }
  bytes.resize(got);
  ended_ = bytes.size() < count;
  return bytes;
}

void TextPieces::decode(std::string bytes) {
  const std::string more = decoder_.decode(std::move(bytes), ended_, findings_);
  decoded_ += more.size();
  text_.erase(0, std::exchange(dropped_, 0));
  text_ += more;
}

void TextPieces::hold(size_t bytes) {
  if (bytes > max_table_bytes) fail(findings::table_too_large().in(file_));
  while (!ended_ && held().size() < bytes) decode(read_bytes(std::max<size_t>(bytes - held().size(), 4)));
}

double TextPieces::share_dropped() const {
  const double of_decoded =
      1 - static_cast<double>(held().size()) / static_cast<double>(std::max<uint64_t>(decoded_, 1));
  return of_decoded * (ended_ ? 1 : static_cast<double>(gzoffset(input_.get())) / size_);
}

}  // namespace fettle
