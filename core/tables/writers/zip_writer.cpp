#include "core/tables/writers/zip_writer.h"

#include <zlib.h>

namespace fettle {
namespace {

constexpr uint64_t zip_version = 20;

std::string little_endian(uint64_t value, int bytes) {
  std::string text;
  for (int i = 0; i < bytes; ++i) text += static_cast<char>(value >> (8 * i));
  return text;
}

}  // namespace

std::string ZipWriter::Entry::fields() const {
  constexpr uint64_t first_day = (1 << 5) + 1;  // 1980-01-01, so that the same rows give the same file.
  return little_endian(zip_version, 2) + little_endian(0, 2) + little_endian(Z_DEFLATED, 2) + little_endian(0, 2) +
         little_endian(first_day, 2) + little_endian(checksum, 4) + little_endian(packed, 4) + little_endian(size, 4) +
         little_endian(name.size(), 2) + little_endian(0, 2);
}

void ZipWriter::put(std::string_view bytes) {
  if (failure_.empty()) collect(failure_, [&] { file_.write_at(size_, bytes); });
  throw_if_errors(failure_);
  size_ += bytes.size();
}

void ZipWriter::begin(const std::string& name) {
  end_entry();
  entries_.push_back({name, size_});
  put("PK\x03\x04" + entries_.back().fields() + name);
  packer_ = std::shared_ptr<z_stream>(new z_stream{}, [](z_stream* stream) {
    deflateEnd(stream);
    delete stream;
  });
  if (deflateInit2(packer_.get(), Z_BEST_SPEED, Z_DEFLATED, -MAX_WBITS, 8, Z_DEFAULT_STRATEGY) != Z_OK)
    throw std::bad_alloc();
}

void ZipWriter::append(std::string_view bytes) {
  Entry& entry = entries_.back();
  entry.size += bytes.size();
  if (!bytes.empty())
    entry.checksum = crc32_z(entry.checksum, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
  pack(bytes, Z_NO_FLUSH);
}

void ZipWriter::pack(std::string_view bytes, int flush) {
  packer_->next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data()));
  packer_->avail_in = static_cast<uInt>(bytes.size());
  std::string piece(1 << 16, '\0');
  do {
    packer_->next_out = reinterpret_cast<Bytef*>(piece.data());
    packer_->avail_out = static_cast<uInt>(piece.size());
    deflate(packer_.get(), flush);
    const size_t count = piece.size() - packer_->avail_out;
    entries_.back().packed += count;
    put({piece.data(), count});
  } while (packer_->avail_out == 0);
}

void ZipWriter::end_entry() {
  if (!packer_) return;
  pack({}, Z_FINISH);
  packer_.reset();
  file_.write_at(entries_.back().offset + 4, entries_.back().fields());
}

void ZipWriter::commit() {
  end_entry();
  std::string directory;
  for (const Entry& entry : entries_) {
    // No comment, the first disk, and no attributes.
    directory += "PK\x01\x02" + little_endian(zip_version, 2) + entry.fields() + std::string(10, '\0') +
                 little_endian(entry.offset, 4) + entry.name;
  }
  const std::string count = little_endian(entries_.size(), 2);
  put(directory + "PK\x05\x06" + little_endian(0, 4) + count + count + little_endian(directory.size(), 4) +
      little_endian(size_, 4) + little_endian(0, 2));
  file_.commit();
}

}  // namespace fettle
