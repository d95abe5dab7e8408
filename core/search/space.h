#pragma once

#include <array>

#include "core/base/fields.h"
#include "core/config/config.h"

/// The settings that a search draws its trials from.
namespace fettle {

/// The options whose dimensions can be automatic.
std::array<const OptionSpec*, 4> usually_searched();

/// What one option may be: any of `values`, or a number from `low` to `high`. With neither, it stays near what the
/// trial's model would be trained with anyway.
struct Dimension {
  /// From `KEY=LOW..HIGH`, `KEY=A,B`, `KEY=` with a JSON list, or `KEY=auto`.
  static Dimension parse(const std::string& text);

  bool is_automatic() const { return values.empty() && !low; }
  bool contains(const Json& value) const;
  /// `place` goes from 0 to below 1.
  Json value_at(double place) const;

  std::string key;
  Json values = Json::array();
  std::optional<double> low = {};
  std::optional<double> high = {};

  FETTLE_FIELDS(key, values, low, high)
};

struct SearchSpace {
  /// The options that `searches` name. If they name none but the model, also the rate, epochs, batch size and warm-up.
  static SearchSpace of(const std::vector<std::string>& searches, const Config& request);

  /// The values that `config` has for the options that are searched.
  Json settings_in(const Config& config) const;
  bool contains(const Json& settings) const;
  /// Those that are listed; empty if the model is not searched.
  Json models() const;
  /// Values by key. Each `block` draws in a row are a Latin hypercube, so even a few cover every range evenly.
  Json draw(uint64_t number, uint64_t block, uint64_t seed) const;

  std::vector<Dimension> dimensions;
  /// `settings_in` a resolved config: for each of `models`, or for the request's own.
  Json usual = Json::array();

  FETTLE_FIELDS(dimensions, usual)
};

}  // namespace fettle
