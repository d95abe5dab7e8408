#pragma once

#include <functional>

#include "core/engine/tensor.h"

namespace fettle::engine {

/// From the gradient of an output to those of the inputs, in their order.
using Backward = std::function<std::vector<Tensor>(const Tensor& grad)>;

/// Ties an output that was computed outside autograd to its inputs. `trains` says that `backward` also adds to the
/// gradients of parameters, so it must run even if no input needs one. `backward` must not hold on to `output`.
Tensor record(Tensor output, const std::vector<Tensor>& inputs, bool trains, Backward backward);

/// The same for several outputs. The gradient of one that nothing used is undefined.
using JointBackward = std::function<std::vector<Tensor>(const std::vector<Tensor>& grads)>;
void record_jointly(std::vector<Tensor> outputs, const std::vector<Tensor>& inputs, bool trains,
                    JointBackward backward);

/// Runs backward from those outputs that have both a graph and a gradient.
void backpropagate(const std::vector<Tensor>& outputs, const std::vector<Tensor>& grads);

}  // namespace fettle::engine
