#include "core/convert/gguf/llama_server.h"

#include <unistd.h>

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

std::vector<std::string> server_command(const fs::path& program, const fs::path& model, const fs::path& socket,
                                        int64_t context) {
  if (::access(program.c_str(), X_OK) != 0) {
    fail(findings::llama_cpp_failed({{"path", program.string()}, {"detail", std::generic_category().message(errno)}}));
  }
  return {program,
          "--model",
          model,
          "--host",
          socket,
          "--ctx-size",
          std::to_string(context),
          "--parallel",
          "1",
          "--threads",
          std::to_string(usable_cores()),
          "--jinja"};
}

}  // namespace

std::optional<fs::path> find_llama_server() {
  if (const auto named = environment("FETTLE_LLAMA_SERVER"))
    return named == "none" ? std::nullopt : std::optional<fs::path>(*named);
  const std::string folders = environment("PATH").value_or("");
  for (const std::string_view folder : split(folders, ':')) {
    const fs::path program = fs::path(folder) / "llama-server";
    if (program.is_absolute() && ::access(program.c_str(), X_OK) == 0) return program;
  }
  return std::nullopt;
}

LlamaServer::LlamaServer(fs::path program, const fs::path& model, int64_t context, std::function<void()> on_wait)
    : program_(std::move(program)),
      on_wait_(std::move(on_wait)),
      process_(server_command(program_, model, folder_.path() / socket_name, context),
               {std::string("LLAMA_API_KEY=") + server_key}, folder_.path() / log_name) {
  const double deadline = steady_seconds() + longest_wait_for_server;
  while (ask("/health", nullptr).status != 200) {
    on_wait_();
    if (process_.poll_exit() || steady_seconds() > deadline) fail_with(cause_in_log());
    sleep_seconds(0.02);
  }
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

std::vector<int32_t> LlamaServer::complete(const std::vector<int32_t>& prompt, int64_t most_tokens) {
  const Json body = {{"prompt", prompt}, {"n_predict", most_tokens}, {"temperature", 0},
                     {"top_k", 1},       {"repeat_penalty", 1},      {"return_tokens", true}};
  return field_of_answer("/completion", body, "tokens");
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

/// The first line that reports an error has the cause, and the later ones only its effects.
std::string LlamaServer::cause_in_log() const {
  const std::string log = read_file(folder_.path() / log_name);
  const std::vector<std::string_view> lines = split(trim(log), '\n');
  for (const std::string_view line : lines) {
    if (ascii_lower(line).find("error") != std::string::npos) return std::string(line);
  }
  return trim(log).empty() ? TR("it ended without a message") : std::string(lines.back());
}

}  // namespace fettle::gguf
