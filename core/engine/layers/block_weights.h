#pragma once

#include <algorithm>
#include <map>

#include "core/engine/kernels/projection.h"
#include "core/models/parameters.h"

namespace fettle::engine {

/// A part's weights. Modules that the model stores apart, such as query, key and value, are one matrix here.
struct Module {
  Weight weight;
  Weight bias;
  std::vector<Adapter> adapters;

  /// The module that gives only these outputs.
  Module rows(int64_t first, int64_t count) const {
    Module part{weight.rows(first, count), bias.rows(first, count), {}};
    for (const Adapter& adapter : adapters) {
      const int64_t begin = std::max(first, adapter.first_row);
      const int64_t end = std::min(first + count, adapter.first_row + adapter.b.shape[0]);
      if (begin < end)
        part.adapters.push_back({begin - first, adapter.a, adapter.b.rows(begin - adapter.first_row, end - begin)});
    }
    return part;
  }
};

/// The modules of one block.
class BlockWeights {
 public:
  /// Parameters must come in the order of `list_parameters`.
  void add(const ParameterSpec& parameter, const FlatTensors& flat, int64_t offset) {
    Module& module = modules_[parameter.part];
    const Weight weight{&flat, offset, {parameter.shape.begin(), parameter.shape.end()}};
    if (parameter.role == Role::lora_a) {
      module.adapters.push_back({parameter.first_row, weight, {}});
    } else if (parameter.role == Role::lora_b) {
      std::ranges::find(module.adapters, parameter.first_row, &Adapter::first_row)->b = weight;
    } else if (Weight& stacked = parameter.role == Role::weight ? module.weight : module.bias) {
      stacked.shape[0] += parameter.shape[0];
    } else {
      stacked = weight;
    }
  }

  /// Lets a part use weights that another block holds.
  void tie(Part part, const Module& module) { modules_[part] = module; }

  bool has(Part part) const { return modules_.contains(part); }
  const Module& operator[](Part part) const { return modules_.at(part); }

 private:
  std::map<Part, Module> modules_;
};

}  // namespace fettle::engine
