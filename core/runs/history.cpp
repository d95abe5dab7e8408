#include "core/runs/history.h"

#include <charconv>
#include <numeric>

namespace fettle {
namespace {

constexpr size_t recent_steps = 30;
constexpr size_t kept_readings = 120;

}  // namespace

void Curve::add(double step, double value) {
  cut_after(step - 1);
  steps.push_back(step);
  values.push_back(value);
}

void Curve::cut_after(double step) {
  while (!steps.empty() && steps.back() > step) steps.pop_back();
  values.resize(steps.size());
}

double Curve::recent_mean(size_t count) const {
  count = std::min(count, values.size());
  return count == 0 ? 0
                    : std::accumulate(values.end() - static_cast<ptrdiff_t>(count), values.end(), 0.0) /
                          static_cast<double>(count);
}

template <class Field>
void History::add_step(Field field) {
  const double at = field("step");
  if (std::isnan(at)) return;
  referencing.reset();
  // A step that overflowed may have no loss.
  const auto add = [&](Curve& curve, double value) { curve.add(at, std::isnan(value) ? curve.recent_mean(1) : value); };
  add(loss, field("loss"));
  add(learning_rate, field("learning_rate"));
  add(grad_norm, field("grad_norm"));
  add(tokens, field("tokens"));
  add(seconds, field("seconds"));
  add(speed, seconds.values.back() > 0 ? tokens.values.back() / seconds.values.back() : NAN);
  trained_seconds += seconds.values.back();
}

void History::apply_line(std::string_view line) {
  if (!line.starts_with(R"({"type":"step",)") || !line.ends_with('}') || line.find('{', 1) != line.npos)
    return apply(try_parse_json(line));
  std::array<std::pair<std::string_view, const char*>, 16> fields;
  size_t count = 0;
  for (size_t at = 0; count < fields.size() && (at = line.find(',', at + 1)) < line.size() - 2;) {
    const size_t colon = std::min(line.find(':', at), line.size() - 1);
    if (colon > at + 3) fields[count++] = {line.substr(at + 2, colon - at - 3), line.data() + colon + 1};
  }
  add_step([&](std::string_view key) {
    double value = NAN;
    for (size_t i = 0; i < count; ++i) {
      if (fields[i].first == key) std::from_chars(fields[i].second, line.data() + line.size(), value);
    }
    return value;
  });
}

void History::apply(const Json& event) try {
  const std::string type = event.at("type");
  mining = type == "mining";
  comparing = type == "comparing";
  if (type == "step") {
    add_step([&](std::string_view key) { return value_or(event, std::string(key).c_str(), double{NAN}); });
    const Json own = event.value("metrics", Json::object());
    for (const auto& item : own.items()) {
      if (item.value().is_number()) step_metrics[item.key()].add(event.at("step"), item.value());
    }
  } else if (type == "referencing") {
    referencing = event.at("done").get<double>() / std::max(event.at("total").get<double>(), 1.0);
  } else if (type == "eval") {
    for (const auto& item : event.at("metrics").items()) {
      if (item.value().is_number()) metrics[item.key()].add(event.at("step"), item.value());
    }
    if (event.value("best", false)) best_steps.push_back(event.at("step"));
  } else if (type == "devices") {
    for (const Json& reading : event.at("devices")) {
      DeviceHistory& device = devices.at(reading.at("rank"));
      device.reading = reading;
      device.phase = reading.value("phase", "");
      for (const auto& item : reading.items()) {
        if (!item.value().is_number()) continue;
        std::vector<double>& values = device.series[item.key()];
        values.push_back(item.value());
        if (values.size() > kept_readings) values.erase(values.begin());
      }
    }
  } else if (type == "samples") {
    const auto step = event.at("step").get<int64_t>();
    samples[step] = event.at("samples").get<std::vector<WatchedAnswer>>();
  } else if (type == "finding") {
    const Finding finding = event;
    std::erase_if(findings, [&](const Finding& earlier) { return earlier.message == finding.message; });
    findings.push_back(finding);
  } else if (type == "start") {
    begin(event);
  } else if (type == "stopping" || type == "end") {
    stopping = type == "stopping";
    testing = answering = false;
  } else if (type == "testing" || type == "answering") {
    testing = type == "testing";
    answering = !testing;
  }
} catch (const std::exception&) {
  // One odd line must not hide the rest of a run.
}

void History::begin(const Json& event) {
  total_steps = event.at("total_steps");
  validation_rows = event.value("validation_rows", int64_t{0});
  stopping = testing = answering = false;
  cut_after(event.value("resumed_from", 0.0));
  std::erase_if(findings, [](const Finding& finding) { return finding.severity == Severity::error; });
  devices.clear();
  for (const Json& worker : event.at("workers"))
    devices.push_back({worker.at("device"), worker.value("name", ""), "starting"});
}

void History::cut_after(double step) {
  for (Curve* curve : {&loss, &learning_rate, &grad_norm, &tokens, &seconds, &speed}) curve->cut_after(step);
  trained_seconds = std::accumulate(seconds.values.begin(), seconds.values.end(), 0.0);
  for (auto& entry : metrics) entry.second.cut_after(step);
  for (auto& entry : step_metrics) entry.second.cut_after(step);
  samples.erase(samples.upper_bound(static_cast<int64_t>(step)), samples.end());
  std::erase_if(best_steps, [&](double best) { return best > step; });
}

double History::tokens_per_second() const {
  const double time = seconds.recent_mean(recent_steps);
  return time > 0 ? tokens.recent_mean(recent_steps) / time : 0;
}

double History::seconds_left() const {
  return static_cast<double>(total_steps - step()) * seconds.recent_mean(recent_steps);
}

}  // namespace fettle
