#include "core/engine/selftest/decoder_check.h"

#include <ATen/ops/arange.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/linspace.h>
#include <ATen/ops/randn.h>

#include <list>

#include "core/engine/device.h"
#include "core/engine/kernels/autograd.h"
#include "core/engine/kernels/cross_entropy.h"
#include "core/engine/kernels/gate.h"
#include "core/engine/kernels/heads.h"
#include "core/engine/kernels/ops.h"
#include "core/engine/kernels/projection.h"
#include "core/engine/selftest/attention_check.h"

namespace fettle::engine {

/// Draws the same values on every device, and remembers whose gradients are to be compared.
class RandomOperands {
 public:
  RandomOperands(at::Device device, at::ScalarType type) : device(device), type_(type) { seed_generator(at::kCPU, 1); }

  Tensor input(const Tensor& values) {
    return inputs_.emplace_back(values.to(type_).to(device).detach().requires_grad_(true));
  }
  Tensor input(at::IntArrayRef shape) { return input(at::randn(shape)); }

  Tensor constant(const Tensor& values) const { return values.to(type_).to(device); }

  Weight weight(const Tensor& values, bool trainable) {
    // As in a block's buffer, it does not start at an aligned address.
    const Tensor flat = at::cat({values.new_zeros({1}), values.flatten()});
    buffers_.push_back({flat.to(type_).to(device), zeros(flat.sizes(), device), trainable});
    return {&buffers_.back(), 1, {values.sizes().begin(), values.sizes().end()}};
  }
  Weight weight(at::IntArrayRef shape, bool trainable = true) { return weight(at::randn(shape).mul(0.2), trainable); }

  /// The outputs, then the gradients of the inputs and of the weights that train, in fp32 on the host. Each output's
  /// gradient is `gradient_for` it.
  std::vector<Tensor> results(std::vector<Tensor> outputs) const {
    std::vector<Tensor> grads;
    for (const Tensor& output : outputs) grads.push_back(gradient_for(output.sizes()).to(output.dtype()));
    backpropagate(outputs, grads);
    for (const Tensor& input : inputs_) outputs.push_back(input.grad());
    for (const FlatTensors& buffer : buffers_) {
      if (buffer.trainable) outputs.push_back(buffer.grads);
    }
    for (Tensor& result : outputs) result = result.detach().cpu().to(at::kFloat);
    return outputs;
  }

  Tensor gradient_for(at::IntArrayRef shape) const {
    seed_generator(at::kCPU, c10::multiply_integers(shape));
    return at::randn(shape).to(device);
  }

  const at::Device device;

