#include <ATen/ops/randn.h>

#include <iostream>

#include "core/base/environment.h"
#include "core/base/text.h"
#include "core/engine/device.h"
#include "core/engine/kernels/autograd.h"
#include "core/engine/kernels/projection.h"
#include "core/engine/selftest/trial.h"
#include "core/engine/worker.h"

namespace fettle::engine {
namespace {

/// GFLOP/s of a linear layer's three products, at the best of several tries.
double product_rate(at::Device device, at::ScalarType type, Kernels kernels, std::array<int64_t, 3> shape) {
  const auto [rows, inputs, outputs] = shape;
  const auto random = [&](at::IntArrayRef sizes) { return at::randn(sizes, at::device(device)).to(type); };
  // As in a model, there are more weights than a cache holds.
  const int64_t layers = 1 + (8 << 20) / (inputs * outputs);
  const FlatTensors flat{
      lasting_zeros(layers * inputs * outputs, device, type).copy_(random({layers * inputs * outputs})),
      lasting_zeros(layers * inputs * outputs, device), true};
  const Tensor x = random({rows, inputs});
  const Tensor dy = random({rows, outputs});
  double best = INFINITY;
  for (int attempt = 0; attempt < 5; ++attempt) {
    const double started = steady_seconds();
    for (int64_t layer = 0; layer < layers; ++layer) {
      const Weight weight{&flat, layer * inputs * outputs, {outputs, inputs}};
      backpropagate({linear(x.detach().requires_grad_(true), {weight}, kernels)}, {dy});
    }
    synchronize(device);
    best = std::min(best, steady_seconds() - started);
  }
  return 6e-9 * static_cast<double>(layers * rows * inputs * outputs) / best;
}

}  // namespace

void time_products(const std::string& device_name, const std::string& precision) {
  const at::Device device = open_device(device_name);
  const at::ScalarType type = use_precision(precision, device);
  std::cout << "rows\tinputs\toutputs\tGFLOP/s\twith stock operators\n";
  for (const std::array<int64_t, 3> shape : {std::array<int64_t, 3>{32, 768, 3072},
                                             {480, 384, 384},
                                             {480, 384, 1536},
                                             {480, 1536, 384},
                                             {480, 768, 3072},
                                             {2400, 384, 1536},
                                             {2048, 2048, 2048}}) {
    for (const int64_t size : shape) std::cout << size << '\t';
    std::cout << format_fixed(product_rate(device, type, Kernels::fast, shape), 0) << '\t'
              << format_fixed(product_rate(device, type, Kernels::plain, shape), 0) << std::endl;
  }
}

void time_step(const std::string& device_name, const std::string& precision) {
  Heartbeat heartbeat;
  ProcessGroup alone(open_device(device_name), heartbeat);
  std::vector<int64_t> lengths(32);
  for (int64_t i = 0; i < std::ssize(lengths); ++i) lengths[i] = 8 + i * i / 24;  // 8 to 48 tokens, mostly short.
  const Trial trial({{"model_type", "bert"}}, lengths);
  Setting setting{.precision = precision, .dropout = 0.1};
  const auto print_time = [&](const char* how) {
    std::vector<double> times;
    int64_t tokens = 0;
    trial.run(setting, alone, alone.device().is_cuda() ? 50 : 6, [&](const StepResult& result) {
      times.push_back(steady_seconds());
      tokens = result.tokens;
    });
    std::adjacent_difference(times.begin(), times.end(), times.begin());
    std::sort(times.begin() + 1, times.end());
    const double median = times[times.size() / 2];
    std::cout << "BERT-base, " << precision << how << ", " << lengths.size() << " texts of " << tokens
              << " tokens in all: " << format_fixed(1000 * median, 1) << " ms per step, "
              << format_fixed(static_cast<double>(tokens) / median, 0) << " tokens per second\n";
  };
  print_time("");
  setting.graphs = capture_on;
  if (alone.device().is_cuda()) print_time(" with CUDA graphs");
}

}  // namespace fettle::engine
