#include "core/engine/kernels/autograd.h"

#include <torch/csrc/autograd/autograd.h>
#include <torch/csrc/autograd/function.h>

#include <algorithm>

namespace fettle::engine {
namespace {

using torch::autograd::variable_list;

class RecordedBackward : public torch::autograd::Node {
 public:
  RecordedBackward(const std::vector<Tensor>& inputs, JointBackward backward)
      : Node(torch::autograd::collect_next_edges(inputs)), backward_(std::move(backward)) {}

  variable_list apply(variable_list&& grads) override {
    return std::ranges::any_of(grads, &Tensor::defined) ? backward_(grads) : variable_list(num_outputs());
  }
  void release_variables() override { backward_ = nullptr; }

 private:
  JointBackward backward_;
};

}  // namespace

Tensor record(Tensor output, const std::vector<Tensor>& inputs, bool trains, Backward backward) {
  record_jointly({output}, inputs, trains,
                 [backward = std::move(backward)](const std::vector<Tensor>& grads) { return backward(grads[0]); });
  return output;
}

void record_jointly(std::vector<Tensor> outputs, const std::vector<Tensor>& inputs, bool trains,
                    JointBackward backward) {
  const auto needs_grad = [](const Tensor& input) { return input.defined() && input.requires_grad(); };
  if (!at::GradMode::is_enabled() || !(trains || std::ranges::any_of(inputs, needs_grad))) return;
  const auto node = std::make_shared<RecordedBackward>(inputs, std::move(backward));
  for (Tensor& output : outputs) torch::autograd::create_gradient_edge(output, node);
}

void backpropagate(const std::vector<Tensor>& outputs, const std::vector<Tensor>& grads) {
  variable_list roots;
  variable_list root_grads;
  for (size_t i = 0; i < outputs.size(); ++i) {
    if (!grads[i].defined() || !outputs[i].requires_grad()) continue;
    roots.push_back(outputs[i]);
    root_grads.push_back(grads[i]);
  }
  if (!roots.empty()) torch::autograd::backward(roots, root_grads);
}

}  // namespace fettle::engine
