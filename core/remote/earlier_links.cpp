#include "core/remote/earlier_links.h"

#include "core/config/config.h"
#include "core/digest/digest.h"
#include "core/remote/file_parts.h"
#include "core/remote/local_paths.h"

namespace fettle::remote {
namespace {

void note_if_on_hub(const OptionSpec* option, const Json& value, Json& paths) {
  if (option == nullptr || !names_file(*option) || !value.is_string()) return;
  if (const std::string name = value; name.find_first_of("/.") != 0) paths.emplace(name, name);
}

void note_names_in_config(const Config& config, Json& paths) {
  for (const OptionSpec* option : all_options()) note_if_on_hub(option, config.value(*option), paths);
}

void note_searched_names(const Json& study, Json& paths) {
  for (const Json& trial : study.at("trials")) {
    for (const auto& item : trial.at("settings").items()) note_if_on_hub(find_option(item.key()), item.value(), paths);
  }
  for (const Json& dimension : study.at("plan").at("space").at("dimensions")) {
    for (const Json& value : dimension.at("values")) {
      // A plan's other words are mirrored as the host wrote them.
      if (as_cell(value).find('/') != std::string::npos)
        note_if_on_hub(find_option(as_cell(dimension.at("key"))), value, paths);
    }
  }
}

}  // namespace

void note_hub_names(const RunFolder& run, Json& paths) {
  Findings none_yet;
  collect(none_yet,
          [&] { note_names_in_config(Config::load(path_exists(run.config()) ? run.config() : run.request()), paths); });
  try {
    note_searched_names(read_json(run.path() / "study.json"), paths);
  } catch (const std::exception&) {
    return;  // It is no search.
  }
}

void note_queued_hub_names(Link& link, const RunFolder& run, Json& paths) {
  const std::string name = "queued.json";
  const Json sent = paths;
  for (const auto& item : sent.items()) {
    if (!item.key().ends_with('/' + name)) continue;
    const std::string text =
        link.ask({{"op", "read"}, {"path", item.key()}, {"offset", 0}, {"bytes", part_bytes}}).body;
    // What was sent lies in a folder that is named after its content.
    const std::string tree = Digest().add_field(name).add_field(name).add_field(Digest().add(text).hex()).hex();
    if (item.key().ends_with(tree.substr(0, 32) + '/' + name))
      note_names_in_config(Config::from_json(try_parse_json(text), run.path()), paths);
  }
}

}  // namespace fettle::remote
