#include "core/remote/agent/agent.h"

#include <sys/wait.h>

#include <csignal>
#include <map>

#include "core/base/finding.h"
#include "core/remote/agent/launch.h"
#include "core/remote/agent/listing.h"
#include "core/remote/agent/relay.h"
#include "core/remote/agent/store.h"
#include "core/remote/file_parts.h"

namespace fettle::remote {
namespace {

/// Each request gets one answer, in order. The asker has logged in as this user, so it may name any path.
class Agent {
 public:
  void serve() {
    do {
      while (const std::optional<Frame> request = channel_.next()) answer(*request);
    } while (channel_.read());
  }

 private:
  using Operation = Frame (Agent::*)(const Frame&);

  void answer(const Frame& request) {
    static const std::map<std::string, Operation> operations = {
        {"find", &Agent::find},   {"held", &Agent::held},         {"put", &Agent::put},
        {"place", &Agent::place}, {"publish", &Agent::publish},   {"scratch", &Agent::scratch},
        {"list", &Agent::list},   {"read", &Agent::read},         {"hash", &Agent::hash},
        {"run", &Agent::run},     {"name", &Agent::name},         {"start", &Agent::start},
        {"stop", &Agent::stop},   {"describe", &Agent::describe}, {"remove", &Agent::remove}};
    const std::string operation = request.head.value("op", "");
    if (operation == "input" || operation == "signal") return;  // For a command that has just ended.
    try {
      Frame reply = (this->*operations.at(operation))(request);
      channel_.send(reply.head, std::move(reply.body));
    } catch (const std::exception& error) {
      channel_.send({{"errors", findings_of(error)}});
    }
  }

  static std::string text(const Frame& request, const char* key) { return request.head.at(key); }
  static RunFolder run_in(const Frame& request) { return RunFolder(text(request, "folder")); }
  static Frame reply(const char* key, const Json& value) { return {Json::object({{key, value}})}; }

  Frame find(const Frame& request) {
    const fs::path tree = Store::tree(text(request, "tree"));
    return {Json{{"folder", tree.string()}, {"ready", path_exists(tree)}}};
  }

  Frame held(const Frame& request) {
    Json held = Json::array();
    for (const Json& file : request.head.at("files")) held.push_back(Store::held(file.at(0), file.at(1)));
    return reply("held", held);
  }

  Frame put(const Frame& request) {
    Store::put(text(request, "hash"), request.head.at("bytes"), request.head.at("offset"), request.body,
               text(request, "name"));
    return {};
  }

  Frame place(const Frame& request) {
    const std::vector<std::string> texts = unpack_texts(request.body);
    for (size_t i = 0; i + 1 < texts.size(); i += 2) store_.place(texts[i], texts[i + 1]);
    return {};
  }

  Frame publish(const Frame& request) {
    store_.publish(text(request, "tree"), text(request, "name"));
    return {};
  }

  Frame scratch(const Frame& /*request*/) { return reply("folder", store_.scratch().string()); }

  Frame list(const Frame& request) { return reply("files", list_files(text(request, "folder"))); }

  Frame read(const Frame& request) {
    const fs::path path = text(request, "path");
    if (!path_exists(path)) return reply("stamp", "");  // It has gone since it was listed.
    const Descriptor file = open_to_read(path);
    const size_t bytes = std::min(request.head.at("bytes").get<size_t>(), max_body_bytes);
    std::string part = read_part(file, request.head.at("offset"), bytes, path);
    return {reply("stamp", stamp_of(file)).head, std::move(part)};
  }

  Frame hash(const Frame& request) { return reply("hash", remembered_hash_of(text(request, "path"))); }

  Frame run(const Frame& request) {
    return reply("exit", relay_command(channel_, unpack_texts(request.body), request.head.at("variables")));
  }

  Frame name(const Frame& request) { return reply("folder", name_run(text(request, "name")).path().string()); }

  Frame start(const Frame& request) {
    start_detached(run_in(request), {unpack_texts(request.body), request.head.at("variables"), text(request, "token")});
    return {};
  }

  Frame stop(const Frame& request) { return reply("was_going", stop_run(run_in(request))); }

  Frame describe(const Frame& request) {
    ::waitpid(-1, nullptr, WNOHANG);  // A run that this agent started may have ended.
    // The status comes first, so that the files of a run that has ended are its last.
    Json description = describe_run(run_in(request));
    description.update(lister_.list(run_in(request)));
    return {description};
  }

  Frame remove(const Frame& request) {
    remove_run(run_in(request));
    return {};
  }

  Channel channel_;
  Store store_;
  RunLister lister_;
};

}  // namespace

void serve_as_agent() {
  std::signal(SIGPIPE, SIG_IGN);
  Agent().serve();
}

}  // namespace fettle::remote
