#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

/// The ONNX library and protobuf are slow to load, so they lie behind a module that only a conversion opens.
namespace fettle::onnx_file {

/// The first with `LayerNormalization`. ONNX Runtime reads it from release 1.13 on.
inline constexpr int opset = 17;

/// With the numbers of `TensorProto.DataType`.
enum class Type { float32 = 1, uint8 = 2, int8 = 3, int64 = 7 };

struct Attribute {
  std::string name;
  std::variant<int64_t, float, std::vector<int64_t>> value;
};

struct Node {
  std::string op;
  std::vector<std::string> inputs;
  std::vector<std::string> outputs;
  std::vector<Attribute> attributes;
};

/// Bytes of a file beside the model.
struct ExternalData {
  std::string file;
  uint64_t offset = 0;
  uint64_t length = 0;
};

struct Initializer {
  std::string name;
  Type type;
  std::vector<int64_t> shape;
  std::string bytes;  ///< Empty if they are external.
  std::optional<ExternalData> external = {};
};

/// An input or an output. A dimension that is free has a name.
struct Port {
  std::string name;
  Type type;
  std::vector<std::variant<int64_t, std::string>> shape;
};

struct Graph {
  std::string name;
  std::vector<Port> inputs;
  std::vector<Port> outputs;
  std::vector<Node> nodes;
  std::vector<Initializer> initializers;
};

struct Module {
  /// Gives `put` the bytes of a model file, piece by piece.
  void (*write)(Graph graph, const std::function<void(std::string_view)>& put);
  /// What ONNX's checker objects to in a file; empty if nothing.
  std::string (*objection)(const std::string& file);
  /// Of a file that has passed the checker.
  std::vector<Initializer> (*read_initializers)(std::string_view bytes);
};

extern "C" const Module* fettle_onnx_module();

}  // namespace fettle::onnx_file
