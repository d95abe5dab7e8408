#pragma once

#include "core/engine/kernels/arguments.h"
#include "core/engine/kernels/simd/available.h"

namespace fettle::simd {

// Widths are multiples of `block`.
void run(const engine::AddRmsNorm& kernel, const engine::RowRange& range);
void run(const engine::AddRmsNormBackward& kernel, const engine::RowRange& range);
void run(const engine::Gate& kernel, const engine::RowRange& range);
void run(const engine::GateBackward& kernel, const engine::RowRange& range);
void run(const engine::SplitIntoHeads& kernel, const engine::RowRange& range);
void run(const engine::SplitIntoHeadsBackward& kernel, const engine::RowRange& range);
void run(const engine::CrossEntropy& kernel, const engine::RowRange& range);

}  // namespace fettle::simd
