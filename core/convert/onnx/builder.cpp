#include "core/convert/onnx/builder.h"

#include <cmath>
#include <numbers>

namespace fettle::to_onnx {

using onnx_file::Type;

Value Builder::new_name(const char* op) { return scope + '/' + op + '_' + std::to_string(names_++); }

Value Builder::op(const char* name, std::vector<Value> inputs, std::vector<onnx_file::Attribute> attributes) {
  graph.nodes.push_back({name, std::move(inputs), {new_name(name)}, std::move(attributes)});
  return graph.nodes.back().outputs[0];
}

std::vector<Value> Builder::split(const Value& x, size_t parts) {
  if (parts == 1) return {x};
  op("Split", {x}, {{"axis", int64_t{-1}}});
  std::vector<Value>& outputs = graph.nodes.back().outputs;
  while (outputs.size() < parts) outputs.push_back(new_name("Split"));
  return outputs;
}

Value Builder::constant(Type type, const Integers& shape, const std::string& bytes) {
  const auto [entry, is_new] =
      constants_.try_emplace({type, shape, bytes}, "constant_" + std::to_string(constants_.size()));
  if (is_new) graph.initializers.push_back({entry->second, type, shape, bytes});
  return entry->second;
}

Value Builder::real(double value) {
  return constant(Type::float32, {}, bytes_of(std::vector{static_cast<float>(value)}));
}

Value Builder::integer(int64_t value) { return constant(Type::int64, {}, bytes_of(Integers{value})); }

Value Builder::integers(const Integers& values) {
  return constant(Type::int64, {std::ssize(values)}, bytes_of(values));
}

Value Builder::slice(const Value& x, int64_t axis, int64_t begin, int64_t end) {
  return op("Slice", {x, integers({begin}), integers({end}), integers({axis})});
}

Value Builder::slice(const Value& x, int64_t axis, const Value& begin, const Value& end) {
  return op("Slice", {x, unsqueeze(begin, {0}), unsqueeze(end, {0}), integers({axis})});
}

// Both kinds of GELU are spelt as PyTorch exports them, which is the pattern that runtimes fuse.
Value Builder::activate(const Value& x, Activation activation) {
  const auto gate_by = [&](const Value& signed_share) { return mul(mul(x, add(signed_share, real(1))), real(0.5)); };
  switch (activation) {
    case Activation::gelu: return gate_by(op("Erf", {div(x, real(std::numbers::sqrt2))}));
    case Activation::gelu_tanh: {
      const Value cubic = add(x, mul(op("Pow", {x, real(3)}), real(0.044715)));
      return gate_by(op("Tanh", {mul(cubic, real(std::sqrt(2 / std::numbers::pi)))}));
    }
    case Activation::relu: return op("Relu", {x});
    case Activation::silu: return mul(x, op("Sigmoid", {x}));
    case Activation::tanh: break;
  }
  return op("Tanh", {x});
}

void Builder::output(const Value& x, onnx_file::Port port) {
  graph.nodes.push_back({"Identity", {x}, {port.name}, {}});
  graph.outputs.push_back(std::move(port));
}

}  // namespace fettle::to_onnx
