#include "core/engine/train/token_audit.h"

#include "core/base/random.h"
#include "core/engine/checkpoint/sources.h"
#include "core/engine/device.h"
#include "core/engine/train/inference.h"

namespace fettle::engine {
namespace {

class EveryTokenState : public Head {
 public:
  explicit EveryTokenState(int64_t hidden) : hidden_(hidden) {}

  BlockParameters parameters() const override { return {}; }
  HeadReads reads() const override { return HeadReads::every_token; }
  int64_t width() const override { return hidden_; }
  int64_t vectors_for(int64_t tokens) const override { return tokens; }
  Tensor forward(LayerContext& /*context*/, const Batch& /*batch*/, const Tensor& hidden,
                 const BlockWeights& /*weights*/) const override {
    return hidden;
  }

 private:
  int64_t hidden_;
};

}  // namespace

std::optional<Ragged<float>> audit_tokens(const Objective& objective, const Job& job, const ModelFolder& source,
                                          const TokenTable& tokens, ProcessGroup& alone,
                                          const std::function<void(double)>& on_progress) {
  const EveryTokenState head(source.spec.hidden);
  std::optional<ShardedModel> model;
  const auto hidden_of = [&](std::span<const int64_t> rows) {
    if (!model) {
      model.emplace(source.spec, head, Tuning{.trains = false}, Placement(), use_precision("fp32", alone.device()),
                    alone);
      model->load(pretrained(source, false, 0));
    }
    return infer(*model, Kernels::fast, tokens, rows, job.spec.hardware.micro_batch_tokens);
  };
  seed_generator(at::kCPU, stream_seed(job.spec.training.seed, Stream::split));
  return objective.predict_tokens_from_others(hidden_of, tokens, job.targets, on_progress);
}

}  // namespace fettle::engine
