#pragma once

#include <map>

#include "core/models/activation.h"
#include "core/onnx_file/module.h"

namespace fettle::to_onnx {

/// The name of a tensor in a graph.
using Value = std::string;
using Integers = std::vector<int64_t>;

template <class T>
std::string bytes_of(const std::vector<T>& values) {
  return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)};
}

/// Adds nodes to a graph, in the order in which they are computed. It uses standard operators only.
class Builder {
 public:
  Value op(const char* name, std::vector<Value> inputs, std::vector<onnx_file::Attribute> attributes = {});
  /// Into equal parts along the last axis.
  std::vector<Value> split(const Value& x, size_t parts);

  /// Equal constants are stored once.
  Value constant(onnx_file::Type type, const Integers& shape, const std::string& bytes);
  Value real(double value);
  Value integer(int64_t value);
  Value integers(const Integers& values);

  Value add(const Value& a, const Value& b) { return op("Add", {a, b}); }
  Value sub(const Value& a, const Value& b) { return op("Sub", {a, b}); }
  Value mul(const Value& a, const Value& b) { return op("Mul", {a, b}); }
  Value div(const Value& a, const Value& b) { return op("Div", {a, b}); }
  Value matmul(const Value& a, const Value& b) { return op("MatMul", {a, b}); }
  Value cast(const Value& x, onnx_file::Type type) { return op("Cast", {x}, {{"to", static_cast<int64_t>(type)}}); }
  Value gather(const Value& x, const Value& at, int64_t axis = 0) { return op("Gather", {x, at}, {{"axis", axis}}); }
  Value concat(std::vector<Value> parts, int64_t axis) { return op("Concat", std::move(parts), {{"axis", axis}}); }
  Value transpose(const Value& x, const Integers& order) { return op("Transpose", {x}, {{"perm", order}}); }
  /// A 0 keeps that dimension.
  Value reshape(const Value& x, const Integers& shape) { return op("Reshape", {x, integers(shape)}); }
  Value unsqueeze(const Value& x, const Integers& axes) { return op("Unsqueeze", {x, integers(axes)}); }
  Value slice(const Value& x, int64_t axis, int64_t begin, int64_t end);
  /// The same, with scalars that are computed.
  Value slice(const Value& x, int64_t axis, const Value& begin, const Value& end);
  /// [count]: 0, 1, 2, …
  Value range(const Value& count) { return op("Range", {integer(0), count, integer(1)}); }
  Value activate(const Value& x, Activation activation);

  void output(const Value& x, onnx_file::Port port);

  onnx_file::Graph graph;
  std::string scope;  ///< What the names of the next nodes start with.

 private:
  Value new_name(const char* op);

  std::map<std::tuple<onnx_file::Type, Integers, std::string>, Value> constants_;
  size_t names_ = 0;
};

}  // namespace fettle::to_onnx
