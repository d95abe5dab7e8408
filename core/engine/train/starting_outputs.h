#pragma once

#include "core/engine/distributed/sharded_model.h"
#include "core/plan/job.h"

namespace fettle::engine {

/// What the model gave for each of a job's examples before the first step. DPO measures against that, so no second
/// model has to stay in memory. The run's folder keeps them for a resume; if they are lost, they are computed again.
class StartingOutputs {
 public:
  /// Gives a model's outputs for some rows, on every worker.
  using Infer = std::function<Ragged<float>(std::span<const int64_t> rows)>;
  /// Gets the number of rows done, and says whether this worker wants to stop.
  using Poll = std::function<bool(int64_t done)>;

  /// Takes what an earlier start has stored. Every worker calls this and `compute`.
  StartingOutputs(const RunFolder& run, const Job& job, ProcessGroup& group);

  bool is_complete() const { return outputs_.rows() == rows_; }
  /// Goes on until all rows are done or a worker wants to stop, and stores the result.
  void compute(const Infer& infer, const Poll& poll);
  const Ragged<float>& outputs() const { return outputs_; }

 private:
  void save() const;

  ProcessGroup& group_;
  fs::path file_;
  int64_t rows_;
  Ragged<float> outputs_;
};

/// Puts each row's starting outputs, which `targets` has, after its `outputs`.
Ragged<float> with_starting_outputs(const Ragged<float>& outputs, const ExampleStore& targets,
                                    std::span<const int64_t> rows);

}  // namespace fettle::engine
