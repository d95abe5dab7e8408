#pragma once

#include "core/engine/distributed/process_group.h"
#include "core/engine/selftest/report.h"

namespace fettle::engine {

/// How far attention over a cache, token by token, lies from the textbook formula on the whole sequences.
double cached_attention_error(int64_t head_dim, int64_t window, Kernels kernels, at::Device device,
                              at::ScalarType type);

/// How far the product for few rows lies from LibTorch's, for many shapes. The weights are in bf16 if `narrow`.
double few_rows_error(at::Device device, bool narrow);

/// Both of those, and whole models.
void check_generation(Report& report, ProcessGroup& alone);

}  // namespace fettle::engine
