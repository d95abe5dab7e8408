#pragma once

#include "core/convert/gguf/tensor_types.h"

/// The GGUF container, version 3: a header with settings and a list of tensors, then the tensors' bytes.
namespace fettle::gguf {

enum class ValueType : uint32_t { count = 4, integer = 5, real = 6, flag = 7, text = 8, list = 9 };

/// Typed settings, in the order in which they were added. llama.cpp refuses a setting of the wrong type.
class Metadata {
 public:
  void add_text(const std::string& key, std::string_view value);
  void add_count(const std::string& key, int64_t value);
  void add_float(const std::string& key, double value);
  void add_flag(const std::string& key, bool value);
  void add_list(const std::string& key, const std::vector<std::string>& values);
  void add_list(const std::string& key, const std::vector<int32_t>& values);
  void add_list(const std::string& key, const std::vector<float>& values);
  void add_all(const Metadata& more);

  /// All that comes before the bytes of the first tensor.
  std::string header(const std::vector<TensorInfo>& tensors) const;

 private:
  void begin(const std::string& key, ValueType type);
  void begin_list(const std::string& key, ValueType type, size_t size);

  std::string bytes_;
  uint64_t count_ = 0;
};

/// The header and each tensor are filled up with zeros to this size.
inline uint64_t padded_size(uint64_t bytes) { return (bytes + 31) / 32 * 32; }

/// By name, as the header of a file that Fettle has written places them. Throws `MalformedFile`.
std::map<std::string, std::string_view> tensor_bytes_in(std::string_view file);

}  // namespace fettle::gguf
