#include "core/training/run_recorder.h"

namespace fettle {

RunRecorder::RunRecorder(const RunFolder& run, const PreflightResult& checked, OnEvent on_event)
    : log_(run.events()),
      board_(run.tensorboard()),
      health_(checked.job.spec.training.learning_rate),
      on_event_(std::move(on_event)) {
  summary_ = {{"format", run_format},
              {"status", ""},
              {"steps", checked.job.resume_step},
              {"total_steps", checked.job.total_steps()},
              {"task", checked.dataset.task->traits().name},
              {"labels", checked.dataset.task->labels()},
              {"train_rows", checked.dataset.train.size()},
              {"validation_rows", checked.dataset.validation.size()},
              {"metrics", Json::object()},
              {"findings", Json::array()},
              {"workers", Json::array()}};
}

void RunRecorder::record(const Json& event) {
  if (event["type"] == "step") summary_["steps"] = event["step"];
  if (event["type"] == "eval" && event["best"]) summary_["metrics"] = event["metrics"];
  if (event["type"] == "finding") summary_["findings"].push_back(event.get<Finding>());
  on_event_(event);
  log_.append(event);
  board_.add(event);
  for (const Finding& finding : health_.look_at(event)) record(EventLog::make("finding", finding));
}

Json RunRecorder::close(const RunFolder& run, const Ending& ending, const Json& results) {
  summary_["status"] = name_of(ending.status);
  summary_.update(results);
  for (const WorkerStatus& worker : ending.workers) {
    summary_["workers"].push_back(
        {{"rank", worker.rank},
         {"device", worker.device},
         {"peak_memory_bytes", worker.result ? Json(worker.result->peak_memory_bytes) : Json()}});
  }
  Findings unwritten;
  for (const Finding& error : ending.errors) collect(unwritten, [&] { record(EventLog::make("finding", error)); });
  collect(unwritten, [&] { write_json(run.summary(), summary_); });
  collect(unwritten, [&] { record(EventLog::make("end", {{"status", name_of(ending.status)}})); });
  if (ending.status != RunStatus::failed && !unwritten.empty()) {
    on_event_(EventLog::make("finding", unwritten[0]));
    summary_["findings"].push_back(unwritten[0]);
    summary_["status"] = name_of(RunStatus::failed);
  }
  return summary_;
}

}  // namespace fettle
