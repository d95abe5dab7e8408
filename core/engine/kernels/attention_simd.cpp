// Runs the CPU kernel over every sequence and head, and ties it into autograd.

#include <ATen/Parallel.h>
#include <ATen/ops/empty.h>

#include <atomic>

#include "core/base/random.h"
#include "core/engine/kernels/attention.h"
#include "core/engine/kernels/autograd.h"
#include "core/engine/kernels/launch.h"
#include "core/engine/kernels/simd/attention.h"

namespace fettle::engine {
namespace {

simd::Rows rows_of(const Tensor& x, int64_t first, int64_t head) {
  return {floats(x) + first * x.stride(0) + head * x.stride(1), x.stride(0)};
}

struct Call {
  Attention attention;
  Tensor q;
  Tensor k;
  Tensor v;
  Tensor out;
  Tensor log_sums;  // [heads, queries]

  /// Threads take the next head as they come free, because sequences differ widely in length.
  template <class Work>
  void for_each_head(Work work) const {
    const int64_t heads = q.size(1);
    const int64_t group = heads / k.size(1);
    const int64_t tasks = attention.keys->count() * heads;
    // Short texts go with all their heads, whose values lie side by side.
    const int64_t at_once = attention.keys->count() >= int64_t{8} * at::get_num_threads() ? heads : 1;
    std::atomic<int64_t> next = 0;
    at::parallel_for(0, at::get_num_threads(), 1, [&](int64_t, int64_t) {
      for (int64_t task = next.fetch_add(at_once); task < tasks;
           task = (task + 1) % at_once != 0 ? task + 1 : next.fetch_add(at_once)) {
        const int64_t sequence = task / heads;
        const int64_t head = task % heads;
        const int64_t query = attention.queries->offsets[sequence];
        const int64_t key = attention.keys->offsets[sequence];
        Dropout dropout = attention.dropout;
        dropout.site_key = static_cast<uint32_t>(mix(dropout.site_key, head));
        if (dropout.rate > 0) dropout.row_keys += query;
        const simd::HeadAttention problem{attention.queries->length(sequence),
                                          attention.keys->length(sequence),
                                          q.size(2),
                                          static_cast<float>(attention.scale),
                                          attention.mask,
                                          dropout,
                                          rows_of(q, query, head),
                                          rows_of(k, key, head / group),
                                          rows_of(v, key, head / group),
                                          rows_of(out, query, head),
                                          floats(log_sums) + head * q.size(0) + query};
        work(problem, query, key, head);
      }
    });
  }
};

}  // namespace

Tensor attend_simd(const Tensor& q, const Tensor& k, const Tensor& v, const Attention& attention) {
  TORCH_CHECK(q.stride(2) == 1 && k.stride(2) == 1 && v.stride(2) == 1, "A head's values must be adjacent");
  const Tensor out = empty_as(q);
  const Call call{attention, q, k, v, out.detach(), at::empty({q.size(1), q.size(0)}, q.options())};
  call.for_each_head([](const simd::HeadAttention& problem, int64_t, int64_t, int64_t) { simd::attention(problem); });

  return record(out, {q, k, v}, false, [call](const Tensor& grad) {
    const Tensor d_out = grad.contiguous();
    // Each head of the queries has gradients of its own for its group's keys, so that threads share nothing.
    const auto for_keys = [&] { return call.k.new_empty({call.k.size(0), call.q.size(1), call.k.size(2)}); };
    std::vector<Tensor> grads = {empty_as(call.q), for_keys(), for_keys()};
    call.for_each_head([&](const simd::HeadAttention& problem, int64_t query, int64_t key, int64_t head) {
      simd::attention_backward(problem, {rows_of(d_out, query, head), rows_of(grads[0], query, head),
                                         rows_of(grads[1], key, head), rows_of(grads[2], key, head)});
    });
    for (size_t i = 1; i < grads.size() && call.k.size(1) < call.q.size(1); ++i)
      grads[i] = grads[i].unflatten(1, {call.k.size(1), -1}).sum(2);
    return grads;
  });
}

}  // namespace fettle::engine
