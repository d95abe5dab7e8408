#include "core/predict/file_prediction.h"

#include <cmath>

#include "core/hub/datasets.h"
#include "core/tables/findings.h"

namespace fettle {

FilePrediction::FilePrediction(const fs::path& file, const ReadOptions& read, Answerer& answerer,
                               PredictionOutput output, OnProgress on_progress)
    : answerer_(answerer), output_(std::move(output)), on_progress_(std::move(on_progress)) {
  const StreamOptions options{read, output_.keeps_columns};
  stream_ = is_hub_dataset(file.string()) ? stream_parquet(file, fetch_dataset(file.string(), on_progress_), options)
                                          : stream_table(file, options);
  take_part(stream_->next());
  if (!part_) fail(findings::table_empty().in(file));
  source_.columns = answerer_.choose_columns(source_.table);
  if (output_.format == PredictionOutput::Format::jsonl) {
    sink_ = make_line_sink(output_);
    return;
  }
  std::vector<TypedColumn> kept;
  if (output_.keeps_columns)
    kept = stream_->survey(*part_, [&] { on_progress_({Progress::Activity::predicting, ""}); });
  sink_ = make_table_sink(output_, answerer_, source_, std::move(kept));
}

void FilePrediction::take_part(std::optional<TablePart> part) {
  part_ = std::move(part);
  if (!part_) return;
  const Table& table = source_.table = part_->table;
  merge_findings(found_, table.findings);
  if (!table.long_rows.empty()) {
    Finding ragged = table.finding(findings::rows_too_long, table.long_rows, {{"columns", table.columns.size()}});
    ragged.severity = Severity::warning;  // Every row must get an answer, or the answers would not line up.
    merge_findings(found_, {ragged});
  }
  const double read = static_cast<double>(table.rows_before) + static_cast<double>(table.rows());
  expected_rows_ = std::llround(read / std::clamp(stream_->share_read(), 1e-9, 1.0));
}

size_t FilePrediction::rows_of_next_chunk(size_t first, ChunkLimit limit) const {
  size_t count = 0;
  for (size_t bytes = 0; first + count < source_.table.rows() && count < limit.rows && bytes < limit.text_bytes;
       ++count)
    bytes += source_.text(first + count).size() + source_.pair(first + count).value_or("").size();
  return count;
}

void FilePrediction::answer_all() {
  // The first chunks are small, so that lines come at once. Their sizes never depend on the clock, as the rows that
  // share a batch can change a score's last digit.
  const ChunkLimit most = answerer_.chunk_limit();
  ChunkLimit limit{std::min<size_t>(most.rows, 32), std::min<size_t>(most.text_bytes, 2048)};
  for (; part_; take_part(stream_->next())) {
    source_.prompts = answerer_.texts_of(source_);
    for (size_t first = 0; first < source_.table.rows(); first += std::exchange(chunk_rows_, 0)) {
      chunk_rows_ = rows_of_next_chunk(first, limit);
      const std::vector<Prediction> predictions = answerer_.answer(source_, first, chunk_rows_);
      sink_->write({*part_, source_, first, predictions});
      rows_ += std::ssize(predictions);
      unsure_rows_ += std::ranges::count(predictions, true, &Prediction::unsure);
      limit = {std::min(most.rows, 4 * limit.rows), std::min(most.text_bytes, 4 * limit.text_bytes)};
    }
  }
}

void FilePrediction::run() {
  Findings errors;
  try {
    answer_all();
  } catch (const std::exception& error) {
    errors = findings_of(error);
  }
  Findings unfinished;
  if (rows_ > 0 && !collect(unfinished, [&] { append(found_, sink_->finish()); }) && !sink_->is_readable_unfinished())
    rows_ = unsure_rows_ = 0;
  merge_findings(errors, unfinished);
  if (!errors.empty()) throw Failure(errors);
}

Progress FilePrediction::progress(double share_of_chunk) const {
  const auto done =
      static_cast<uint64_t>(static_cast<double>(rows_) + share_of_chunk * static_cast<double>(chunk_rows_));
  return {Progress::Activity::predicting, "", done, std::max(done, expected_rows_)};
}

Findings FilePrediction::findings() const {
  Findings all = found_;
  append(all, answerer_.findings());
  return all;
}

}  // namespace fettle
