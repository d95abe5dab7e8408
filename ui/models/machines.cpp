#include "ui/models/machines.h"

#include "core/hosts/ssh_config.h"
#include "core/remote/findings.h"
#include "ui/backend/mirroring.h"
#include "ui/models/background.h"
#include "ui/models/format.h"

namespace fettle::ui {
namespace {

/// Another machine's answer is shown only if it has what the page reads.
bool lists_devices(const Json& answer) {
  const auto is_device = [](const Json& device) {
    const auto at = [&](const char* key) { return value_or(device, key, Json()); };
    return at("device").is_string() && at("name").is_string() && at("memory_free_bytes").is_number() &&
           at("memory_total_bytes").is_number();
  };
  const Json devices = value_or(answer, "devices", Json());
  return devices.is_array() && !devices.empty() && std::all_of(devices.begin(), devices.end(), is_device) &&
         devices.back()["device"] == "cpu";
}

}  // namespace

Machines::Machines(Draft& draft, LiveCheck& check, Host& host) : draft_(draft), check_(check), host_(host) {
  connect(&host, &Host::choice_changed, this, [this] {
    list_errors_.clear();
    Q_EMIT list_changed();
    forget_answer();
  });
  connect(&check.fetching_runtime(), &JobWatch::answered, this, &Machines::try_again);
}

QStringList Machines::names() const {
  QStringList names;
  for (const HostEntry& entry : stored_) names << qt(entry.name);
  if (!chosen().isEmpty() && !names.contains(chosen())) names << chosen();
  return names;
}

HostEntry Machines::chosen_entry() const {
  const auto found = std::ranges::find(stored_, chosen().toStdString(), &HostEntry::name);
  return found != stored_.end() ? *found : HostEntry{chosen().toStdString()};
}

void Machines::choose(const QString& name) {
  if (name == chosen()) return;
  host_.choose(name);
  draft_.set(options::worker_devices, Json());
}

void Machines::add(const QString& name) {
  list_errors_.clear();
  change_list([name] { store_host(host_named(name.toStdString())); }, [this, name] { choose(name); });
}

void Machines::change_chosen(const HostEntry& entry) {
  list_errors_.clear();
  change_list([entry] { store_host(entry); },
              [this] {
                check_.check_again();
                Q_EMIT answer_changed();
              });
}

void Machines::remove_chosen() {
  const std::string name = chosen().toStdString();
  const bool is_stored = std::ranges::count(stored_, name, &HostEntry::name) > 0;
  choose({});
  if (is_stored) change_list([name] { forget_host(name); }, {});
}

void Machines::change_list(const std::function<void()>& change, const std::function<void()>& then) {
  const auto work = [this, change, then]() -> Continuation {
    if (change) change();
    QStringList offered;
    for (const std::string& name : offered_hosts()) offered << qt(name);
    return [this, then, offered, stored = stored_hosts(), runtime = local_runtime()] {
      stored_ = stored;
      offered_ = offered;
      runtime_here_ = runtime;
      Q_EMIT list_changed();
      if (then) then();
    };
  };
  const auto refuse = [this](const Findings& errors) {
    list_errors_ = errors;
    Q_EMIT list_changed();
  };
  in_background(this, work, refuse, TaskQueue::in_order);
}

void Machines::look() {
  if (looking_) return;
  change_list({}, {});
  looking_ = host_.run({{"devices"}}, this);
  connect(looking_, &FettleCommand::answered, this, &Machines::take_answer);
}

void Machines::try_again() {
  list_errors_.clear();
  host_.mirroring().try_again();
  check_.check_again();
  forget_answer();
}

void Machines::forget_answer() {
  delete looking_;
  answer_ = nullptr;
  Q_EMIT answer_changed();
  look();
}

void Machines::take_answer(const Json& answer) {
  std::exchange(looking_, nullptr)->deleteLater();
  const bool had_failed = !answer_.is_null() && !answer_.contains("devices");
  answer_ = answer;
  if (!lists_devices(answer)) answer_.erase("devices");
  if (had_failed && answer_.contains("devices")) check_.check_again();
  Q_EMIT answer_changed();
}

Json Machines::partitions() const {
  const Json::json_pointer at("/slurm/partitions");
  return answer_.contains(at) && answer_[at].is_array() ? answer_[at] : Json();
}

Findings Machines::findings() const {
  Findings found = list_errors_;
  if (answer_.is_null()) return found;
  const Findings own = answer_.at("findings");
  append(found, own.empty() ? draft_.findings(host_field) : own);
  return found;
}

bool Machines::waits_for_user() const {
  return !answer_.is_null() && !answer_.contains("devices") &&
         std::ranges::none_of(answer_.at("findings").get<Findings>(), is_network_fault);
}

}  // namespace fettle::ui
