#include "core/training/resumption.h"

#include "core/training/findings.h"
#include "core/training/fingerprints.h"
#include "core/training/format_1.h"

namespace fettle {
namespace {

bool is_hardware(std::string_view key) { return key.starts_with("hardware"); }

bool is_input(std::string_view key) {
  return std::ranges::any_of(input_options(), [&](const OptionSpec* option) { return key == option->key; });
}

/// The data's options and the model's files are covered by the fingerprints.
Json settings_in(const Config& config) {
  Json settings = Json::object();
  for (const OptionSpec* option : all_options()) {
    const std::string_view key = option->key;
    const bool shapes_result =
        key.starts_with("model.") || (key.starts_with("training.") && key.find("checkpoint") == key.npos);
    if (shapes_result && !is_input(key) && option != &options::revision) settings[option->key] = config.value(*option);
  }
  return settings;
}

/// Those that the run's choices were made for: all of the machine's, if it could choose among them.
std::vector<std::string> cards_in(const Hardware& hardware, const Config& request) {
  std::vector<std::string> cards;
  const bool had_choice = !request.has(options::worker_devices) && !hardware.usable.empty();
  for (const Gpu& gpu : had_choice ? hardware.usable : hardware.gpus)
    cards.push_back(gpu.name + ", " + std::to_string(gpu.memory_bytes));
  return cards;
}

bool offers_devices(const Hardware& hardware, const std::vector<std::string>& devices) {
  if (!hardware.automatic) return hardware.devices == devices;
  const auto is_free_and_named = [&](const Gpu& gpu) {
    return !gpu.busy && std::ranges::count(devices, gpu.device) > 0;
  };
  return std::ranges::count_if(hardware.usable, is_free_and_named) == std::ssize(devices);
}

}  // namespace

Origin origin_of(const RunFolder& run, const Config& request, const PreflightResult& checked,
                 const std::string& config_file) {
  Origin origin{.fingerprints = fingerprints_of(checked),
                .config = config_file,
                .folder = fs::weakly_canonical(run.path()),
                .settings = settings_in(checked.resolved),
                .cards = cards_in(checked.hardware, request)};
  for (const OptionSpec* option : all_options()) {
    if (is_hardware(option->key) && !request.has(*option)) origin.automatic.emplace_back(option->key);
  }
  return origin;
}

std::span<const OptionSpec* const> input_options() {
  static const std::array<const OptionSpec*, 7> all = {
      &options::train,      &options::validation,    &options::test, &options::label_names,
      &options::model_name, &options::chat_template, &options::pool};
  return all;
}

Config stored_config(const RunFolder& run, const Origin& origin) {
  Config config = origin.format == 1 ? format_1::resolved_config(run) : Config::load(run.config());
  if (origin.format == 1) {
    config.set_default(options::verbatim, true);
    // Such a run had no row that counted as unlabelled then, so what is now a marker for that was a class to it.
    if (config[options::unlabelled] == "refuse") config.set(options::unlabelled, "keep");
  }
  for (const OptionSpec* option : input_options()) {
    const fs::path before = config.value(*option).is_string() ? config.value(*option).get<std::string>() : "";
    if (origin.folder.empty() || !before.is_absolute() || path_exists(before)) continue;
    const fs::path moved =
        (fs::weakly_canonical(run.path()) / before.lexically_relative(origin.folder)).lexically_normal();
    if (path_exists(moved)) config.set(*option, moved.string());
  }
  return config;
}

Resumption::Resumption(const RunFolder& run, const std::vector<std::string>& overrides,
                       const std::vector<std::string>& assigned, const std::optional<Launch>& launch) {
  if (!run.is_run()) fail(findings::not_a_run({{"path", run.path().string()}}));
  origin = Origin::load(run);
  Config stored = stored_config(run, origin);
  const Json settings = settings_in(stored);
  for (const auto& was : origin.settings.items()) {
    if (const Json now = settings.value(was.key(), was.value()); now != was.value() && !run.checkpoint_steps().empty())
      fail(findings::resume_config_edited({{"key", was.key()}, {"was", to_text(was.value())}, {"now", to_text(now)}}));
  }

  std::vector<std::string> on_hardware;
  for (const std::string& text : overrides) {
    const std::string key = text.substr(0, text.find('='));
    if (is_hardware(key)) {
      on_hardware.push_back(text);
      continue;
    }
    // A held-out fraction is no path.
    if (!is_input(key) || !stored.value(*find_option(key)).is_string())
      fail(findings::resume_option_fixed({{"key", key}}));
    stored.apply_overrides({text}, fs::current_path());
  }
  requested = stored;
  for (const std::string& key : origin.automatic) requested.set(key, nullptr, {});
  const Config unchanged = requested;
  requested.apply_overrides(on_hardware, fs::current_path());
  config = requested;
  config.apply_overrides(assigned, fs::current_path());

  // On the same hardware the earlier choices stand, so that the run goes on bit for bit.
  const Hardware hardware = launch ? launch->hardware(config) : find_hardware(config);
  const bool same_cards = origin.format == 1 || origin.cards == cards_in(hardware, requested);
  const auto devices = stored.find(options::worker_devices);
  if (requested == unchanged && devices && offers_devices(hardware, *devices) && same_cards) config = stored;
}

void Resumption::require_same_inputs(const PreflightResult& checked, const Origin& now) const {
  const Json fingerprints = origin.format == 1 ? format_1::fingerprints_of(checked) : now.fingerprints;
  for (const auto& item : fingerprints.items()) {
    if (origin.fingerprints.value(item.key(), item.value()) != item.value())
      fail(findings::resume_input_changed({{"input", item.key()}}));
  }
}

}  // namespace fettle
