#include "ui/models/run_settings.h"

#include <QStringList>
#include <span>

#include "core/base/text.h"
#include "core/data/edits.h"
#include "core/tasks/holdout.h"
#include "ui/models/format.h"
#include "ui/models/last_part.h"

namespace fettle::ui {
namespace {

constexpr size_t most_named_options = 3;
constexpr size_t most_possible_parents = 50;

using SweptValues = std::vector<std::pair<const OptionSpec*, Json>>;

/// The queue's names read like "learning_rate 1e-3, seed 1". Empty for any other.
SweptValues parse_sweep_name(const std::string& name) {
  SweptValues values;
  for (const QString& part : qt(name).split(", ")) {
    const std::string ending = '.' + part.section(' ', 0, 0).toStdString();
    const std::string text = part.section(' ', 1).toStdString();
    const auto option = std::ranges::find_if(
        all_options(), [&](const OptionSpec* each) { return std::string_view(each->key).ends_with(ending); });
    if (option == all_options().end() || text.empty()) return {};
    const Json parsed = try_parse_json(text);
    const Json value = parsed.is_discarded() ? Json(text) : parsed;
    values.emplace_back(*option, (*option)->accept(value).value_or(value));
  }
  return values;
}

QString name_in(const Json& path) { return last_part(qt(path.get<std::string>())); }

QString describe_setting(const OptionSpec& option, const Json& value) {
  if (&option == &options::edits) return translated(value.is_null() ? TR("Unedited labels") : TR("Edited labels"));
  if (&option == &options::model_name || &option == &options::worker_devices) return setting_in_words(option, value);
  return translated(option.label) + (value.is_number() ? " " : ": ") + setting_in_words(option, value);
}

/// Equal for two runs whose names would be.
std::string signature_of(const RunSettings& settings, Options named) {
  if (named.empty()) return name_in_words(settings, {}).toStdString();
  named.resize(std::min(named.size(), most_named_options));
  std::string signature;
  for (const OptionSpec* option : named) signature += describe_setting(*option, settings.value(*option)).toStdString();
  return signature;
}

}  // namespace

RunSettings::RunSettings(const RunFolder& run) {
  Config config;
  Config request;
  Findings unreadable;
  collect(unreadable, [&] { config = Config::load(run.config()); });
  const bool has_request = collect(unreadable, [&] { request = Config::load(run.request()); });
  for (const OptionSpec* option : all_options()) {
    settings_[option] = {config.value(*option),
                         has_request ? request.is_given(*option) : option != &options::micro_batch_tokens};
  }
  // A split that follows the seed is no second difference, and each run has its own copy of the edits.
  const int64_t split_seed = split_seed_of(config);
  settings_[&options::split_seed] = {split_seed, split_seed != config[options::seed]};
  settings_[&options::split_edits] = {};
  settings_[&options::edits] = {Json(), true};
  collect(unreadable, [&] {
    if (!Edits::of(config).empty())
      settings_[&options::edits].value = std::hash<std::string>()(read_file(config[options::edits])) % 100000;
  });
}

Options RunSettings::differences_from(const RunSettings& other) const {
  Options found;
  for (const OptionSpec* option : all_options()) {
    const Setting& own = settings_.at(option);
    const Setting& theirs = other.settings_.at(option);
    if ((own.asked_for || theirs.asked_for) && own.value != theirs.value) found.push_back(option);
  }
  return found;
}

Options RunSettings::swept_in(const std::string& name) const {
  Options swept;
  for (const auto& [option, named] : parse_sweep_name(name)) {
    const Json& own = value(*option);
    const bool same_file = own.is_string() && named.is_string() && name_in(own) == name_in(named);
    if (own != named && !same_file && named != "auto") return {};
    swept.push_back(option);
  }
  return swept;
}

void distinguish(const std::vector<std::pair<const RunSettings*, Distinction*>>& runs) {
  std::map<std::string, std::vector<size_t>> by_data;
  std::map<std::string, int> taken;
  for (size_t run = 0; run < runs.size(); ++run) {
    const RunSettings& settings = *runs[run].first;
    Options& named = runs[run].second->options;
    std::vector<size_t>& earlier = by_data[to_text(settings.value(options::train))];
    if (named.empty() && !earlier.empty()) {
      size_t fewest = SIZE_MAX;
      for (const size_t parent : std::span(earlier).last(std::min(earlier.size(), most_possible_parents))) {
        const Options differences = settings.differences_from(*runs[parent].first);
        if (differences.size() > fewest) continue;
        fewest = differences.size();
        named = differences.empty() ? runs[parent].second->options : differences;
      }
      if (fewest > 0 && taken.contains(signature_of(settings, named)))
        named = settings.differences_from(*runs[earlier.front()].first);
    }
    runs[run].second->repeat = ++taken[signature_of(settings, named)];
    earlier.push_back(run);
  }
}

QString name_in_words(const RunSettings& settings, const Distinction& distinction) {
  const auto words = [&](const OptionSpec& option) { return setting_in_words(option, settings.value(option)); };
  QStringList parts;
  for (const OptionSpec* option : distinction.options) parts << describe_setting(*option, settings.value(*option));
  if (distinction.options.size() > most_named_options) parts = parts.mid(0, most_named_options) << "…";
  const QString name = parts.isEmpty() ? words(options::train) + " · " + words(options::model_name) : parts.join(", ");
  return distinction.repeat > 1 ? name + " (" + number(distinction.repeat) + ')' : name;
}

QString queued_name_in_words(const std::string& name) {
  QStringList parts;
  for (const auto& [option, value] : parse_sweep_name(name)) parts << describe_setting(*option, value);
  return parts.isEmpty() ? qt(name) : parts.join(", ");
}

QString setting_in_words(const OptionSpec& option, const Json& value) {
  if (&option == &options::edits && value.is_number()) return translated(TR("Version %1")).arg(qt(to_text(value)));
  if (value == "auto" && option.accepts_auto()) return translated(TR("Automatic"));
  if (!value.is_string()) return value_name(option, value);
  if (&option == &options::train) {
    const fs::path data = value.get<std::string>();
    return qt((data.stem() == "train" ? data.parent_path().filename() : data.stem()).string());
  }
  if (option.type == OptionType::model) return model_part(qt(value.get<std::string>()));
  const bool is_path = option.type == OptionType::path || option.type == OptionType::path_or_fraction;
  return is_path ? name_in(value) : value_name(option, value);
}

}  // namespace fettle::ui
