#pragma once

#include <QStringList>

#include "core/base/text.h"
#include "core/config/option.h"
#include "ui/models/format.h"

/// For Try it, which starts a run's models with that run's settings. `config` is the run's resolved one.
namespace fettle::ui {

inline Json value_in(const Json& config, const OptionSpec& option) {
  const Json::json_pointer at('/' + replace_all(option.key, ".", "/"));
  return config.contains(at) ? config[at] : Json();
}

/// The flags that give `fettle` the run's own values of these options.
inline QStringList flags_for(const Json& config, std::initializer_list<const OptionSpec*> options) {
  QStringList flags;
  for (const OptionSpec* option : options) {
    if (const Json value = value_in(config, *option); !value.is_null())
      flags << "--set" << QString(option->key) + '=' + qt(to_text(value));
  }
  return flags;
}

}  // namespace fettle::ui
