#include "core/convert/gguf/container.h"

#include "core/models/byte_reader.h"

namespace fettle::gguf {
namespace {

constexpr std::string_view magic = "GGUF";
constexpr uint32_t container_version = 3;

template <class T>
void put(std::string& bytes, T value) {
  bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

void put_text(std::string& bytes, std::string_view text) {
  put<uint64_t>(bytes, text.size());
  bytes += text;
}

std::string_view take_text(ByteReader& reader) { return reader.take(reader.read<uint64_t>()); }

void skip_value(ByteReader& reader, ValueType type) {
  if (type == ValueType::text) {
    take_text(reader);
  } else if (type == ValueType::list) {
    const auto of_items = reader.read<ValueType>();
    for (auto left = reader.read<uint64_t>(); left > 0; --left) skip_value(reader, of_items);
  } else {
    reader.take(type == ValueType::flag ? 1 : 4);
  }
}

}  // namespace

void Metadata::begin(const std::string& key, ValueType type) {
  ++count_;
  put_text(bytes_, key);
  put(bytes_, type);
}

void Metadata::begin_list(const std::string& key, ValueType type, size_t size) {
  begin(key, ValueType::list);
  put(bytes_, type);
  put<uint64_t>(bytes_, size);
}

void Metadata::add_text(const std::string& key, std::string_view value) {
  begin(key, ValueType::text);
  put_text(bytes_, value);
}

void Metadata::add_count(const std::string& key, int64_t value) {
  begin(key, ValueType::count);
  put(bytes_, static_cast<uint32_t>(value));
}

void Metadata::add_float(const std::string& key, double value) {
  begin(key, ValueType::real);
  put(bytes_, static_cast<float>(value));
}

void Metadata::add_flag(const std::string& key, bool value) {
  begin(key, ValueType::flag);
  put(bytes_, value);
}

void Metadata::add_list(const std::string& key, const std::vector<std::string>& values) {
  begin_list(key, ValueType::text, values.size());
  for (const std::string& value : values) put_text(bytes_, value);
}

void Metadata::add_list(const std::string& key, const std::vector<int32_t>& values) {
  begin_list(key, ValueType::integer, values.size());
  for (const int32_t value : values) put(bytes_, value);
}

void Metadata::add_list(const std::string& key, const std::vector<float>& values) {
  begin_list(key, ValueType::real, values.size());
  for (const float value : values) put(bytes_, value);
}

void Metadata::add_all(const Metadata& more) {
  bytes_ += more.bytes_;
  count_ += more.count_;
}

std::string Metadata::header(const std::vector<TensorInfo>& tensors) const {
  std::string bytes(magic);
  put(bytes, container_version);
  put<uint64_t>(bytes, tensors.size());
  put(bytes, count_);
  bytes += bytes_;
  uint64_t offset = 0;
  for (const TensorInfo& tensor : tensors) {
    put_text(bytes, tensor.name);
    put(bytes, static_cast<uint32_t>(tensor.shape.size()));
    for (auto size = tensor.shape.rbegin(); size != tensor.shape.rend(); ++size) put(bytes, *size);
    put(bytes, tensor.type);
    put(bytes, offset);
    offset += padded_size(tensor.bytes());
  }
  bytes.resize(padded_size(bytes.size()));
  return bytes;
}

std::map<std::string, std::string_view> tensor_bytes_in(std::string_view file) {
  ByteReader reader(file);
  if (reader.take(magic.size()) != magic || reader.read<uint32_t>() != container_version)
    throw MalformedFile("it is not GGUF of version 3");
  const auto tensor_count = reader.read<uint64_t>();
  for (auto settings = reader.read<uint64_t>(); settings > 0; --settings) {
    take_text(reader);
    skip_value(reader, reader.read<ValueType>());
  }
  std::vector<std::pair<TensorInfo, uint64_t>> listed;
  while (listed.size() < tensor_count) {
    TensorInfo tensor;
    tensor.name = take_text(reader);
    for (auto left = reader.read<uint32_t>(); left > 0; --left)
      tensor.shape.insert(tensor.shape.begin(), reader.read<int64_t>());
    tensor.type = reader.read<TensorType>();
    listed.emplace_back(std::move(tensor), reader.read<uint64_t>());
  }
  const uint64_t start = padded_size(reader.take(0).data() - file.data());
  std::map<std::string, std::string_view> tensors;
  for (const auto& [tensor, offset] : listed) {
    ByteReader data(file);
    data.take(start + offset);
    tensors[tensor.name] = data.take(tensor.bytes());
  }
  return tensors;
}

}  // namespace fettle::gguf
