#include "core/onnx_file/module.h"

#include <google/protobuf/io/zero_copy_stream_impl_lite.h>
#include <onnx/checker.h>
#include <onnx/onnx_pb.h>

#include <exception>
#include <stdexcept>

namespace fettle::onnx_file {
namespace {

constexpr int ir_version = 8;  // The oldest that goes with the opset.

/// Protobuf is not written for exceptions, so one is kept until it has returned.
class Pieces : public google::protobuf::io::CopyingOutputStream {
 public:
  explicit Pieces(const std::function<void(std::string_view)>& put) : put_(put) {}

  bool Write(const void* buffer, int size) override {
    try {
      put_({static_cast<const char*>(buffer), static_cast<size_t>(size)});
    } catch (...) {
      error_ = std::current_exception();
    }
    return !error_;
  }

  void rethrow() const {
    if (error_) std::rethrow_exception(error_);
  }

 private:
  const std::function<void(std::string_view)>& put_;
  std::exception_ptr error_;
};

void fill(onnx::ValueInfoProto& proto, const Port& port) {
  proto.set_name(port.name);
  onnx::TypeProto::Tensor& tensor = *proto.mutable_type()->mutable_tensor_type();
  tensor.set_elem_type(static_cast<int>(port.type));
  for (const auto& size : port.shape) {
    onnx::TensorShapeProto::Dimension& dimension = *tensor.mutable_shape()->add_dim();
    if (const auto* fixed = std::get_if<int64_t>(&size))
      dimension.set_dim_value(*fixed);
    else
      dimension.set_dim_param(std::get<std::string>(size));
  }
}

void fill(onnx::AttributeProto& proto, const Attribute& attribute) {
  proto.set_name(attribute.name);
  if (const auto* whole = std::get_if<int64_t>(&attribute.value)) {
    proto.set_type(onnx::AttributeProto::INT);
    proto.set_i(*whole);
  } else if (const auto* real = std::get_if<float>(&attribute.value)) {
    proto.set_type(onnx::AttributeProto::FLOAT);
    proto.set_f(*real);
  } else {
    proto.set_type(onnx::AttributeProto::INTS);
    for (const int64_t value : std::get<std::vector<int64_t>>(attribute.value)) proto.add_ints(value);
  }
}

void fill(onnx::NodeProto& proto, const Node& node) {
  proto.set_name(node.outputs.at(0));
  proto.set_op_type(node.op);
  for (const std::string& input : node.inputs) proto.add_input(input);
  for (const std::string& output : node.outputs) proto.add_output(output);
  for (const Attribute& attribute : node.attributes) fill(*proto.add_attribute(), attribute);
}

void fill(onnx::TensorProto& proto, Initializer tensor) {
  proto.set_name(tensor.name);
  proto.set_data_type(static_cast<int>(tensor.type));
  for (const int64_t size : tensor.shape) proto.add_dims(size);
  if (!tensor.external) return proto.set_raw_data(std::move(tensor.bytes));
  proto.set_data_location(onnx::TensorProto::EXTERNAL);
  const auto add = [&](const char* key, const std::string& value) {
    onnx::StringStringEntryProto& entry = *proto.add_external_data();
    entry.set_key(key);
    entry.set_value(value);
  };
  add("location", tensor.external->file);
  add("offset", std::to_string(tensor.external->offset));
  add("length", std::to_string(tensor.external->length));
}

void write(Graph graph, const std::function<void(std::string_view)>& put) {
  onnx::ModelProto model;
  model.set_ir_version(ir_version);
  model.set_producer_name("fettle");
  model.set_producer_version(FETTLE_VERSION);
  onnx::OperatorSetIdProto& operators = *model.add_opset_import();
  operators.set_domain("");
  operators.set_version(opset);
  onnx::GraphProto& proto = *model.mutable_graph();
  proto.set_name(graph.name);
  for (const Port& port : graph.inputs) fill(*proto.add_input(), port);
  for (const Port& port : graph.outputs) fill(*proto.add_output(), port);
  for (const Node& node : graph.nodes) fill(*proto.add_node(), node);
  for (Initializer& tensor : graph.initializers) fill(*proto.add_initializer(), std::move(tensor));

  Pieces pieces(put);
  google::protobuf::io::CopyingOutputStreamAdaptor stream(&pieces, 4 << 20);
  const bool written = model.SerializeToZeroCopyStream(&stream) && stream.Flush();
  pieces.rethrow();
  if (!written) throw std::runtime_error("protobuf could not write the ONNX model");
}

std::string objection(const std::string& file) {
  try {
    onnx::checker::check_model(file);
  } catch (const onnx::checker::ValidationError& error) {
    return error.what();
  }
  return {};
}

std::vector<Initializer> read_initializers(std::string_view bytes) {
  onnx::ModelProto model;
  if (!model.ParseFromArray(bytes.data(), static_cast<int>(bytes.size())))
    throw std::runtime_error("protobuf could not read the ONNX model");
  std::vector<Initializer> tensors;
  for (onnx::TensorProto& proto : *model.mutable_graph()->mutable_initializer()) {
    tensors.push_back({proto.name(),
                       static_cast<Type>(proto.data_type()),
                       {proto.dims().begin(), proto.dims().end()},
                       std::move(*proto.mutable_raw_data())});
    if (proto.data_location() != onnx::TensorProto::EXTERNAL) continue;
    ExternalData& place = tensors.back().external.emplace(ExternalData{});
    for (const onnx::StringStringEntryProto& entry : proto.external_data()) {
      if (entry.key() == "location") place.file = entry.value();
      if (entry.key() == "offset") place.offset = std::stoull(entry.value());
      if (entry.key() == "length") place.length = std::stoull(entry.value());
    }
  }
  return tensors;
}

}  // namespace

const Module* fettle_onnx_module() {
  static const Module module{write, objection, read_initializers};
  return &module;
}

}  // namespace fettle::onnx_file