 private:
  at::ScalarType type_;
  std::vector<Tensor> inputs_;
  std::list<FlatTensors> buffers_;
};

namespace {

constexpr int64_t checked_tokens = 67;  // More than one band of rows, and no whole number of patches.
constexpr int64_t checked_width = 144;

KernelCase rms_norm_case(const char* name, bool has_residual, bool adds_one) {
  return {name, [=](RandomOperands& random, Kernels kernels) {
            const Tensor x = random.input({checked_tokens, checked_width});
            const Tensor residual = has_residual ? random.input(x.sizes()) : Tensor();
            const RmsNorm norm{random.weight({checked_width}), 0.1, adds_one};
            if (!has_residual) return std::vector{rms_norm(x, norm, kernels)};
            const auto [sum, normed] = add_and_rms_norm(x, residual, norm, kernels);
            return std::vector{sum.mul(0.5), normed};
          }};
}

KernelCase gate_case(const char* name, Activation activation) {
  return {name, [=](RandomOperands& random, Kernels kernels) {
            return std::vector{gate(random.input({checked_tokens, 2 * checked_width}).mul(2), activation, kernels)};
          }};
}

KernelCase heads_case(const char* name, int64_t pairs, bool has_norm) {
  return {name, [=](RandomOperands& random, Kernels kernels) {
            const Tensor positions = at::arange(checked_tokens).to(random.device);
            HeadSplit split{4, 2, 48, rotary_table(positions, at::randn({pairs}).to(random.device), 1.25)};
            if (has_norm) split.q_norm = {random.weight({split.head_dim}), 0.1, true};
            if (has_norm) split.k_norm = {random.weight({split.head_dim}), 0.1, true};
            const auto [q, k, v] = split_into_heads(random.input({checked_tokens, 8 * split.head_dim}), split, kernels);
            return std::vector{q, k, v.mul(0.5)};
          }};
}

/// The reference adds each adapter's change to the weight, as a merged model has it.
Tensor merged_projection(const Tensor& x, const Projection& projection) {
  const Tensor merged = use(projection.weight);
  for (const auto& [first_row, a, b] : projection.adapters)
    merged.narrow(0, first_row, b.shape[0]).add_(use(b).mm(use(a)), projection.lora_scale);
  return x.mm(merged.t()).add(use(projection.bias));
}

/// Two adapters with outputs between and after them that have none, or else with all outputs between the two.
KernelCase adapters_case(const char* name, int64_t rank, int64_t outputs = checked_width, bool cover_all = false) {
  const auto run = [=](RandomOperands& random, Kernels kernels) {
    constexpr int64_t inputs = 592;
    const Weight a = random.weight({2 * rank, inputs});
    const Projection projection{random.weight({outputs, inputs}, false),
                                random.weight({outputs}, false),
                                {{0, a.rows(0, rank), random.weight({cover_all ? 90 : 70, rank})},
                                 {90, a.rows(rank, rank), random.weight({cover_all ? outputs - 90 : 40, rank})}},
                                0.7};
    const Tensor x = random.input({checked_tokens, inputs});
    if (kernels == Kernels::reference) return std::vector{merged_projection(x, projection)};
    return std::vector{linear(x, projection, kernels, [kept = x.detach()] { return kept; })};
  };
  return {name, run, /*serves_encoders=*/true};
}

/// Large enough for Winograd's kernel, and of no round size. Rows and columns differ in size by up to 2¹⁰, and each is
/// scaled back, so that a small one's error shows. Some are zero, and one input is far larger than the rest.
KernelCase uneven_case(const char* name) {
  const auto run = [](RandomOperands& random, Kernels kernels) {
    constexpr int64_t inputs = 341;
    constexpr int64_t outputs = 208;
    constexpr double widest = 5;  // Within the range of fp16.
    const Tensor row_sizes = at::linspace(-widest, widest, checked_tokens).exp2().unsqueeze(1);
    const Tensor column_sizes = at::linspace(widest, -widest, outputs).exp2();
    const Tensor values = at::randn({checked_tokens, inputs}).mul(row_sizes);
    const Tensor matrix = at::randn({outputs, inputs}).mul(0.2).mul(column_sizes.unsqueeze(1));
    values.select(1, 4).mul_(10);
    values.select(0, 9).zero_();
    matrix.select(0, 9).zero_();
    const Tensor x = random.constant(values);
    const Weight weight = random.weight(matrix, false);
    // That kernel serves only layers with adapters. This one adds nothing.
    const Adapter idle{0, random.weight({8, inputs}, false), random.weight(matrix.new_zeros({outputs, 8}), false)};
    const Tensor y =
        kernels == Kernels::reference ? x.mm(weight.value().t()) : linear(x, {weight, {}, {idle}}, kernels);
    return std::vector{y.div(row_sizes.mul(column_sizes).to(random.device))};
  };
  return {name, run};
}

KernelCase cross_entropy_case(const char* name, bool trains, bool knows_gradient) {
  return {name, [=](RandomOperands& random, Kernels kernels) {
            constexpr int64_t vocabulary = 4501;
            const Tensor table = at::randn({vocabulary, 48}).mul(0.2);
            const Tensor targets = at::arange(checked_tokens).mul(3000).remainder(vocabulary);
            // The first rows have equal logits, of which only target 0 is the first. Some others are surely right.
            const Tensor hidden = at::randn({checked_tokens, 48});
            hidden.narrow(0, 0, 2).zero_();
            hidden.narrow(0, 40, 20).copy_(table.index_select(0, targets.narrow(0, 40, 20)).mul(3));
            const Tensor x = random.input(hidden);
            const Weight head = random.weight(table, trains);
            const Tensor gradient = knows_gradient ? random.gradient_for({checked_tokens}) : Tensor();
            const auto [losses, correct] =
                head_cross_entropy(x, head, targets.to(random.device), kernels, gradient, /*chunk_bytes=*/500000);
            return std::vector{losses, correct};
          }};
}

}  // namespace

std::vector<KernelCase> decoder_kernel_cases() {
  return {rms_norm_case("RMSNorm with a residual", true, false),
          rms_norm_case("RMSNorm that adds one", false, true),
          gate_case("SiLU gate", Activation::silu),
          gate_case("GELU gate", Activation::gelu_tanh),
          heads_case("normed rotary heads", 24, true),
          heads_case("partly rotary heads", 19, false),
          adapters_case("adapters", 5),
          adapters_case("adapters of a high rank", 136),
          adapters_case("adapters on all outputs of a wide layer", 5, 208, true),
          uneven_case("frozen matrix with uneven rows"),
          cross_entropy_case("cross-entropy of a frozen head", false, false),
          cross_entropy_case("cross-entropy of a trained head", true, false),
          cross_entropy_case("cross-entropy with a known gradient", true, true)};
}

double kernel_error(const KernelCase& kernel, Kernels kernels, at::Device device, at::ScalarType type) {
  const auto solve = [&](Kernels with, at::Device on, at::ScalarType as) {
    RandomOperands random(on, as);
    return random.results(kernel.run(random, with));
  };
  return relative_error(solve(kernels, device, type), solve(Kernels::reference, at::kCPU, at::kFloat));
}

}  // namespace fettle::engine
