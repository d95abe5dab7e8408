#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/engine/tensor.h"

namespace fettle::engine {

class RandomOperands;

/// One use of a kernel, from random inputs and weights to its outputs.
struct KernelCase {
  std::string name;
  std::function<std::vector<Tensor>(RandomOperands&, Kernels)> run;
  bool serves_encoders = false;
};

/// RMSNorm, the gate, rotary heads, projections with adapters, and the head with its cross-entropy.
std::vector<KernelCase> decoder_kernel_cases();

/// How far the outputs and all gradients lie from those of the reference in fp32.
double kernel_error(const KernelCase& kernel, Kernels kernels, at::Device device, at::ScalarType type);

}  // namespace fettle::engine
