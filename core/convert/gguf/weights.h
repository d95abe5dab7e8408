#pragma once

#include <functional>

#include "core/convert/gguf/network.h"
#include "core/models/model_folder.h"

namespace fettle::gguf {

/// Gets the bytes that are done, and those of the whole file. It may throw to cancel.
using OnBytes = std::function<void(uint64_t done, uint64_t total)>;

/// Holds only a few megabytes of one tensor at a time.
void write_model_file(const fs::path& file, const Metadata& metadata, const Network& network, const Weights& weights,
                      const OnBytes& on_bytes);

/// Makes `folder` a model that Fettle can run, with the weights in `file` and the config of `original`.
void restore_model(const fs::path& file, const Network& network, const ModelFolder& original, const fs::path& folder,
                   const std::function<void()>& on_poll);

}  // namespace fettle::gguf
