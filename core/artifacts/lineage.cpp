#include "core/artifacts/lineage.h"

#include "core/hub/datasets.h"

namespace fettle {

std::string base_name(const PreflightResult& checked) {
  if (!checked.model.commit.empty()) return checked.resolved[options::model_name];
  const fs::path& folder = checked.model.folder.path;
  const RunFolder run(folder.parent_path());
  return (run.model() == folder && run.is_run() ? run.path() : folder).filename().string();
}

std::string data_name(const Config& config) {
  const std::string file = config[options::train];
  return is_hub_dataset(file) ? file : fs::path(file).filename().string();
}

Json lineage_of(const PreflightResult& checked) {
  const Json earlier = noted_in(checked.model.folder.config, "lineage");
  Json stages = Json::array();
  for (const Json& stage : earlier.is_array() ? earlier : Json::array()) {
    if (stage.is_object()) stages.push_back(stage);
  }
  Json own = {{"base", base_name(checked)}};
  if (!checked.model.commit.empty()) own["revision"] = checked.model.commit;
  own.update({{"task", checked.job.spec.data.task},
              {"data", data_name(checked.resolved)},
              {"rows", checked.dataset.train.size()},
              {"tuning", checked.job.spec.model.tuning}});
  if (checked.job.spec.model.quantization == "nf4") own["quantization"] = "nf4";
  stages.push_back(std::move(own));
  return stages;
}

}  // namespace fettle
