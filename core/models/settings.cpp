#include "core/models/settings.h"

#include "core/base/text.h"
#include "core/models/findings.h"

namespace fettle::settings {

void unsupported(const char* key, const Json& value) {
  fail(findings::model_setting_unsupported({{"key", key}, {"value", excerpt(to_text(value))}}));
}

void wrong_kind(const char* key, const Json& value) {
  fail(findings::model_config_invalid({{"detail", std::string(key) + " cannot be " + excerpt(to_text(value))}}));
}

void require(const Json& config, const char* key, const Json& supported, const Json& when_absent) {
  if (const Json value = setting(config, key, when_absent); value != supported) unsupported(key, value);
}

int64_t size(const Json& config, const char* key, int64_t fallback, int64_t most) {
  const auto value = setting(config, key, fallback);
  if (value < 1 || value > most) unsupported(key, value);
  return value;
}

double rate(const Json& config, const char* key, double fallback) {
  const double value = setting(config, key, fallback);
  if (value < 0 || value >= 1) unsupported(key, value);
  return value;
}

Activation activation(const Json& config, const char* key, const char* fallback) {
  const auto name = setting<std::string>(config, key, fallback);
  if (name == "gelu" || name == "gelu_python") return Activation::gelu;
  if (name == "gelu_new" || name == "gelu_fast" || name == "gelu_pytorch_tanh") return Activation::gelu_tanh;
  if (name == "relu") return Activation::relu;
  if (name == "silu" || name == "swish") return Activation::silu;
  if (name == "tanh") return Activation::tanh;
  unsupported(key, name);
}

std::string plain_reason(const Json::exception& error) {
  const std::string what = error.what();
  constexpr int index_absent = 401;
  constexpr int key_absent = 403;
  constexpr int text_not_utf8 = 316;
  switch (error.id) {
    case index_absent: return TR("one of its lists is too short");
    case key_absent:
      return "it lacks \"" + excerpt(what.substr(what.find('\'') + 1, what.rfind('\'') - what.find('\'') - 1)) + '"';
    case text_not_utf8: return TR("it has text that is not UTF-8");
    default: return TR("one of its values is of the wrong kind");
  }
}

void read_from(const fs::path& file, const std::function<void()>& read) {
  try {
    read();
  } catch (const Json::exception& error) {
    fail(findings::model_config_invalid({{"detail", plain_reason(error)}}).in(file));
  } catch (const Failure& failure) {
    fail(Finding(failure.findings().front()).in(file));
  }
}

}  // namespace fettle::settings
