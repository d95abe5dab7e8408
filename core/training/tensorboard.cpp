#include "core/training/tensorboard.h"

#include <unistd.h>

#include <bit>
#include <cmath>
#include <protozero/pbf_builder.hpp>

#include "core/base/environment.h"

namespace fettle {
namespace {

template <class T>
std::string little_endian(T value) {
  return {reinterpret_cast<const char*>(&value), sizeof value};
}

/// CRC-32C, rotated and offset as the record format wants it.
std::string masked_checksum(std::string_view bytes) {
  uint32_t crc = ~0U;
  for (const char byte : bytes) {
    crc ^= static_cast<uint8_t>(byte);
    for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1U) ^ (0x82F63B78U * (crc & 1U));
  }
  return little_endian(std::rotr(~crc, 15) + 0xA282EAD8U);
}

// The field numbers of TensorFlow's event.proto and summary.proto.
enum class EventField : protozero::pbf_tag_type {
  wall_time = 1,
  step = 2,
  file_version = 3,
  summary = 5,
  session_log = 7
};
enum class SummaryField : protozero::pbf_tag_type { value = 1 };
enum class ValueField : protozero::pbf_tag_type { tag = 1, simple_value = 2 };
enum class SessionLogField : protozero::pbf_tag_type { status = 1 };

/// A `Summary` with one value, or nothing if that is no number. Summaries are merged by joining their bytes.
std::string scalar_summary(const std::string& tag, const Json& number) {
  std::string summary;
  if (number.is_number()) {
    protozero::pbf_builder<SummaryField> builder(summary);
    protozero::pbf_builder<ValueField> value(builder, SummaryField::value);
    value.add_string(ValueField::tag, tag);
    value.add_float(ValueField::simple_value, number.get<float>());
  }
  return summary;
}

/// A `SessionLog` that makes TensorBoard drop the steps that are done again.
std::string session_start() {
  constexpr int start = 1;
  std::string log;
  protozero::pbf_builder<SessionLogField>(log).add_enum(SessionLogField::status, start);
  return log;
}

/// An `Event` with `content` in `field`, framed as a record.
std::string event_record(double time, int64_t step, EventField field, const std::string& content) {
  std::string event;
  protozero::pbf_builder<EventField> builder(event);
  builder.add_double(EventField::wall_time, time);
  builder.add_int64(EventField::step, step);
  builder.add_bytes(field, content);
  const std::string length = little_endian<uint64_t>(event.size());
  return length + masked_checksum(length) + event + masked_checksum(event);
}

}  // namespace

TensorBoardLog::TensorBoardLog(const fs::path& folder)
    : path_(folder / ("events.out.tfevents." + std::to_string(std::llround(unix_seconds())) + ".fettle." +
                      std::to_string(::getpid()))) {
  make_folder(folder);
  file_ = open_to_append(path_);
  write_all(file_, event_record(unix_seconds(), 0, EventField::file_version, "brain.Event:2"), path_);
}

void TensorBoardLog::add(const Json& event) {
  std::string summary;
  if (event["type"] == "start") {
    const int64_t first_step = event.value("resumed_from", int64_t{0}) + 1;
    write_all(file_, event_record(event["time"], first_step, EventField::session_log, session_start()), path_);
  } else if (event["type"] == "step") {
    for (const std::string name : {"loss", "learning_rate", "grad_norm", "epoch"})
      summary += scalar_summary("train/" + name, event[name]);
    const Json own = event.value("metrics", Json::object());
    for (const auto& item : own.items()) summary += scalar_summary("train/" + item.key(), item.value());
  } else if (event["type"] == "eval") {
    for (const auto& item : event["metrics"].items()) summary += scalar_summary("eval/" + item.key(), item.value());
  }
  if (!summary.empty())
    write_all(file_, event_record(event["time"], event["step"], EventField::summary, summary), path_);
}

}  // namespace fettle
