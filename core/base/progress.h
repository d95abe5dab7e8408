#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace fettle {

/// How far a long piece of preparation has come.
struct Progress {
  /// `waiting` counts the seconds of a pause that the Hub has asked for. `downloading`, `converting` and `uploading`
  /// count bytes.
  enum class Activity {
    downloading,
    tokenizing,
    predicting,
    auditing,
    waiting,
    training,
    embedding,
    mapping,
    converting,
    uploading
  };

  Activity activity;
  std::string subject;
  uint64_t done = 0;
  uint64_t total = 0;
};

/// Called now and then on the working thread. It may throw to cancel the work.
using OnProgress = std::function<void(const Progress&)>;

}  // namespace fettle
