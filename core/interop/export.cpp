#include "core/interop/export.h"

#include "core/base/files.h"
#include "core/hub/datasets.h"
#include "core/interop/findings.h"

namespace fettle {

int workers_in(const Config& config, const ExportSettings& settings) {
  const auto devices = config.find(options::worker_devices);
  return settings.gpus > 0 ? settings.gpus : static_cast<int>(devices ? devices->size() : 1);
}

bool exports_to_cpus(const Config& config, const ExportSettings& settings) {
  return settings.gpus == 0 && config.has(options::worker_devices) && config[options::worker_devices][0] == "cpu";
}

Export::Export(const Config& config, const ExportSettings& settings) {
  if (settings.kind == "deepspeed" || settings.kind == "accelerate") {
    files = python_files(config, settings, findings);
    return;
  }
  throw_if_errors(config.missing_options());
  Config moved = config;
  const auto carry = [&](const OptionSpec& option, const std::string& folder) {
    const Json value = config.value(option);
    if (!value.is_string() || is_hub_dataset(value.get<std::string>())) return;
    const fs::path from = value.get<std::string>();
    if (&option == &options::model_name && from.is_relative()) return;  // A name on the Hub.
    if (!path_exists(from)) fail(findings::file_missing({{"path", from.string()}}).about(option.key));
    const fs::path to = fs::path(folder) / (from.has_filename() ? from : from.parent_path()).filename();
    copies.emplace_back(from, to);
    moved.set(option, "./" + to.string());
  };
  carry(options::train, "data");
  carry(options::validation, "data/validation");
  carry(options::test, "data/test");
  carry(options::pool, "data/pool");
  carry(options::label_names, "data/names");
  carry(options::split_edits, "data/split");
  carry(options::chat_template, "template");
  carry(options::model_name, "model");
  moved.set(options::edits, nullptr);
  // A scheduler shows each worker its own cards, whatever their numbers are here.
  if (settings.kind != "shell" && !exports_to_cpus(config, settings)) moved.set(options::worker_devices, nullptr);

  files = settings.is_for_kubernetes() ? kubernetes_files(config, settings) : launcher_files(config, settings);
  files.push_back({"config.json", to_text(moved.to_json(), 2) + '\n'});
  if (config.has(options::edits)) files.push_back({"config.edits.json", read_file(config[options::edits])});
}

void Export::write_to(const fs::path& folder) const {
  const fs::path target = fs::weakly_canonical(fs::absolute(folder) / "").parent_path();
  if (path_exists(target) && (!fs::is_directory(target) || !fs::is_empty(target)))
    fail(findings::export_folder_not_empty({{"path", folder.string()}}));
  const fs::path unfinished = target.string() + ".partial";
  fs::remove_all(unfinished);
  try {
    make_folder(unfinished);
    for (const auto& [name, text] : files) {
      write_file(unfinished / name, text);
      if (text.starts_with("#!"))
        fs::permissions(unfinished / name, fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                        fs::perm_options::add);
    }
    for (const auto& [from, to] : copies) {
      make_folder((unfinished / to).parent_path());
      if (target.string().starts_with(fs::canonical(from).string() + '/')) fail_to_write(target, ELOOP);
      fs::copy(from, unfinished / to, fs::copy_options::recursive);
    }
  } catch (...) {
    fs::remove_all(unfinished);
    throw;
  }
  publish_folder(unfinished, target);
}

}  // namespace fettle
