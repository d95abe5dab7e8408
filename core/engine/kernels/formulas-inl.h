// The arithmetic of the fused kernels, written once for CPU vectors and for CUDA threads.
//
// It has no guard, because each instruction set includes it inside a namespace of its own. That namespace supplies
// FETTLE_FORMULA, the types `Real` and `Word`, and splat, word, mul_add, absolute, exponential, root, if_negative,
// xor_shift and zero_if_below.

/// The normal distribution's Φ(x), given exp(−x²/2). Abramowitz and Stegun 7.1.26: within 1e-7.
FETTLE_FORMULA Real normal_cdf(Real x, Real bell) {
  const Real t = splat(1) / mul_add(absolute(x), splat(0.3275911F * 0.70710678F), splat(1));
  Real series = mul_add(t, splat(1.061405429F), splat(-1.453152027F));
  series = mul_add(t, series, splat(1.421413741F));
  series = mul_add(t, series, splat(-0.284496736F));
  series = mul_add(t, series, splat(0.254829592F));
  const Real tail = splat(0.5F) * t * series * bell;
  return if_negative(x, tail, splat(1) - tail);
}

FETTLE_FORMULA Real bell_of(Real x) { return exponential(splat(-0.5F) * x * x); }

FETTLE_FORMULA Real gelu(Real x) { return x * normal_cdf(x, bell_of(x)); }

FETTLE_FORMULA Real gelu_slope(Real x) {
  constexpr float inverse_root_two_pi = 0.39894228F;
  const Real bell = bell_of(x);
  return mul_add(x * splat(inverse_root_two_pi), bell, normal_cdf(x, bell));
}

/// One row's dropout, from a hash of the row's key and the column.
class RowMask {
 public:
  FETTLE_FORMULA RowMask(const engine::Dropout& dropout, int64_t row)
      : drops_(dropout.rate > 0),
        key_(drops_ ? dropout.row_keys[row] ^ dropout.site_key : 0),
        threshold_(static_cast<int32_t>(dropout.rate * INT32_MAX)),
        kept_(static_cast<float>(1 / (1 - dropout.rate))) {}

  /// 0 or 1 / (1 − rate).
  FETTLE_FORMULA Real factor(Word column) const {
    if (!drops_) return splat(1);
    // MurmurHash3's finaliser over a Weyl sequence.
    Word x = column * word(0x9E3779B9U) + word(key_);
    x = xor_shift<16>(x) * word(0x85EBCA6BU);
    x = xor_shift<13>(x) * word(0xC2B2AE35U);
    return zero_if_below(x, threshold_, splat(kept_));
  }

 private:
  bool drops_;
  uint32_t key_;
  int32_t threshold_;
  float kept_;
};

FETTLE_FORMULA Real normalized(Real x, engine::RowSpread spread) {
  return (x - splat(spread.mean)) * splat(spread.inverse_deviation);
}

/// The gradient of LayerNorm's input. `grad` is that of the normalized value; the means are over the row.
FETTLE_FORMULA Real norm_gradient(Real grad, Real normal, float mean_grad, float mean_product,
                                  engine::RowSpread spread) {
  return (grad - mul_add(normal, splat(mean_product), splat(mean_grad))) * splat(spread.inverse_deviation);
}

/// The sigmoid by which a gate's activation multiplies x.
FETTLE_FORMULA Real openness(engine::GateCurve curve, Real x) {
  const Real small = exponential(splat(0) - absolute(x * mul_add(x * x, splat(curve.cubic), splat(curve.linear))));
  return if_negative(x, small, splat(1)) / (splat(1) + small);
}

/// The slope of x × open, where `open` is x's openness.
FETTLE_FORMULA Real gate_slope(engine::GateCurve curve, Real x, Real open) {
  const Real inner_slope = mul_add(x * x, splat(3 * curve.cubic), splat(curve.linear));
  return mul_add(x * inner_slope, open * (splat(1) - open), open);
}

/// One value of a turned pair. The sine is negated for the pair's first value, or in backward for its second.
FETTLE_FORMULA Real turned(Real x, Real partner, Real cos, Real sin) { return mul_add(x, cos, partner * sin); }

/// `grad` is already unscaled and clipped.
FETTLE_FORMULA void adamw(const engine::AdamwStep& step, Real grad, Real& weight, Real& first, Real& second) {
  first = mul_add(first, splat(step.beta1), grad * splat(step.one_minus_beta1));
  second = mul_add(second, splat(step.beta2), grad * grad * splat(step.one_minus_beta2));
  const Real spread = mul_add(root(second), splat(step.inverse_root_bias), splat(step.epsilon));
  weight = mul_add(splat(-step.step_size), first / spread, weight * splat(step.shrink));
}
