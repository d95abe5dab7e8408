#include "core/search/space.h"

#include <charconv>
#include <cmath>
#include <numeric>

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/search/findings.h"
#include "core/training/queue.h"

namespace fettle {
namespace {

/// Throws what `--set` would, for a key or a value that is wrong.
Json checked_value(const std::string& key, std::string_view text) {
  Config config;
  config.apply_overrides({key + '=' + std::string(text)}, fs::current_path());
  return config.value(*find_option(key));
}

/// People read and retype these values.
double with_digits(double value, int digits) {
  std::array<char, 32> text{};
  const char* end = std::to_chars(text.begin(), text.end(), value, std::chars_format::scientific, digits - 1).ptr;
  return parse_number({text.data(), end}).value_or(value);
}

/// A dimension for the option `key`, around its usual value.
Dimension around(const std::string& key, double usual) {
  if (key == options::learning_rate.key) return {.key = key, .low = usual / 3, .high = usual * 3};
  if (key == options::warmup.key) return {.key = key, .values = {0.0, 0.05, 0.1, 0.15}};
  if (key == options::batch_size.key) {
    const auto size = static_cast<int64_t>(usual);
    return {.key = key, .values = {(size + 1) / 2, size, std::min<int64_t>(2 * size, 1'000'000)}};
  }
  // The best evaluation is kept, so too many epochs cost time, while too few cost the score.
  const double most = std::min(2.5 * usual, options::epochs.max);
  if (usual < 1) return {.key = key, .low = usual, .high = most};
  return {.key = key, .low = std::round(0.7 * usual), .high = std::ceil(most)};
}

}  // namespace

std::array<const OptionSpec*, 4> usually_searched() {
  return {&options::learning_rate, &options::epochs, &options::batch_size, &options::warmup};
}

Dimension Dimension::parse(const std::string& text) {
  const auto refuse = [&] { fail(findings::search_invalid({{"text", excerpt(text)}})); };
  const size_t equals = text.find('=');
  if (equals == std::string::npos) refuse();
  Dimension dimension{.key = std::string(trim(text.substr(0, equals)))};
  const std::string& key = dimension.key;
  const std::string_view rest = trim(std::string_view(text).substr(equals + 1));
  const OptionSpec* option = find_option(key);
  if (option == nullptr) {
    Config().set(key, nullptr, {});  // It names the nearest key, unless this is a section's.
    refuse();
  }
  if ((!key.starts_with("model.") && !key.starts_with("training.")) || option == &options::best_metric)
    fail(findings::search_option_fixed({{"key", key}}));
  if (rest == "auto" && std::ranges::count(usually_searched(), option) > 0) return dimension;

  const bool takes_numbers = option->type == OptionType::number || option->type == OptionType::integer;
  if (const size_t dots = rest.find(".."); takes_numbers && dots != std::string_view::npos) {
    dimension.low = parse_number(trim(rest.substr(0, dots)));
    dimension.high = parse_number(trim(rest.substr(dots + 2)));
    if (!dimension.low || !dimension.high || *dimension.low > *dimension.high || rest.find("...") != rest.npos)
      refuse();
    for (const double end : {*dimension.low, *dimension.high}) checked_value(key, to_text(end));
    return dimension;
  }
  for (const std::string& spelled : listed_values(rest)) {
    if (const Json value = checked_value(key, spelled); !dimension.contains(value)) dimension.values.push_back(value);
  }
  if (dimension.values.empty()) refuse();
  return dimension;
}

bool Dimension::contains(const Json& value) const {
  if (low) return value.is_number() && value >= *low && value <= *high;
  return std::find(values.begin(), values.end(), value) != values.end();
}

Json Dimension::value_at(double place) const {
  if (!low) return values.at(static_cast<size_t>(place * static_cast<double>(values.size())));
  const bool whole_ends = *low == std::floor(*low) && *high == std::floor(*high);
  const bool whole = find_option(key)->type == OptionType::integer || (key == options::epochs.key && whole_ends);
  // Whole numbers are rounded, so each end needs half a step beyond it to get its share.
  const double from = *low - (whole ? 0.49 : 0);
  const double to = *high + (whole ? 0.49 : 0);
  const double value = from > 0 ? from * std::pow(to / from, place) : std::lerp(from, to, place);
  if (whole) return std::llround(value);
  return std::clamp(with_digits(value, to < 2 * from ? 3 : 2), *low, *high);
}

SearchSpace SearchSpace::of(const std::vector<std::string>& searches, const Config& request) {
  SearchSpace space;
  const auto find = [&](std::string_view key) { return std::ranges::find(space.dimensions, key, &Dimension::key); };
  const auto has = [&](std::string_view key) { return find(key) != space.dimensions.end(); };
  Findings found;
  for (const std::string& text : searches) {
    collect(found, [&] {
      Dimension dimension = Dimension::parse(text);
      if (has(dimension.key)) fail(findings::search_invalid({{"text", excerpt(text)}}));
      space.dimensions.push_back(std::move(dimension));
    });
  }
  throw_if_errors(found);
  if (space.dimensions.size() == (has(options::model_name.key) ? 1U : 0U)) {
    for (const OptionSpec* option : usually_searched()) space.dimensions.push_back({.key = option->key});
  }
  if (has(options::epochs.key) && (request.has(options::max_steps) || has(options::max_steps.key))) {
    if (!find(options::epochs.key)->is_automatic())
      fail(findings::search_epochs_unused().mended_by(options::max_steps.key, nullptr));
    space.dimensions.erase(find(options::epochs.key));
  }
  return space;
}

Json SearchSpace::settings_in(const Config& config) const {
  Json settings = Json::object();
  for (const Dimension& dimension : dimensions) settings[dimension.key] = config.value(*find_option(dimension.key));
  return settings;
}

bool SearchSpace::contains(const Json& settings) const {
  return std::ranges::all_of(dimensions, [&](const Dimension& dimension) {
    return dimension.is_automatic() || dimension.contains(settings.at(dimension.key));
  });
}

Json SearchSpace::models() const {
  const auto listed = std::ranges::find(dimensions, std::string_view(options::model_name.key), &Dimension::key);
  return listed == dimensions.end() ? Json::array() : listed->values;
}

Json SearchSpace::draw(uint64_t number, uint64_t block, uint64_t seed) const {
  std::vector<double> places;
  size_t model = 0;
  for (const Dimension& dimension : dimensions) {
    const uint64_t own = mix(mix(seed, places.size()), number / block);
    std::vector<double> strata(block);
    std::iota(strata.begin(), strata.end(), 0);
    seeded_shuffle(strata, own);
    const double within = static_cast<double>(mix(~own, number) % 1024) / 1024;
    places.push_back((strata[number % block] + within) / static_cast<double>(block));
    if (dimension.key == options::model_name.key)
      model = static_cast<size_t>(places.back() * static_cast<double>(dimension.values.size()));
  }
  Json settings = Json::object();
  for (size_t i = 0; i < dimensions.size(); ++i) {
    const Dimension& own = dimensions[i];
    settings[own.key] = (own.is_automatic() ? around(own.key, usual.at(model).at(own.key)) : own).value_at(places[i]);
  }
  return settings;
}

}  // namespace fettle
