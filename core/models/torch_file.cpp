#include "core/models/torch_file.h"

#include <deque>
#include <set>

#include "core/base/findings.h"
#include "core/models/pickle.h"

namespace fettle {
namespace {

using Storages = std::map<std::string_view, std::string_view>;  // key → bytes
using Descriptions = std::map<std::string, const Pickled*>;

ByteReader reader_at(std::string_view bytes, uint64_t offset) {
  ByteReader reader(bytes);
  reader.take(offset);
  return reader;
}

/// Replaces the 32-bit fields that overflowed with the values in a zip64 extra field.
void widen(ByteReader extra, std::initializer_list<uint64_t*> fields) {
  while (!extra.at_end()) {
    const auto id = extra.read<uint16_t>();
    ByteReader values(extra.take(extra.read<uint16_t>()));
    for (uint64_t* field : fields) {
      if (id == 1 && *field == UINT32_MAX) *field = values.read<uint64_t>();
    }
  }
}

/// The entries of a zip by their last path component. PyTorch stores them uncompressed, so they can be used in
/// place, which zip libraries do not offer.
Storages zip_entries(std::string_view zip) {
  const size_t end = zip.rfind("PK\x05\x06");
  if (end == std::string_view::npos) throw MalformedFile(TR("it ends too early"));
  uint64_t directory = reader_at(zip, end + 16).read<uint32_t>();
  if (directory == UINT32_MAX)
    directory = reader_at(zip, reader_at(zip, end - 12).read<uint64_t>() + 48).read<uint64_t>();

  Storages entries;
  for (ByteReader reader = reader_at(zip, directory); reader.take(4) == "PK\x01\x02";) {
    const std::string_view header = reader.take(42);
    if (reader_at(header, 6).read<uint16_t>() != 0)
      throw MalformedFile(TR("it is compressed, which PyTorch never does"));
    uint64_t packed = reader_at(header, 16).read<uint32_t>();
    uint64_t size = reader_at(header, 20).read<uint32_t>();
    uint64_t offset = reader_at(header, 38).read<uint32_t>();
    ByteReader lengths = reader_at(header, 24);
    const std::string_view name = reader.take(lengths.read<uint16_t>());
    widen(ByteReader(reader.take(lengths.read<uint16_t>())), {&size, &packed, &offset});
    reader.take(lengths.read<uint16_t>());

    ByteReader local = reader_at(zip, offset);
    local.take(26);
    const size_t name_size = local.read<uint16_t>();
    local.take(name_size + local.read<uint16_t>());
    entries[name.substr(name.rfind('/') + 1)] = local.take(size);
  }
  return entries;
}

bool is_tensor(const Pickled& value) { return value.kind == Pickled::Kind::call && value.text == "_rebuild_tensor_v2"; }

/// The calls that rebuild tensors: (storage, offset, shape, strides, …), by parameter name. A training checkpoint has
/// its state dict inside another dict, whose keys become part of the names.
Descriptions tensor_descriptions(const Pickled& root) {
  constexpr size_t longest_name = 250;
  Descriptions found;
  std::set<const Pickled*> seen = {&root};
  std::deque<std::pair<std::string, const Pickled*>> dicts = {{"", &root}};
  for (; !dicts.empty(); dicts.pop_front()) {
    const auto& [prefix, dict] = dicts.front();
    for (size_t i = 0; i + 1 < dict->pairs.size(); i += 2) {
      const Pickled& key = *dict->pairs[i];
      const Pickled* value = dict->pairs[i + 1];
      // An optimizer's state is keyed by numbers.
      if (key.kind != Pickled::Kind::text || key.text.size() > longest_name) continue;
      const std::string name = prefix + std::string(key.text);
      if (value->text == "_rebuild_parameter") value = &value->at(0);
      if (is_tensor(*value)) found[name] = value;
      if (!value->pairs.empty() && name.size() < longest_name && seen.insert(value).second)
        dicts.emplace_back(name + '.', value);
    }
  }
  return found;
}

// A storage is the persistent id ("storage", type, key, device, size).
std::string_view storage_key(const Pickled& tensor) { return tensor.at(0).at(2).text; }

std::string storage_type(const Pickled& tensor) {
  static const std::map<std::string_view, const char*> types = {
      {"FloatStorage", "F32"}, {"HalfStorage", "F16"}, {"BFloat16Storage", "BF16"}, {"DoubleStorage", "F64"},
      {"LongStorage", "I64"},  {"IntStorage", "I32"},  {"ShortStorage", "I16"},     {"CharStorage", "I8"},
      {"ByteStorage", "U8"},   {"BoolStorage", "BOOL"}};
  const auto found = types.find(tensor.at(0).at(1).text);
  if (found == types.end()) throw MalformedFile("it holds a tensor of an unknown type");
  return found->second;
}

Shape integers(const Pickled& tuple) {
  constexpr size_t max_dimensions = 8;
  if (tuple.items.size() > max_dimensions) throw MalformedFile("a tensor has more than 8 dimensions");
  Shape values;
  for (const Pickled* item : tuple.items) values.push_back(item->integer);
  return values;
}

StoredTensors locate(const Descriptions& descriptions, const Storages& storages,
                     const std::shared_ptr<const MappedFile>& file) {
  StoredTensors tensors;
  for (const auto& [name, description] : descriptions) {
    StoredTensor tensor{
        file, {}, storage_type(*description), integers(description->at(2)), integers(description->at(3))};
    const auto storage = storages.find(storage_key(*description));
    if (storage == storages.end() || tensor.shape.size() != tensor.strides.size())
      throw MalformedFile("a tensor has no data");
    int64_t extent = 1;
    for (size_t i = 0; i < tensor.shape.size(); ++i) extent += element_count({tensor.shape[i] - 1, tensor.strides[i]});
    if (element_count(tensor.shape) == 0) extent = 0;
    const size_t width = element_size(tensor.dtype);
    tensor.bytes = reader_at(storage->second, element_count({description->at(1).integer}) * width).take(extent * width);
    tensors.emplace(name, std::move(tensor));
  }
  return tensors;
}

StoredTensors read_zip(const std::shared_ptr<const MappedFile>& file) {
  Storages entries = zip_entries(file->bytes());
  ByteReader reader(entries["data.pkl"]);
  const Pickle state(reader);
  return locate(tensor_descriptions(state.root()), entries, file);
}

/// Five pickles (a magic number, a version, the system, the state, the storages' keys), then the storages.
StoredTensors read_legacy(const std::shared_ptr<const MappedFile>& file) {
  ByteReader reader(file->bytes());
  for (int skipped = 0; skipped < 3; ++skipped) const Pickle preamble(reader);
  const Pickle state(reader);
  const Pickle keys(reader);
  std::map<std::string_view, size_t> widths;
  for (const Pickled& value : state.values()) {
    if (is_tensor(value)) widths[storage_key(value)] = element_size(storage_type(value));
  }
  Storages storages;
  for (const Pickled* key : keys.root().items) {
    if (!widths.contains(key->text)) throw MalformedFile("it holds a tensor of an unknown type");
    storages[key->text] = reader.take(element_count({reader.read<int64_t>()}) * widths[key->text]);
  }
  return locate(tensor_descriptions(state.root()), storages, file);
}

}  // namespace

StoredTensors read_torch_file(const fs::path& path) {
  const auto file = std::make_shared<const MappedFile>(path);
  try {
    return file->bytes().starts_with("PK") ? read_zip(file) : read_legacy(file);
  } catch (const MalformedFile& error) {
    fail(findings::tensors_damaged({{"detail", error.what()}}).in(path));
  }
}

}  // namespace fettle
