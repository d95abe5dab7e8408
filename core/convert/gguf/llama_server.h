#pragma once

#include <functional>

#include "core/base/json.h"
#include "core/base/process.h"
#include "core/hub/http.h"

namespace fettle::gguf {

/// The program that `FETTLE_LLAMA_SERVER` names, or else `llama-server` on the `PATH`. The value `none` hides it.
std::optional<fs::path> find_llama_server();

/// llama.cpp's server with one model, on a socket that only this user can reach. It ends with this object.
class LlamaServer {
 public:
  /// Returns once the model is loaded. `on_wait` is called about every second, here and later, and may throw.
  LlamaServer(fs::path program, const fs::path& model, int64_t context, std::function<void()> on_wait);

  /// Why it would not start with the file's chat template, if so. It then runs with one of its own.
  const std::optional<std::string>& template_fault() const { return template_fault_; }
  std::string version();
  /// With `framed`, it adds the start token and the end token if the file asks for them.
  std::vector<int32_t> tokenize(const std::string& text, bool framed);
  /// The prompt that its chat route would make; nothing if it would refuse the dialogue.
  std::optional<std::string> apply_template(const Json& messages, const Json& tools);
  /// It is quick if `ids` goes on from those of the call before.
  int32_t likeliest_after(const std::vector<int32_t>& ids);

 private:
  /// False if it ends before the model is loaded.
  bool start(const std::vector<std::string>& command);
  /// A null `body` makes it a GET.
  HttpResponse ask(const char* route, const Json& body);
  Json field_of_answer(const char* route, const Json& body, const char* field);
  [[noreturn]] void fail_with(const std::string& detail) const;
  std::string cause_in_log() const;

  fs::path program_;
  std::function<void()> on_wait_;
  TemporaryFolder folder_;
  std::optional<ChildProcess> process_;
  std::optional<std::string> template_fault_;
};

}  // namespace fettle::gguf
