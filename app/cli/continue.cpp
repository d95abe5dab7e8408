#include <iostream>

#include "app/cli/commands.h"
#include "core/training/next_stage.h"

namespace fettle::cli {

ExitStatus continue_from(const Arguments& arguments, Console& /*console*/) {
  Config config = next_stage(RunFolder(arguments.target));
  config.set(options::train.key, arguments.file, fs::current_path());
  config = config_of(arguments, std::move(config));
  if (!arguments.out.empty()) {
    if (path_exists(arguments.out)) fail_to_write(arguments.out, EEXIST);
    write_json(arguments.out, config.to_json());
  }
  const Json path = arguments.out.empty() ? Json() : Json(fs::absolute(arguments.out).string());
  const Json result = {{"config", config.to_json()}, {"path", path}, {"findings", Json::array()}};
  if (arguments.json || path.is_null()) {
    std::cout << to_text(arguments.json ? result : result["config"], 2) << '\n';
  } else {
    std::cout << printable(fill_in("Wrote {path}. Start it with \"fettle train\".", result)) << '\n';
  }
  return ExitStatus::done;
}

}  // namespace fettle::cli
