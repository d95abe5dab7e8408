#pragma once

#include <array>
#include <atomic>
#include <map>
#include <mutex>
#include <string>

namespace fettle::serving {

/// What `/metrics` reports. Any thread may use it.
class ServerMetrics {
 public:
  /// `route` must be one of a fixed few.
  void count_request(const std::string& route, int status, double seconds);
  /// In Prometheus's text format.
  std::string text() const;

  std::atomic<int64_t> active_requests = 0;
  std::atomic<int64_t> batches = 0;
  std::atomic<int64_t> inputs = 0;
  std::atomic<int64_t> active_generations = 0;
  std::atomic<int64_t> cancelled_generations = 0;
  std::atomic<int64_t> generated_tokens = 0;
  std::atomic<int64_t> worker_up = 0;
  std::atomic<int64_t> worker_restarts = 0;

 private:
  static constexpr std::array bounds = {0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0, 30.0, 60.0};

  struct RouteCounts {
    std::map<int, int64_t> by_status;
    std::array<int64_t, bounds.size()> within{};
    int64_t all = 0;
    double seconds = 0;
  };

  mutable std::mutex mutex_;
  std::map<std::string, RouteCounts> routes_;
};

}  // namespace fettle::serving
