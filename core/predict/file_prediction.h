#pragma once

#include "core/base/progress.h"
#include "core/predict/prediction_sink.h"

namespace fettle {

/// Reads a file, has its rows answered and writes them, all a chunk at a time.
class FilePrediction {
 public:
  /// Reads the first part and chooses its columns. If this throws, nothing has been written.
  FilePrediction(const fs::path& file, const ReadOptions& read, Answerer& answerer, PredictionOutput output,
                 OnProgress on_progress);

  /// Whatever ends it early, the rows that are done stay in a whole file, and it then throws the cause.
  void run();

  /// In the output.
  int64_t rows() const { return rows_; }
  int64_t unsure_rows() const { return unsure_rows_; }
  /// Of the whole file, given that so many of the present chunk's rows are done. The total may be an estimate.
  Progress progress(double share_of_chunk) const;
  /// Notes and warnings so far. Those with a `count` may grow.
  Findings findings() const;

 private:
  void take_part(std::optional<TablePart> part);
  void answer_all();
  size_t rows_of_next_chunk(size_t first, ChunkLimit limit) const;

  Answerer& answerer_;
  PredictionOutput output_;
  OnProgress on_progress_;
  std::unique_ptr<TableStream> stream_;
  std::optional<TablePart> part_;
  Source source_;
  std::unique_ptr<PredictionSink> sink_;
  Findings found_;
  int64_t rows_ = 0;
  int64_t unsure_rows_ = 0;
  size_t chunk_rows_ = 0;
  uint64_t expected_rows_ = 0;
};

}  // namespace fettle
