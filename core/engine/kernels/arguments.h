#pragma once

#include "core/engine/kernels/dropout.h"

/// What the fused kernels take, on a CPU and on a GPU alike. Matrices are contiguous [rows, width], and a `void*`
/// points to the type of the computation. A bias, a residual or a shift may be null.
namespace fettle::engine {

/// The rows that one call works on, and the sums over them, each [width], that it adds to. Those may be null.
struct RowRange {
  static constexpr int most_sums = 3;

  int64_t begin;
  int64_t end;
  int64_t width;
  float* sums[most_sums];
};

struct AddBias {
  void* x;
  const void* bias;
};

/// Sums: x.
struct SumColumns {
  const void* x;
};

/// y = gelu(x + bias)
struct BiasGelu {
  const void* x;
  const void* bias;
  void* y;
};

/// Sums: the bias's gradient.
struct BiasGeluBackward {
  const void* x;
  const void* bias;
  const void* dy;
  void* dx;
};

struct RowSpread {
  float mean;
  float inverse_deviation;
};

/// sum = dropout(x + bias) + residual, and y = LayerNorm(sum).
struct AddNorm {
  const void* x;
  const void* bias;
  Dropout dropout;
  const void* residual;
  const void* scale;
  const void* shift;
  float epsilon;
  void* sum;  ///< May be x itself, if nothing is added or dropped.
  RowSpread* spreads;
  void* y;
};

/// Sums: the gradients of the bias, the scale and the shift.
struct AddNormBackward {
  const void* sum;
  const RowSpread* spreads;
  const void* scale;
  Dropout dropout;
  const void* dy;
  void* d_sum;
  void* dx;  ///< May be d_sum itself, if nothing is dropped.
};

/// RMSNorm multiplies by values + offset.
struct RmsScale {
  const void* values;
  float offset;
};

/// sum = x + residual, and y = RMSNorm(sum). A row's spread has a mean of 0.
struct AddRmsNorm {
  const void* x;
  const void* residual;
  RmsScale scale;
  float epsilon;
  void* sum;  ///< x itself, if there is no residual.
  RowSpread* spreads;
  void* y;
};

/// Sums: the scale's gradient.
struct AddRmsNormBackward {
  const void* sum;
  const RowSpread* spreads;
  RmsScale scale;
  const void* dy;
  const void* d_stream;  ///< The gradient that the sum gets from its other uses. May be null.
  void* dx;
};

/// SiLU and GELU's tanh form are both x × sigmoid(linear × x + cubic × x³).
struct GateCurve {
  float linear;
  float cubic;
};

/// `stacked` is [rows, 2 × width], and y is its activated first half times the second.
struct Gate {
  const void* stacked;
  GateCurve curve;
  void* y;
};

struct GateBackward {
  const void* stacked;
  GateCurve curve;
  const void* dy;
  void* d_stacked;
};

/// One of q, k and v, or its gradient, as [rows, heads, width].
struct HeadGroup {
  void* data;
  int64_t heads;
  int64_t pairs;   ///< Of values that are turned.
  RmsScale scale;  ///< No values, no norm.
};

/// From rows that hold the heads of all groups side by side. The range's width is that of a head.
struct SplitIntoHeads {
  static constexpr int group_count = 3;

  const void* packed;  ///< Backward reads it only for a norm.
  HeadGroup groups[group_count];
  const float* cos;  // [rows, pairs]
  const float* sin;
  float epsilon;
};

/// The groups hold gradients here. Sums: the gradient of each group's scale.
struct SplitIntoHeadsBackward {
  SplitIntoHeads split;
  void* d_packed;
};

/// Its probability is 0 beside any real logit.
inline constexpr float padding_logit = -1e30F;

/// The loss of each row of logits. Columns from `vocabulary` on are padding.
struct CrossEntropy {
  void* logits;
  int64_t vocabulary;
  const int64_t* targets;
  const float* weights;  ///< The logits become the gradient of the weighted losses. If null, they become garbage.
  float* losses;
  float* correct;
};

struct AdamwStep {
  float beta1;
  float beta2;
  float one_minus_beta1;
  float one_minus_beta2;
  float epsilon;
  float shrink;             ///< 1 − rate × decay
  float step_size;          ///< rate / (1 − beta1ᵗ)
  float inverse_root_bias;  ///< 1 / √(1 − beta2ᵗ)
};

/// One pass scales the gradient, updates the moments and the weights, and clears the gradient.
struct AdamwArrays {
  float* weights;
  float* grads;
  float* first;
  float* second;
  int64_t count;
};

}  // namespace fettle::engine
