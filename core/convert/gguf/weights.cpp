#include "core/convert/gguf/weights.h"

#include <algorithm>
#include <cmath>

#include "core/base/mapped_pages.h"
#include "core/base/parallel.h"
#include "core/convert/float_rows.h"
#include "core/convert/gguf/findings.h"
#include "core/models/byte_reader.h"
#include "core/models/file_names.h"

namespace fettle::gguf {
namespace {

constexpr int64_t values_at_a_time = 1 << 22;

int64_t rows_at_a_time(const TensorInfo& tensor) { return std::max<int64_t>(values_at_a_time / tensor.columns(), 1); }

std::vector<float> row_for_file(const PlannedTensor& tensor, const StoredTensor& stored, int64_t row) {
  std::vector<float> values(tensor.info.columns());
  if (tensor.info.shape.size() == 2) {
    read_float_row(stored, tensor.source->stored_transposed, tensor.place_in_source(row), values);
  } else {
    std::vector<float> own(values.size());
    read_float_row(stored, false, 0, own);
    for (int64_t i = 0; i < std::ssize(own); ++i)
      values[i] = (own[tensor.place_in_source(i)] + tensor.offset) * tensor.scale;
  }
  if (!std::ranges::all_of(values, [](float value) { return std::abs(value) <= largest_half; }))
    fail(findings::gguf_weight_out_of_range({{"name", tensor.source->name()}}));
  return values;
}

void write_tensor(const PlannedTensor& tensor, const Weights& weights,
                  const std::function<void(std::string_view)>& append) {
  const TensorInfo& info = tensor.info;
  std::string bytes;
  if (!tensor.source) {
    bytes.resize(info.bytes());
    encode_row(tensor.constants, info.type, bytes.data());
    return append(bytes);
  }
  const StoredTensor& stored = *weights.find(*tensor.source);
  for (int64_t first = 0; first < info.rows(); first += rows_at_a_time(info)) {
    const int64_t rows = std::min(rows_at_a_time(info), info.rows() - first);
    bytes.resize(rows * info.row_bytes());
    in_parallel(rows, [&](size_t i) {
      encode_row(row_for_file(tensor, stored, first + static_cast<int64_t>(i)), info.type,
                 &bytes[i * info.row_bytes()]);
    });
    append(bytes);
    release_pages(stored.bytes);
  }
}

/// A matrix goes back in 16 bits, which changes Q8_0's values far less than Q8_0 has.
bool restores_as_halves(const TensorInfo& tensor) { return tensor.type != TensorType::f32; }

void restore_floats(const PlannedTensor& tensor, std::string_view bytes, SafetensorsWriter& writer) {
  std::vector<float> in_file(element_count(tensor.info.shape));
  decode_row(bytes.data(), tensor.info.type, in_file);
  std::vector<float> values(in_file.size());
  for (int64_t i = 0; i < std::ssize(values); ++i)
    values[tensor.place_in_source(i)] = in_file[i] / tensor.scale - tensor.offset;
  writer.write<float>(tensor.source->name(), values);
}

void restore_matrix(const PlannedTensor& tensor, std::string_view bytes, SafetensorsWriter& writer) {
  const TensorInfo& info = tensor.info;
  const bool transposed = tensor.source->stored_transposed;
  std::vector<uint16_t> halves(element_count(info.shape));
  in_parallel(info.rows(), [&](size_t row) {
    std::vector<float> values(info.columns());
    decode_row(&bytes[row * info.row_bytes()], info.type, values);
    const int64_t place = tensor.place_in_source(static_cast<int64_t>(row));
    for (int64_t i = 0; i < info.columns(); ++i)
      halves[transposed ? i * info.rows() + place : place * info.columns() + i] = half_of_float(values[i]);
  });
  writer.write<uint16_t>(tensor.source->name(), halves);
}

}  // namespace

void write_model_file(const fs::path& file, const Metadata& metadata, const Network& network, const Weights& weights,
                      const OnBytes& on_bytes) {
  std::vector<TensorInfo> listed;
  uint64_t total = 0;
  for (const PlannedTensor& tensor : network.tensors) {
    listed.push_back(tensor.info);
    total += padded_size(tensor.info.bytes());
  }
  const std::string header = metadata.header(listed);
  AtomicFile out(file);
  uint64_t done = 0;
  const auto append = [&](std::string_view bytes) {
    out.append(bytes);
    on_bytes(done += bytes.size(), header.size() + total);
  };
  append(header);
  for (const PlannedTensor& tensor : network.tensors) {
    write_tensor(tensor, weights, append);
    append(std::string(padded_size(done) - done, '\0'));
  }
  out.commit();
}

void restore_model(const fs::path& file, const Network& network, const ModelFolder& original, const fs::path& folder,
                   const std::function<void()>& on_poll) {
  const MappedFile mapped(file);
  std::map<std::string, std::string_view> in_file = tensor_bytes_in(mapped.bytes());
  std::vector<TensorLayout> layout;
  for (const PlannedTensor& tensor : network.tensors) {
    if (in_file[tensor.info.name].size() != tensor.info.bytes()) throw MalformedFile("it lacks " + tensor.info.name);
    if (!tensor.source) continue;
    layout.push_back(
        {tensor.source->name(), restores_as_halves(tensor.info) ? "F16" : "F32", tensor.source->stored_shape()});
  }
  std::ranges::stable_sort(layout, std::greater(), &TensorLayout::dtype);

  make_folder(folder);
  write_json(folder / "config.json", original.config);
  SafetensorsWriter writer(folder / single_weights_file, layout);
  for (const PlannedTensor& tensor : network.tensors) {
    if (!tensor.source) continue;
    const std::string_view bytes = in_file[tensor.info.name];
    restores_as_halves(tensor.info) ? restore_matrix(tensor, bytes, writer) : restore_floats(tensor, bytes, writer);
    release_pages(bytes);
    on_poll();
  }
  writer.commit();
}

}  // namespace fettle::gguf
