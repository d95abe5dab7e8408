#include "core/convert/onnx/writer.h"

#include "core/convert/float_rows.h"
#include "core/convert/onnx/encoder.h"
#include "core/convert/onnx/library.h"
#include "core/models/file_names.h"
#include "core/tasks/searching.h"

namespace fettle::to_onnx {
namespace {

/// Protobuf's limit is 2 GiB, and the graph needs a little of that.
constexpr uint64_t most_bytes_inside = (uint64_t{2048} - 64) << 20;
/// ONNX Runtime can map a tensor only from the start of a page.
constexpr uint64_t page_bytes = 4096;

std::vector<float> values_of(const StoredTensor& stored, const ParameterSpec& parameter) {
  std::vector<float> values(parameter.size());
  const int64_t columns = parameter.shape.back();
  for (int64_t row = 0; row < parameter.size() / columns; ++row)
    read_float_row(stored, false, row, std::span(values).subspan(row * columns, columns));
  return values;
}

void write_model(const ConversionWork& work, const Head& head, const std::vector<StoredBlock>& blocks) {
  const ModelFolder& model = work.model().folder;
  const onnx_file::Module& onnx = library();
  onnx_file::Graph graph = encoder_graph(model.spec, head, blocks);
  const uint64_t total = bytes_of_storage(blocks);
  std::optional<AtomicFile> outside;
  if (total > most_bytes_inside) outside.emplace(work.folder / data_file);
  uint64_t done = 0;
  const auto add = [&](onnx_file::Initializer tensor) {
    const uint64_t length = tensor.bytes.size();
    if (outside) {
      done = (done + page_bytes - 1) / page_bytes * page_bytes;
      outside->write_at(done, tensor.bytes);
      std::string().swap(tensor.bytes);
      tensor.external = {data_file, done, length};
    }
    graph.initializers.push_back(std::move(tensor));
    done += length;
    work.writing(model_file, std::min(done, total), total);
  };
  for (const StoredBlock& block : blocks) {
    for (const StoredParameter& parameter : block) {
      for (auto& tensor : encode(parameter, values_of(*model.weights.find(parameter.spec), parameter.spec)))
        add(std::move(tensor));
    }
  }
  if (outside) outside->commit();
  AtomicFile file(work.folder / model_file);
  onnx.write(std::move(graph), [&](std::string_view bytes) {
    file.append(bytes);
    work.writing(model_file, total, total);
  });
  file.commit();
}

void write_settings(const ConversionWork& work, const fs::path& folder) {
  const LoadedModel& model = work.model();
  const Truncation& truncation = work.predictor.truncation();
  Json config = model.folder.config;
  config.erase("torch_dtype");
  config["dtype"] = "float32";
  write_json(folder / "config.json", config);

  Json settings = model.tokenizer.settings();
  settings["model_max_length"] = truncation.max_length;
  settings["truncation_side"] = truncation.keep == Keep::tail ? "left" : "right";
  settings["padding_side"] = "right";
  settings["model_input_names"] = input_names(model.folder.spec);
  write_json(folder / "tokenizer_config.json", settings);
  write_file(folder / "tokenizer.json", model.tokenizer.to_json());
  if (const auto* embeds = ability<Embeds>(work.predictor.task()))
    embeds->write_model_files(folder, model.folder.spec, truncation.max_length);
}

/// The initializers of the written files, by name.
class WrittenTensors {
 public:
  explicit WrittenTensors(const fs::path& folder) {
    for (auto& tensor : library().read_initializers(MappedFile(folder / model_file).bytes())) {
      if (tensor.external && !outside_) outside_.emplace(folder / tensor.external->file);
      const std::string name = tensor.name;
      tensors_.emplace(name, std::move(tensor));
    }
  }

  std::string_view bytes(const std::string& name) const {
    const onnx_file::Initializer& tensor = tensors_.at(name);
    if (!tensor.external) return tensor.bytes;
    return outside_->bytes().substr(tensor.external->offset, tensor.external->length);
  }

 private:
  std::map<std::string, onnx_file::Initializer> tensors_;
  std::optional<MappedFile> outside_;
};

}  // namespace

void write_folder(const ConversionWork& work, const Head& head, const std::vector<StoredBlock>& blocks) {
  write_model(work, head, blocks);
  write_settings(work, work.folder);
}

fs::path read_back(const ConversionWork& work, const std::vector<StoredBlock>& blocks) {
  const WrittenTensors written(work.folder);
  std::map<std::string, const StoredParameter*> stored;
  for (const StoredBlock& block : blocks) {
    for (const StoredParameter& parameter : block) stored[parameter.name()] = &parameter;
  }
  // Fettle also loads what the graph has no use for. Those stay 0.
  const ModelFolder& model = work.model().folder;
  std::vector<TensorLayout> layout;
  for (const BlockParameters& block : list_parameters(model.spec, {}, work.predictor.task().head(model))) {
    for (const ParameterSpec& parameter : block) layout.push_back({parameter.name(), "F32", parameter.shape});
  }
  fs::path folder = work.scratch / "model";
  make_folder(folder);
  SafetensorsWriter writer(folder / single_weights_file, layout);
  for (const TensorLayout& tensor : layout) {
    work.checking(0, 0);
    const auto found = stored.find(tensor.name);
    if (found == stored.end()) {
      writer.write<float>(tensor.name, std::vector<float>(element_count(tensor.shape)));
      continue;
    }
    const StoredParameter& parameter = *found->second;
    const std::string_view scales = parameter.quantized ? written.bytes(parameter.scales_name()) : "";
    writer.write<float>(tensor.name, decode(parameter, written.bytes(tensor.name), scales));
  }
  writer.commit();
  write_settings(work, folder);
  return folder;
}

}  // namespace fettle::to_onnx
