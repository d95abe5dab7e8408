#pragma once

#include <functional>

#include "core/base/finding.h"

namespace fettle {

/// Is called again and again with the folders of the runs that are going, and may queue more. It gives whether it is
/// still waiting for something.
using QueueFeeder = std::function<bool(const std::vector<fs::path>& running)>;

/// Starts the queued runs in order, each once devices are free for it, and returns when none is left. If another
/// process is doing that, it waits its turn. A stop signal stops the runs, and leaves the rest of the queue waiting.
void serve_queue(const std::function<void(const std::string&)>& say, const QueueFeeder& feed);

/// Starts `fettle queue --wait` in a session of its own, so that it outlives the terminal or the window.
void start_queue_runner();
bool queue_has_runner();

}  // namespace fettle
