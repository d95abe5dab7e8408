#pragma once

#include <functional>

#include "core/base/json.h"
#include "core/models/activation.h"

/// Reads values from a model's `config.json`, and refuses by name those that Fettle cannot compute.
namespace fettle::settings {

[[noreturn]] void unsupported(const char* key, const Json& value);

[[noreturn]] void wrong_kind(const char* key, const Json& value);

/// As `value_or`, and names the key if its value is of another kind.
template <class T>
T setting(const Json& config, const char* key, T fallback) {
  try {
    return value_or(config, key, std::move(fallback));
  } catch (const Json::type_error&) {
    wrong_kind(key, config[key]);
  }
}

/// Refuses a setting that would make the model compute something else than Fettle does.
void require(const Json& config, const char* key, const Json& supported, const Json& when_absent);

int64_t size(const Json& config, const char* key, int64_t fallback, int64_t most = 1 << 24);
double rate(const Json& config, const char* key, double fallback);
Activation activation(const Json& config, const char* key, const char* fallback = "gelu");

/// What a JSON value lacks, in words for a finding.
std::string plain_reason(const Json::exception& error);

/// Runs `read`, and turns whatever it refuses into a finding about `file`.
void read_from(const fs::path& file, const std::function<void()>& read);

}  // namespace fettle::settings
