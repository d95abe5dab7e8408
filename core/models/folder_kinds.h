#pragma once

#include <string>

#include "core/base/files.h"

/// Folders that people give as a model, and that hold something else.
namespace fettle {

/// The run's `model/` if `folder` is a run or a run's adapter, else `folder` itself.
fs::path model_meant_by(const fs::path& folder);

/// The winner's run if `folder` is that of a finished search, else `folder` itself.
fs::path run_meant_by(const fs::path& folder);

/// Throws the finding that says best what `folder` is, given that it lacks the `wanted` part of a model.
[[noreturn]] void refuse_folder(const fs::path& folder, const std::string& wanted);

}  // namespace fettle
