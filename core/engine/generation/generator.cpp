#include "core/engine/generation/generator.h"

#include <ATen/Parallel.h>

#include "core/engine/generation/sampler.h"
#include "core/engine/train/layer_loop.h"

namespace fettle::engine {

GenerationLimits GenerationLimits::usual_on(at::Device device) {
  constexpr int64_t gib = int64_t{1} << 30;
  return device.is_cuda() ? GenerationLimits{128, 8192, 8 * gib} : GenerationLimits{36, 1024, 2 * gib};
}

Generator::Generator(ShardedModel& model, Kernels kernels, const GenerationLimits& limits)
    : model_(model), head_(model.spec), kernels_(kernels), given_limits_(limits), limits_(limits) {}

void Generator::add(GenerationRequest request) {
  if (idle()) limits_ = given_limits_;
  std::vector<int32_t> tokens = request.prompt;
  Sequence sequence{std::move(request), std::move(tokens)};
  TORCH_CHECK(!sequence.tokens.empty() && sequence.request.max_new_tokens > 0 &&
                  sequence.most_read() <= model_.spec.max_length(),
              "Request ", sequence.request.id, " does not fit the model");
  waiting_.push_back(std::move(sequence));
}

std::optional<GeneratedToken> Generator::cancel(int64_t id) {
  const auto is_it = [id](const Sequence& sequence) { return sequence.request.id == id; };
  if (std::erase_if(waiting_, is_it) + std::erase_if(running_, is_it) == 0) return std::nullopt;
  return GeneratedToken{id, {}, FinishReason::cancelled};
}

std::vector<GeneratedToken> Generator::step() {
  if (Queue prompts = admit(); !prompts.empty()) {
    const Tensor logits = logits_for(prompts);
    return logits.defined() ? advance(std::move(prompts), logits) : after_oom(std::move(prompts));
  }
  const Tensor logits = logits_for(running_);
  if (running_.empty()) return {};
  if (logits.defined()) return advance(std::exchange(running_, {}), logits);
  // The pass can be run again, since it only writes the same slots.
  const int64_t newest = running_.back().request.id;
  running_.pop_back();
  return {{newest, {}, FinishReason::out_of_memory}};
}

Generator::Queue Generator::admit() {
  Queue admitted;
  if (waiting_.empty()) return admitted;
  int64_t bytes = 0;
  int64_t tokens = 0;
  for (const Sequence& sequence : running_) bytes += cache_bytes(model_, sequence.most_read());
  while (!waiting_.empty()) {
    const int64_t others = std::ssize(running_) + std::ssize(admitted);
    bytes += cache_bytes(model_, waiting_.front().most_read());
    tokens += std::ssize(waiting_.front().tokens);
    if (others > 0 && (others >= limits_.sequences || bytes > limits_.cache_bytes)) break;
    if (!admitted.empty() && tokens > limits_.prompt_tokens) break;
    admitted.push_back(std::move(waiting_.front()));
    waiting_.pop_front();
  }
  return admitted;
}

Tensor Generator::logits_for(Queue& sequences) {
  // Caches are made in here, where the loop looks out for a lack of memory.
  LayerLoop loop(model_, false, [&](const MicroBatch&) {
    std::vector<Continuation> continuations;
    std::vector<const SequenceCache*> caches;
    for (Sequence& sequence : sequences) {
      const int64_t cached = sequence.cache.empty() ? 0 : std::ssize(sequence.tokens) - 1;
      if (sequence.cache.empty()) sequence.cache = make_cache(model_, sequence.most_read());
      continuations.push_back({std::span(sequence.tokens).subspan(cached), cached});
      caches.push_back(&sequence.cache);
    }
    return std::make_shared<CachedPass>(model_, head_, kernels_, continuations, std::move(caches));
  });
  Tensor logits;
  loop.forward(MicroBatch(sequences.size()), [&](const Tensor& outputs) { return logits = outputs; });
  return logits;
}

std::vector<GeneratedToken> Generator::advance(Queue sequences, const Tensor& logits) {
  const auto [device_highest, device_likeliest] = logits.max(1);
  const Tensor highest = device_highest.cpu();
  const Tensor likeliest = device_likeliest.cpu();
  const auto is_plain = [](const Sequence& sequence) { return is_plain_greedy(sequence.request.sampling); };
  const Tensor on_host = std::ranges::all_of(sequences, is_plain) ? Tensor() : logits.cpu().contiguous();

  std::vector<GeneratedToken> generated(sequences.size());
  at::parallel_for(0, logits.size(0), on_host.defined() ? 1 : logits.size(0), [&](int64_t begin, int64_t end) {
    for (int64_t i = begin; i < end; ++i) {
      Sequence& sequence = sequences[i];
      const GenerationRequest& request = sequence.request;
      generated[i] = {request.id, {}, FinishReason::not_finite};
      if (!std::isfinite(highest.const_data_ptr<float>()[i])) continue;
      auto token = static_cast<int32_t>(likeliest.const_data_ptr<int64_t>()[i]);
      if (!is_plain(sequence)) {
        const std::span row(on_host.data_ptr<float>() + i * head_.width(), head_.width());
        token = sample_token(row, request.sampling, sequence.tokens);
      }
      sequence.tokens.push_back(token);
      generated[i] = {request.id, token, FinishReason::none};
      if (std::ssize(sequence.tokens) > sequence.most_read()) generated[i].finish = FinishReason::length;
      if (std::ranges::count(request.end_tokens, token) > 0) generated[i].finish = FinishReason::stop;
    }
  });
  for (size_t i = 0; i < sequences.size(); ++i) {
    if (generated[i].finish == FinishReason::none) running_.push_back(std::move(sequences[i]));
  }
  return generated;
}

std::vector<GeneratedToken> Generator::after_oom(Queue prompts) {
  if (prompts.size() == 1 && running_.empty()) {
    limits_ = given_limits_;
    return {{prompts.front().request.id, {}, FinishReason::out_of_memory}};
  }
  if (prompts.size() == 1) limits_.sequences = std::ssize(running_);
  int64_t tokens = 0;
  for (; !prompts.empty(); prompts.pop_back()) {
    tokens += std::ssize(prompts.back().tokens);
    prompts.back().cache.clear();
    waiting_.push_front(std::move(prompts.back()));
  }
  limits_.prompt_tokens = std::min(limits_.prompt_tokens, tokens / 2);
  return {};
}

}  // namespace fettle::engine
