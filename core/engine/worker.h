#pragma once

#include "core/workers/protocol/commands.h"

/// What `fettle-worker` can do. This header shows nothing of LibTorch.
namespace fettle::engine {

// On an error these report it to the supervisor and end the process.
void run(const TrainCommand& command);
void run(const PredictCommand& command);
void run(const GenerateCommand& command);
void run(const AuditCommand& command);
void run(const VectorsCommand& command);
void run(const ProbeCommand& command);

/// Holds every fast path, precision and ZeRO stage to the plain path, and prints a line for each.
bool selftest(const std::string& device);
/// Starts a worker on each of two devices, which may be the same, and holds the pair to one worker.
bool selftest_pair(const std::string& first_device, const std::string& second_device);

/// One worker of that pair.
struct PairCommand {
  static constexpr const char* name = "pair";
  std::string device;
  int rank = 0;
  std::string folder;  ///< Fresh, and shared by the two.

  FETTLE_FIELDS(device, rank, folder)
};
bool run(const PairCommand& command);

/// Prints how long a step of a random model of BERT-base's size takes.
void time_step(const std::string& device, const std::string& precision);
/// Prints how fast a linear layer's matrix products run, for the shapes of common models.
void time_products(const std::string& device, const std::string& precision);

}  // namespace fettle::engine
