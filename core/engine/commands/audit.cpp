// The quick audit: heads on the frozen backbone's vectors, and on the words.

#include <ATen/ops/cat.h>

#include <unordered_map>

#include "core/base/random.h"
#include "core/engine/device.h"
#include "core/engine/distributed/process_group.h"
#include "core/engine/layers/pooling_head.h"
#include "core/engine/objectives/objective.h"
#include "core/engine/reporter.h"
#include "core/engine/train/token_audit.h"
#include "core/engine/worker.h"
#include "core/examples/logits_file.h"
#include "core/plan/job.h"

namespace fettle::engine {
namespace {

/// A row's tokens and pairs of adjacent tokens, each once.
std::vector<uint64_t> terms_of(std::span<const int32_t> ids) {
  std::vector<uint64_t> terms;
  for (size_t i = 1; i < ids.size(); ++i) terms.insert(terms.end(), {mix(0, ids[i]), mix(mix(1, ids[i - 1]), ids[i])});
  std::sort(terms.begin(), terms.end());
  terms.erase(std::unique(terms.begin(), terms.end()), terms.end());
  return terms;
}

/// The words themselves, weighted by their rarity and hashed into a vector. They tell apart classes that an encoder
/// which was never fine-tuned puts side by side.
Tensor word_features(const TokenTable& tokens, const std::vector<int64_t>& rows, at::Device device) {
  constexpr int64_t width = 1024;
  constexpr int places_per_term = 8;
  std::unordered_map<uint64_t, float> rows_with;
  for (const int64_t row : rows) {
    for (const uint64_t term : terms_of(tokens.ids(row))) rows_with[term] += 1;
  }
  std::vector<float> features(rows.size() * width);
  for (size_t i = 0; i < rows.size(); ++i) {
    for (const uint64_t term : terms_of(tokens.ids(rows[i]))) {
      const float weight = rows_with[term] > 1 ? std::log(static_cast<float>(rows.size()) / rows_with[term]) : 0;
      for (int place = 0; place < places_per_term; ++place) {
        const uint64_t hash = mix(term, place);
        features[i * width + hash % width] += (hash >> 63U) != 0 ? weight : -weight;
      }
    }
  }
  return unit_rows(upload(features, device).view({-1, width}));
}

/// What all rows have in common says nothing about their labels.
Tensor encoder_features(const fs::path& file, int64_t width, at::Device device) {
  const Tensor features = upload(load_logits(file).values, device).view({-1, width});
  return unit_rows(features.sub(features.mean(0)));
}

}  // namespace

void run(const AuditCommand& command) {
  Reporter reporter;
  try {
    ProcessGroup alone(open_device(command.device), reporter.heartbeat());
    const Job job = Job::load(RunFolder(command.run));
    const TokenTable tokens(Job::tokens_file(RunFolder(command.run)));
    const ModelFolder source(job.model_folder);
    const auto objective = make_objective({job.objective, source.config, source.spec, std::nullopt, alone.device()});
    const auto on_progress = [&](double share) {
      reporter.heartbeat().tick("evaluating");
      reporter.send(ProgressMessage{share});
    };
    if (const auto logits = audit_tokens(*objective, job, source, tokens, alone, on_progress))
      return save_logits(command.logits, *logits, objective->head().width());
    constexpr double weight_of_words = 0.7;
    const Tensor features = unit_rows(at::cat({encoder_features(command.vectors, source.spec.hidden, alone.device()),
                                               word_features(tokens, job.train, alone.device()).mul(weight_of_words)},
                                              1));
    seed_generator(alone.device(), stream_seed(job.spec.training.seed, Stream::split));
    const Tensor answers =
        objective->predict_from_others(features, job.targets.select(job.train), on_progress).cpu().contiguous();
    const float* values = answers.const_data_ptr<float>();
    save_logits(command.logits, Ragged<float>::of_width({values, values + answers.numel()}, answers.size(1)),
                answers.size(1));
  } catch (const std::exception& error) {
    reporter.die_of(error);
  }
}

}  // namespace fettle::engine
