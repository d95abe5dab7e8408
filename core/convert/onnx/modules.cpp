#include "core/convert/onnx/modules.h"

namespace fettle::to_onnx {
namespace {

constexpr double largest_code = 127;

Value code_of_zero(Builder& b) { return b.constant(onnx_file::Type::uint8, {}, "\x80"); }

}  // namespace

std::vector<const StoredParameter*> Modules::find(Part part, Role role) const {
  std::vector<const StoredParameter*> found;
  for (const StoredParameter& parameter : block_) {
    if (parameter.spec.part == part && parameter.spec.role == role) found.push_back(&parameter);
  }
  return found;
}

Value Modules::look_up(Part table, const Value& ids) {
  const StoredParameter& stored = weight(table);
  Value rows = b_.gather(stored.name(), ids);
  if (!stored.quantized) return rows;
  return b_.mul(b_.cast(rows, onnx_file::Type::float32), b_.unsqueeze(b_.gather(stored.scales_name(), ids), {-1}));
}

Value Modules::norm(const Value& x, Part part) {
  if (!has(part)) return x;
  std::vector<Value> inputs = {x, weight(part).name()};
  for (const StoredParameter* bias : find(part, Role::bias)) inputs.push_back(bias->name());
  return b_.op("LayerNormalization", inputs, {{"axis", int64_t{-1}}, {"epsilon", static_cast<float>(norm_epsilon_)}});
}

std::vector<Value> Modules::project(const Value& x, Part part, size_t projections) {
  if (find(part, Role::weight).size() == 1) return b_.split(project_one(x, part, 0), projections);
  std::vector<Value> outputs;
  for (size_t which = 0; which < projections; ++which) outputs.push_back(project_one(x, part, which));
  return outputs;
}

Value Modules::project_one(const Value& x, Part part, size_t which) {
  return add_bias(multiply(x, *find(part, Role::weight).at(which)), part, which);
}

Value Modules::add_bias(const Value& x, Part part, size_t which) {
  const std::vector<const StoredParameter*> biases = find(part, Role::bias);
  return biases.empty() ? x : b_.add(x, biases.at(which)->name());
}

Value Modules::mixed(const Value& x, int64_t group) {
  if (group == 1) return x;
  std::vector<float> matrix(group * group);
  for (int64_t i = 0; i < group; ++i) matrix[i * group + i] = 1;
  mix_groups(matrix, group);
  const Value mixer = b_.constant(onnx_file::Type::float32, {group, group}, bytes_of(matrix));
  return b_.op("Reshape", {b_.matmul(b_.reshape(x, {-1, group}), mixer), b_.op("Shape", {x})});
}

// Each token has a scale of its own. With one for the whole batch, as `DynamicQuantizeLinear` has, a text's answer
// would depend on its neighbours and on the padding, and one large value would coarsen all tokens.
const Modules::QuantizedRows& Modules::quantized(const Value& x, int64_t mixed_group) {
  if (!quantized_.contains(x)) {
    const Value even = mixed(x, mixed_group);
    const Value largest =
        b_.op("Max", {b_.op("ReduceMax", {b_.op("Abs", {even})}, {{"axes", Integers{-1}}}), b_.real(1e-20)});
    const Value shares = b_.mul(even, b_.op("Reciprocal", {largest}));
    quantized_[x] = {b_.op("QuantizeLinear", {shares, b_.real(1 / largest_code), code_of_zero(b_)}), largest};
  }
  return quantized_.at(x);
}

Value Modules::multiply(const Value& x, const StoredParameter& matrix) {
  // A tied table is stored once, for looking up.
  const Value weights = matrix.transposed ? matrix.name() : b_.transpose(matrix.name(), {1, 0});
  if (!matrix.quantized) return b_.matmul(x, weights);
  const QuantizedRows& rows = quantized(x, matrix.mixed_inputs);
  const Value sums = b_.cast(b_.op("MatMulInteger", {rows.codes, weights, code_of_zero(b_)}), onnx_file::Type::float32);
  return b_.mul(b_.mul(sums, b_.mul(b_.real(1 / largest_code), matrix.scales_name())), rows.largest);
}

}  // namespace fettle::to_onnx
