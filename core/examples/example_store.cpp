#include "core/examples/example_store.h"

#include <algorithm>

#include "core/base/bytes.h"
#include "core/base/checksum.h"
#include "core/base/findings.h"

namespace fettle {
namespace {

constexpr const char* checksum_name = "checksum";

std::string offsets_name(const std::string& array) { return array + ".offsets"; }

Finding not_examples() { return findings::tensors_damaged({{"detail", TR("it is not a table of examples")}}); }

}  // namespace

ExampleStore ExampleStore::load(const fs::path& file) {
  const StoredTensors stored = read_safetensors(file);
  ExampleStore store;
  for (const auto& [name, values] : stored) {
    const auto bounds = stored.find(offsets_name(name));
    if (bounds == stored.end()) continue;
    const auto offsets = bounds->second.values<int64_t>();
    const bool sound = bounds->second.dtype == "I64" && !offsets.empty() && offsets.front() == 0 &&
                       offsets.back() == element_count(values.shape) && std::is_sorted(offsets.begin(), offsets.end());
    if (!sound || (!store.arrays_.empty() && std::ssize(offsets) - 1 != store.size())) fail(not_examples().in(file));
    store.arrays_[name] = {values.file, values.dtype, offsets, values.bytes};
  }
  const auto saved = stored.find(checksum_name);
  if (saved == stored.end() || saved->second.bytes != store.checksum())
    fail(findings::tensors_damaged({{"detail", TR("it does not match its checksum")}}).in(file));
  return store;
}

ExampleStore ExampleStore::gather(int64_t count, const std::function<Example(int64_t)>& example_at) {
  ExampleStore store;
  if (count == 0) return store;
  for (const auto& [name, like] : example_at(0).store.arrays_) {
    const size_t width = element_size(like.dtype);
    const auto owned = std::make_shared<Ragged<char>>();
    owned->offsets.reserve(count + 1);
    for (int64_t i = 0; i < count; ++i) {
      const auto [from, row] = example_at(i);
      const Array& array = from.find(name, like.dtype);
      const int64_t length = array.offsets[row + 1] - array.offsets[row];
      const std::string_view bytes = array.bytes.substr(array.offsets[row] * width, length * width);
      owned->values.insert(owned->values.end(), bytes.begin(), bytes.end());
      owned->offsets.push_back(owned->offsets.back() + length);
    }
    store.arrays_[name] = {owned, like.dtype, owned->offsets, {owned->values.data(), owned->values.size()}};
  }
  return store;
}

void ExampleStore::save(const fs::path& file) const {
  std::vector<TensorLayout> layout;
  for (const auto& [name, array] : arrays_) {
    layout.push_back({offsets_name(name), "I64", {std::ssize(array.offsets)}});
    layout.push_back({name, array.dtype, {array.offsets.back()}});
  }
  std::stable_sort(layout.begin(), layout.end(), [](const TensorLayout& a, const TensorLayout& b) {
    return element_size(a.dtype) > element_size(b.dtype);
  });
  const std::string sum = checksum();
  layout.push_back({checksum_name, "U8", {std::ssize(sum)}});
  SafetensorsWriter writer(file, layout);
  writer.write<char>(checksum_name, sum);
  for (const auto& [name, array] : arrays_) {
    writer.write(offsets_name(name), array.offsets);
    writer.write<char>(name, array.bytes);
  }
  writer.commit();
}

ExampleStore ExampleStore::select(std::span<const int64_t> rows) const {
  return gather(std::ssize(rows), [&](int64_t i) { return (*this)[rows[i]]; });
}

void ExampleStore::for_each_buffer(const std::function<void(std::string_view)>& visit) const {
  for (const auto& [name, array] : arrays_) {
    visit(name);
    visit(raw_bytes(array.offsets));
    visit(array.bytes);
  }
}

std::string ExampleStore::checksum() const {
  Checksum sum;
  for_each_buffer([&](std::string_view bytes) { sum.add(bytes); });
  return sum.hex();
}

const ExampleStore::Array& ExampleStore::find(std::string_view name, std::string_view dtype) const {
  const auto found = arrays_.find(name);
  if (found == arrays_.end() || found->second.dtype != dtype) fail(not_examples());
  return found->second;
}

}  // namespace fettle
