#include "core/convert/gguf/llama_server.h"

#include <unistd.h>

#include <algorithm>

#include "core/base/environment.h"
#include "core/base/text.h"
#include "core/convert/gguf/findings.h"

namespace fettle::gguf {
namespace {

constexpr const char* socket_name = "server.sock";  // By this ending, the server knows that it is no host's name.
constexpr const char* log_name = "server.log";
/// Takes the place of any key in the user's environment, which the server would demand.
constexpr const char* server_key = "fettle";
constexpr long longest_wait_for_server = 3600;

}  // namespace

std::optional<fs::path> find_llama_server() {
  if (const auto named = environment("FETTLE_LLAMA_SERVER"))
    return named == "none" ? std::nullopt : std::optional<fs::path>(*named);
  return find_on_path("llama-server");
}

LlamaServer::LlamaServer(fs::path program, const fs::path& model, int64_t context, std::function<void()> on_wait)
    : program_(std::move(program)), on_wait_(std::move(on_wait)) {
  if (::access(program_.c_str(), X_OK) != 0) fail_with(std::generic_category().message(errno));
  std::vector<std::string> command = {program_, "--model", model, "--host", folder_.path() / socket_name, "--jinja"};
  command.insert(command.end(), {"--ctx-size", std::to_string(context), "--parallel", "1"});
  command.insert(command.end(), {"--threads", std::to_string(usable_cores())});
  if (start(command)) return;
  template_fault_ = cause_in_log();
  command.insert(command.end(), {"--chat-template", "chatml"});
  if (!start(command)) fail_with(cause_in_log());
}

bool LlamaServer::start(const std::vector<std::string>& command) {
  for (const char* name : {socket_name, log_name}) fs::remove(folder_.path() / name);
  // Threads that spin while they wait would take minutes on a busy machine.
  const std::vector<std::string> variables = {std::string("LLAMA_API_KEY=") + server_key, "OMP_WAIT_POLICY=passive"};
  process_.emplace(command, variables, folder_.path() / log_name);
  const double deadline = steady_seconds() + longest_wait_for_server;
  while (ask("/health", nullptr).status != 200) {
    on_wait_();
    if (process_->poll_exit()) return false;
    if (steady_seconds() > deadline) fail_with(TR("it did not load the model within an hour"));
    sleep_seconds(0.02);
  }
  return true;
}

std::string LlamaServer::version() {
  const Json build = value_or(try_parse_json(ask("/props", nullptr).body), "build_info", Json(""));
  return excerpt(as_cell(build));
}

std::vector<int32_t> LlamaServer::tokenize(const std::string& text, bool framed) {
  return field_of_answer("/tokenize", {{"content", text}, {"add_special", framed}}, "tokens");
}

std::optional<std::string> LlamaServer::apply_template(const Json& messages, const Json& tools) {
  Json body = {{"messages", messages}};
  if (!tools.is_null()) body["tools"] = tools;
  const Json prompt = value_or(try_parse_json(ask("/apply-template", body).body), "prompt", Json());
  return prompt.is_string() ? std::optional(prompt.get<std::string>()) : std::nullopt;
}

int32_t LlamaServer::likeliest_after(const std::vector<int32_t>& ids) {
  // The server fails if what it writes is not whole characters. So it is made to write a letter, and its own choice
  // is read from the probabilities, which are from before the bias.
  const Json bias = Json::array({Json::array({"a", 1000})});
  const Json body = {{"prompt", ids}, {"n_predict", 1}, {"n_probs", 1}, {"temperature", 0}, {"logit_bias", bias}};
  const Json steps = field_of_answer("/completion", body, "completion_probabilities");
  const Json::json_pointer best("/0/top_logprobs/0/id");
  if (!steps.contains(best)) fail_with(to_text(steps));
  return steps.at(best);
}

HttpResponse LlamaServer::ask(const char* route, const Json& body) {
  const std::string text = to_text(body);
  return send({.url = std::string("http://localhost") + route,
               .token = server_key,
               .on_wait = on_wait_,
               .method = body.is_null() ? "" : "POST",
               .body = text,
               .headers = {"Content-Type: application/json"},
               .longest_answer = 64 << 20,
               .silent_seconds = longest_wait_for_server,
               .unix_socket = folder_.path() / socket_name});
}

Json LlamaServer::field_of_answer(const char* route, const Json& body, const char* field) {
  const HttpResponse response = ask(route, body);
  Json value = value_or(try_parse_json(response.body), field, Json());
  if (!value.is_array()) fail_with(response.error.empty() ? response.reason() + ' ' + response.body : cause_in_log());
  return value;
}

void LlamaServer::fail_with(const std::string& detail) const {
  fail(findings::llama_cpp_failed({{"path", program_.string()}, {"detail", excerpt(trim(detail), 400)}}));
}

/// The first line that reports an error has the cause, and the later ones only its effects. A template's own error is
/// the exception: it stands further down, on a line of its own.
std::string LlamaServer::cause_in_log() const {
  const std::string log = read_file(folder_.path() / log_name);
  const std::vector<std::string_view> lines = split(trim(log), '\n');
  auto cause = std::ranges::find_if(lines, [](std::string_view line) { return line.starts_with("Error: "); });
  if (cause == lines.end()) {
    cause = std::ranges::find_if(lines, [](std::string_view line) { return line.find("error") != line.npos; });
  }
  if (cause != lines.end()) return std::string(*cause);
  return trim(log).empty() ? TR("it ended without a message") : std::string(lines.back());
}

}  // namespace fettle::gguf
