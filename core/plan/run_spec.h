#pragma once

#include "core/config/config.h"
#include "core/models/parameters.h"
#include "core/plan/placement.h"

namespace fettle {

/// A run with nothing left to decide: a `Config` after pre-flight, typed and with no "auto". Each field is the option
/// of the same name. How the data's file is read is not here, since no later stage asks.
struct RunSpec {
  /// The values that `request` gives, and the defaults. Automatic ones stay empty, for pre-flight to fill in.
  static RunSpec given_in(const Config& request);

  /// `request` with every choice filled in, which is what a run stores and resumes from.
  Config resolved(Config request) const;

  /// Whether the model gains an averaging layer, and starts from a fitted head.
  bool fits_head_first() const { return training.recipe == "head_first"; }
  Tuning tuning() const;
  Placement placement() const;

  struct Model {
    std::string name;
    std::string revision;
    int64_t max_length = 0;
    std::string truncation;
    std::optional<double> dropout;
    int64_t frozen_layers = 0;
    std::string tuning;
    std::optional<int64_t> lora_rank;
    std::optional<double> lora_alpha;
    std::optional<std::string> lora_targets;  ///< None for an encoder's query and value.
    std::string quantization;
    std::string save_precision;
    double shard_megabytes = 0;
  } model;

  struct Data {
    std::string train;
    std::string task;
    Json text;
    Json text_pair;
    Json label;
    int64_t split_seed = 0;
  } data;

  struct Training {
    std::string recipe = "plain";
    double epochs = 0;
    std::optional<int64_t> max_steps;
    int64_t batch_size = 0;
    double learning_rate = 0;
    double weight_decay = 0;
    double max_grad_norm = 0;
    std::string schedule;
    double warmup = 0;
    double layer_decay = 0;
    bool shuffle = false;
    int64_t seed = 0;
    std::string best_metric;
    std::optional<int64_t> patience;
    int64_t eval_every = 0;
    std::optional<int64_t> checkpoint_every;
    double checkpoint_minutes = 0;
    int64_t keep_checkpoints = 0;
  } training;

  struct Hardware {
    std::vector<std::string> devices;
    std::string sharding;
    std::string precision;
    int64_t micro_batch_tokens = 0;
    std::optional<bool> offload_optimizer;
    std::optional<bool> activation_checkpointing;
    std::optional<bool> cuda_graphs;
    int64_t restarts = 0;
    double stall_seconds = 0;
  } hardware;
};

/// By the options' keys.
void to_json(Json& json, const RunSpec& spec);
void from_json(const Json& json, RunSpec& spec);

}  // namespace fettle
