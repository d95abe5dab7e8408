#include "core/convert/onnx/runtime.h"

#include "core/base/environment.h"
#include "core/base/process.h"
#include "core/base/runtime.h"
#include "core/base/text.h"
#include "core/convert/onnx/findings.h"
#include "core/convert/onnx/library.h"

namespace fettle::to_onnx {
namespace {

std::vector<std::string> pythons_to_ask() {
  const std::optional<std::string> given = environment("FETTLE_ONNX_PYTHON");
  if (!given) return {"python3", runtime_environment() / "bin" / "python"};
  return given == "none" ? std::vector<std::string>() : std::vector{*given};
}

Json padded_batch(const Probe& probe, size_t first, size_t end, const BackboneSpec& spec) {
  // Even the longest row gets padding, so that the mask is always put to the test.
  const size_t width = std::min<size_t>(probe.rows()[end - 1].ids.size() + 2, spec.max_length());
  Json batch;
  for (size_t i = first; i < end; ++i) {
    const Encoding& row = probe.rows()[i];
    const auto add = [&](const char* name, std::vector<int32_t> values, int64_t padding) {
      values.resize(width, static_cast<int32_t>(padding));
      batch[name].push_back(values);
    };
    add("input_ids", row.ids, std::max<int64_t>(spec.padding_id, 0));
    add("attention_mask", std::vector<int32_t>(row.ids.size(), 1), 0);
    add("token_type_ids", {row.types.begin(), row.types.end()}, 0);
    batch["kept"].push_back(probe.kept(i));
  }
  return batch;
}

Json batches_of(const Probe& probe, const Head& head, const BackboneSpec& spec) {
  const size_t most_tokens = head.outputs == Outputs::vocabulary ? 256 : 1024;
  Json batches = Json::array();
  for (size_t first = 0, end = 1; first < probe.rows().size(); first = end++) {
    while (end < probe.rows().size() && (end + 1 - first) * probe.rows()[end].ids.size() <= most_tokens) ++end;
    batches.push_back(padded_batch(probe, first, end, spec));
  }
  return batches;
}

/// The runtime's version, once it has answered all batches. Nothing if this Python lacks it.
std::optional<std::string> run_with(const std::string& python, const fs::path& job, const ConversionWork& work,
                                    const std::function<void(size_t)>& on_batches_done) {
  const fs::path log = work.scratch / "onnxruntime.log";
  fs::remove(log);
  ChildProcess process({"/usr/bin/env", python, sibling_program("../share/fettle/onnx/run_onnx.py"), job}, {}, log);
  std::vector<std::string> messages;
  for (bool ended = false; !ended; sleep_seconds(0.02)) {
    ended = process.poll_exit().has_value();
    for (std::string& message : process.read_messages()) messages.push_back(std::move(message));
    on_batches_done(messages.empty() ? 0 : messages.size() - 1);
  }
  if (messages.empty()) return std::nullopt;
  const ProcessExit exit = *process.poll_exit();
  if (exit.succeeded()) return messages[0];
  const std::string printed(trim(read_file(log)));
  const std::string detail = exit.signal != 0 ? signal_name(exit.signal) : printed.substr(printed.rfind('\n') + 1);
  fail(findings::onnx_runtime_failed({{"version", messages[0]}, {"detail", excerpt(detail, 400)}}));
}

}  // namespace

std::optional<RuntimeAnswers> run_in_onnx_runtime(const ConversionWork& work, const Head& head, const Probe& probe) {
  const fs::path job = work.scratch / "job.json";
  const fs::path results = work.scratch / "results";
  const Json batches = batches_of(probe, head, work.model().folder.spec);
  write_file(job, to_text({{"model", (work.folder / model_file).string()},
                           {"results", results.string()},
                           {"output", head.output_name()},
                           {"threads", usable_cores()},
                           {"batches", batches}}));
  std::vector<size_t> rows_done = {0};
  for (const Json& batch : batches) rows_done.push_back(rows_done.back() + batch["kept"].size());
  for (const std::string& python : pythons_to_ask()) {
    const std::optional<std::string> version =
        run_with(python, job, work, [&](size_t done) { work.checking(rows_done.at(done), rows_done.back()); });
    if (!version) continue;
    const MappedFile file(results);
    const std::string_view bytes = file.bytes();
    return RuntimeAnswers{
        *version, probe.outputs_in({reinterpret_cast<const float*>(bytes.data()), bytes.size() / sizeof(float)})};
  }
  return std::nullopt;
}

}  // namespace fettle::to_onnx
