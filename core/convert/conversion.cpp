#include "core/convert/conversion.h"

#include <set>

#include "core/base/disk.h"
#include "core/base/text.h"
#include "core/convert/findings.h"
#include "core/convert/staging.h"

namespace fettle {
namespace {

constexpr int conversion_report_version = 1;

const Format& format_named(const std::string& name) {
  std::vector<std::string> names;
  for (const auto& format : conversion_formats()) {
    if (format->name() == name) return *format;
    names.push_back(format->name());
  }
  fail(findings::usage({{"detail", "--to takes one of " + join(names, ", ") + "."}}));
}

/// By their paths inside the folder, in order.
Json sizes_of_files(const fs::path& folder) {
  std::map<std::string, uint64_t> sizes;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (!entry.is_directory()) sizes[entry.path().lexically_relative(folder)] = entry.file_size();
  }
  return sizes;
}

/// What an earlier conversion to the same format has left in `out`. Throws if anything else is there.
std::vector<fs::path> earlier_conversion(const fs::path& out, const std::string& format) {
  // A link that leads nowhere is in the way too.
  if (std::error_code absent; !path_exists(out) && !fs::is_symlink(out, absent)) return {};
  const auto refuse = [&] { fail(findings::conversion_folder_taken({{"path", out.string()}, {"format", format}})); };
  if (!fs::is_directory(out)) refuse();
  std::set<Json> own;
  if (const fs::path file = out / conversion_report_file; path_exists(file)) {
    const Json report = try_parse_json(read_file(file, 1 << 20));
    if (!report.is_object() || report.value("format", Json()) != format) refuse();
    for (const Json& name : report.value("files", Json())) own.insert(name);
  }
  std::vector<fs::path> entries;
  for (fs::recursive_directory_iterator entry(out); entry != fs::recursive_directory_iterator(); ++entry) {
    const std::string name = entry->path().lexically_relative(out);
    if (name == Staging::name_for(out)) {
      entry.disable_recursion_pending();
      continue;
    }
    if (own.empty() || (!entry->is_directory() && !own.contains(name))) refuse();
    if (entry.depth() == 0) entries.push_back(entry->path());
  }
  return entries;
}

uint64_t bytes_of_weights(const LoadedModel& model, const Task& task) {
  const ModelFolder& folder = model.folder;
  std::set<const StoredTensor*> tensors;
  for (const BlockParameters& block : list_parameters(folder.spec, {}, task.head(folder))) {
    for (const ParameterSpec& parameter : block) tensors.insert(folder.weights.find(parameter));
  }
  uint64_t bytes = 0;
  for (const StoredTensor* tensor : tensors) bytes += tensor != nullptr ? tensor->bytes.size() : 0;
  return bytes;
}

void require_room(const fs::path& out, uint64_t needed) {
  if (const uint64_t free = free_disk_bytes(out); free < needed) {
    fail(findings::conversion_no_room(
        {{"needed", format_bytes(needed)}, {"free", format_bytes(free)}, {"path", out.string()}}));
  }
}

Json report_of(const ConversionWork& work, const Format& format, const CheckResult& result) {
  const Json sizes = sizes_of_files(work.folder);
  Json files = Json::array();
  uint64_t bytes = 0;
  for (const auto& item : sizes.items()) {
    files.push_back(item.key());
    bytes += item.value().get<uint64_t>();
  }
  files.push_back(conversion_report_file);
  Json check = result;
  check["source"] = work.rows.source;
  return {{"version", conversion_report_version},
          {"format", format.name()},
          {"task", work.predictor.task().traits().name},
          {"files", files},
          {"sizes", sizes},
          {"bytes", bytes},
          {"original_bytes", bytes_of_weights(work.model(), work.predictor.task())},
          {"agreement", result.agreement},
          {"check", check}};
}

}  // namespace

void ConversionWork::writing(const std::string& file, uint64_t bytes_done, uint64_t bytes) const {
  predictor.on_progress()({Progress::Activity::converting, file, bytes_done, bytes});
}

void ConversionWork::checking(uint64_t rows_done, uint64_t all_rows) const {
  predictor.on_progress()({Progress::Activity::predicting, "", rows_done, all_rows});
}

Json list_formats(const Predictor& predictor) {
  Json list = Json::array();
  for (const auto& format : conversion_formats()) {
    const std::optional<Finding> refusal = format->refusal(predictor.model(), predictor.task());
    list.push_back({{"name", format->name()},
                    {"refusal", field_to_json(refusal)},
                    {"bytes", refusal ? Json() : Json(format->expected_bytes(predictor.model(), predictor.task()))}});
  }
  return list;
}

Json convert_model(Predictor& predictor, const ConversionRequest& request, Findings& found,
                   const std::function<void()>& on_start) {
  const Format& format = format_named(request.format);
  if (const std::optional<Finding> refusal = format.refusal(predictor.model(), predictor.task())) fail(*refusal);
  fs::path out = fs::weakly_canonical(fs::absolute(request.out));
  if (!out.has_filename()) out = out.parent_path();
  earlier_conversion(out, format.name());
  const size_t most_rows = request.rows > 0 ? request.rows : format.usual_rows();
  CheckRows rows = choose_check_rows(predictor, request.model, request.check_on, most_rows, found);
  rows.number_given = request.rows > 0;
  const Staging staging(out);
  require_room(out, format.expected_bytes(predictor.model(), predictor.task()));

  on_start();
  const ConversionWork work{predictor, rows, staging.files(), staging.scratch(), found};
  format.write(work);
  const CheckResult result = format.check(work);
  if (!result.passed) {
    const Json args = {{"format", format.name()}, {"detail", result.shortfall}};
    if (!request.allow_disagreement) fail(findings::conversion_disagrees(args));
    found.push_back(findings::conversion_kept(args));
  }
  Json report = report_of(work, format, result);
  write_json(work.folder / conversion_report_file, report);
  work.checking(0, 0);  // The last chance to cancel.
  staging.publish(earlier_conversion(out, format.name()));
  report["folder"] = out.string();
  return report;
}

}  // namespace fettle
