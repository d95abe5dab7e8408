#include "core/cluster/remote_ranks.h"

#include <random>

#include "core/base/environment.h"
#include "core/cluster/findings.h"
#include "core/cluster/network.h"

namespace fettle {
namespace {

constexpr double exchange_seconds = 0.25;

/// The ranks meet there before the folder holds a run.
fs::path peers_folder(const RunFolder& run) { return run.path() / ".peers"; }
fs::path file_of(const RunFolder& run, int rank) {
  return peers_folder(run) / ("rank-" + std::to_string(rank) + ".json");
}

std::string fresh_id() {
  std::random_device entropy;
  return std::to_string(entropy()) + "-" + std::to_string(entropy());
}

/// Null while the file is not there.
Json read_if_there(const fs::path& file) {
  Json json;
  Findings absent;
  collect(absent, [&] { json = read_json(file); });
  return json;
}

Json field_of(const Json& object, const std::string& key) { return value_or(object, key.c_str(), Json()); }

[[noreturn]] void fail_silent(int rank, double seconds) {
  fail(findings::peers_missing({{"ranks", rank}, {"seconds", std::llround(seconds)}}));
}

/// Left alone, Gloo takes the address of this machine's name and NCCL the first interface, which may be a VPN's.
std::optional<std::string> interface_for(const Launch& launch, const Json& message) {
  if (launch.workers_on_machine == launch.workers) return "lo";
  // On rank 0's own machine, only the way to another machine tells.
  for (const char* key : {"address", "peer_address"}) {
    if (const auto route = message.contains(key) ? route_to(message[key]) : std::nullopt) return route->interface;
  }
  return std::nullopt;
}

/// How to start this rank's worker, by the leader's `message`.
WorkerLaunch launch_worker(const RunFolder& run, const Launch& launch, const std::string& device, const Json& message) {
  const std::optional<std::string> interface = interface_for(launch, message);
  std::vector<std::string> variables = interface ? interface_variables(*interface) : std::vector<std::string>();
  // The attempt tells this start's keys in the store from those of earlier ones.
  for (const auto& [name, key] : {std::pair("MASTER_ADDR=", "address"), std::pair("MASTER_PORT=", "port"),
                                  std::pair("FETTLE_ATTEMPT=", "attempt")})
    variables.push_back(name + message.at(key).get<std::string>());
  return {launch.rank,
          device,
          to_arguments(TrainCommand{run.path(), device, launch.rank, launch.workers, ""}),
          variables,
          launch.workers_on_machine,
          run.worker_log(launch.rank)};
}

}  // namespace

RemoteRanks::RemoteRanks(const RunFolder& run, const Launch& launch, const Config& config)
    : run_(run),
      launch_(launch),
      stall_seconds_(config[options::stall_seconds]),
      message_{
          {"attempt", fresh_id()}, {"address", launch.address}, {"port", launch.port}, {"admitted", Json::object()}} {
  for (int rank = 1; rank < launch.workers; ++rank) followers_[rank].last_heard = steady_seconds();
  make_folder(peers_folder(run));
}

RemoteRanks::~RemoteRanks() {
  if (!message_.contains("exit_status"))
    broadcast_exit(pending_stop_signal() != 0 || wants_stop() ? ExitStatus::stopped : ExitStatus::bad_input);
}

std::map<int, Hardware> RemoteRanks::meet() {
  while (collect(never_joined_, [&] { exchange(); }) && !all_report("hardware")) {
    if (pending_stop_signal() != 0 || wants_stop()) fail(findings::cancelled());
    sleep_seconds(exchange_seconds);
  }
  std::map<int, Hardware> hardware;
  for (const auto& [rank, follower] : followers_) {
    if (!follower.report.is_null()) hardware[rank] = follower.report.at("hardware").get<Hardware>();
  }
  return hardware;
}

WorkerLaunch RemoteRanks::start_workers(const std::string& device) {
  throw_if_errors(never_joined_);
  message_["job_is_ready"] = true;
  for (exchange(); !all_report("worker"); exchange()) sleep_seconds(exchange_seconds);
  return launch_worker(run_, launch_, device, message_);
}

void RemoteRanks::exchange() {
  const double now = steady_seconds();
  if (now - last_exchange_ < exchange_seconds) return;
  last_exchange_ = now;
  for (auto& [rank, follower] : followers_) {
    Json report = read_if_there(file_of(run_, rank));
    const bool joined = !follower.report.is_null();
    const bool belongs = field_of(report, "attempt") == message_["attempt"] &&
                         (!joined || field_of(report, "id") == follower.report["id"]);
    if (!belongs || report == follower.report) {
      const double patience = joined ? stall_seconds_ : launch_.join_seconds.value_or(stall_seconds_);
      if (now - follower.last_heard > patience) fail_silent(rank, patience);
      continue;
    }
    message_["admitted"][std::to_string(rank)] = report.at("id");
    if (report.contains("address")) message_["peer_address"] = report["address"];
    follower = {std::move(report), now};
  }
  announce();
}

bool RemoteRanks::wants_stop() const {
  return std::ranges::any_of(followers_,
                             [](const auto& entry) { return value_or(entry.second.report, "wants_stop", false); });
}

std::vector<WorkerStatus> RemoteRanks::workers() const {
  std::vector<WorkerStatus> workers;
  for (const auto& entry : followers_) workers.push_back(value_or(entry.second.report, "worker", WorkerStatus()));
  return workers;
}

bool RemoteRanks::all_report(const char* key) const {
  return std::ranges::all_of(followers_, [&](const auto& entry) { return entry.second.report.contains(key); });
}

void RemoteRanks::announce() {
  message_["time"] = unix_seconds();
  write_json(file_of(run_, 0), message_);
}

void RemoteRanks::broadcast_exit(ExitStatus status) noexcept {
  try {
    message_["exit_status"] = status;
    announce();
  } catch (const std::exception&) {
    // On a full disk, the other ranks notice the leader's silence instead.
  }
}

ExitStatus follow(const RunFolder& run, const Launch& launch, const Config& config) {
  const Hardware own = launch.own_hardware(config);
  // A leader's file from an earlier start cannot name this id, so it is never taken for an admission.
  Json report = {{"id", fresh_id()}, {"attempt", nullptr}, {"hardware", own}};
  std::optional<LocalWorker> worker;
  Json last_message;
  for (double last_heard = steady_seconds();; sleep_seconds(exchange_seconds)) {
    const Json message = read_if_there(file_of(run, 0));
    const Json holder = field_of(field_of(message, "admitted"), std::to_string(launch.rank));
    const bool admitted = holder == report["id"];
    const bool invited = !worker && !message.is_null() && holder.is_null();
    if (admitted && message.contains("exit_status")) return message["exit_status"];
    if (!admitted && !worker) throw_if_stopped();

    if (invited && std::exchange(report["attempt"], message.at("attempt")) != message.at("attempt")) {
      if (const auto route = route_to(message.at("address"))) report["address"] = route->own_address;
    }
    if (admitted && !worker && message.contains("job_is_ready"))
      worker.emplace(launch_worker(run, launch, own.devices[0], message));
    if (worker) {
      worker->poll();
      worker->read_device();
      report["worker"] = worker->status();
    }
    if (admitted || invited) {
      report.update({{"time", unix_seconds()}, {"wants_stop", pending_stop_signal() != 0}});
      Findings noticed_as_silence;
      collect(noticed_as_silence, [&] { write_json(file_of(run, launch.rank), report); });
      if (std::exchange(last_message, message) != message) last_heard = steady_seconds();
    }
    const double stall_seconds = config[options::stall_seconds];
    const double patience = worker ? stall_seconds : launch.join_seconds.value_or(stall_seconds);
    if (steady_seconds() - last_heard > patience) fail_silent(0, patience);
  }
}

}  // namespace fettle
