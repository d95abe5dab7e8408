#include "core/models/model_folder.h"

#include "core/models/findings.h"
#include "core/models/folder_kinds.h"

namespace fettle {

Json read_model_config(const fs::path& folder) {
  const fs::path file = folder / "config.json";
  if (!path_exists(file)) refuse_folder(folder, "config.json");
  refuse_lfs_pointer(file);
  Json config = read_json(file);
  if (!config.is_object()) fail(findings::model_config_invalid({{"detail", TR("it is not a JSON object")}}).in(file));
  return config;
}

ModelFolder::ModelFolder(const fs::path& folder)
    : path(folder),
      config(read_model_config(folder)),
      spec(describe_backbone(config, folder / "config.json")),
      weights(folder, spec.prefix) {
  throw_if_errors(weights.check(list_parameters(spec, {}, {})));
}

}  // namespace fettle
