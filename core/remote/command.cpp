#include "core/remote/command.h"

#include <poll.h>
#include <unistd.h>

#include <array>

#include "core/base/environment.h"
#include "core/base/process.h"
#include "core/base/text.h"
#include "core/remote/file_parts.h"
#include "core/slurm/commands.h"

namespace fettle::remote {
namespace {

/// Nothing if the descriptor has none yet, and an empty text at its end.
std::optional<std::string> available_input(int descriptor) {
  pollfd input{descriptor, POLLIN, 0};
  if (descriptor < 0) return "";
  if (::poll(&input, 1, 0) <= 0) return std::nullopt;
  std::array<char, 1 << 16> buffer;
  const ssize_t count = ::read(descriptor, buffer.data(), buffer.size());
  if (count < 0 && (errno == EAGAIN || errno == EINTR)) return std::nullopt;
  return std::string(buffer.data(), std::max<ssize_t>(count, 0));
}

/// Takes the lines of progress from the start of `errors`, and shows those of downloads.
void show_downloads(std::string& errors, const OnProgress& on_progress) {
  for (size_t end = 0; errors.starts_with('{') && (end = errors.find('\n')) != errors.npos; errors.erase(0, end + 1)) {
    const Json line = try_parse_json(std::string_view(errors).substr(0, end));
    if (value_or(line, "activity", Json()) != "downloading") continue;
    on_progress(
        {Progress::Activity::downloading, excerpt(as_cell(line.at("subject"))), line.at("done"), line.at("total")});
  }
}

}  // namespace

Json passed_variables(const Link& link) {
  Json variables = Json::array({slurm::settings_variable + ('=' + to_text(link.entry()))});
  if (const auto offline = link.hub.is_out_of_reach ? "1" : environment("HF_HUB_OFFLINE"))
    variables.push_back("HF_HUB_OFFLINE=" + *offline);
  return variables;
}

int run_command(Link& link, const HostCommand& command) {
  std::optional<int> status;
  link.checked([&] {
    link.send({{"op", "run"}, {"variables", passed_variables(link)}}, pack_texts(command.arguments));
    // More input is sent only once the command has taken the last, so that neither side hoards it.
    for (bool wants_input = true, has_signalled = false; !status;) {
      if (pending_stop_signal() != 0 && !std::exchange(has_signalled, true)) link.send({{"op", "signal"}});
      if (std::optional<std::string> input = wants_input ? available_input(command.input) : std::nullopt) {
        link.send({{"op", "input"}}, std::move(*input));
        wants_input = false;
      }
      const std::optional<Frame> frame = link.poll(wants_input ? command.input : -1);
      if (!frame) continue;
      const auto& listener = frame->head.contains("output") ? command.on_output : command.on_errors;
      if (!frame->body.empty() && listener) listener(frame->body);
      if (frame->head.contains("taken")) wants_input = true;
      if (frame->head.contains("exit")) status = frame->head["exit"].get<int>();
    }
  });
  return *status;
}

Json ask_command(Link& link, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin() + 1, {"--json", "--progress", "json"});
  std::string output;
  std::string errors;
  const auto keep_in = [](std::string& text) {
    return [&text](std::string_view bytes) {
      if ((text += bytes).size() > max_head_bytes) throw ProtocolError(excerpt(text));
    };
  };
  const auto on_errors = [&](std::string_view bytes) {
    keep_in(errors)(bytes);
    show_downloads(errors, link.on_progress());
  };
  const int status = run_command(link, {.arguments = arguments, .on_output = keep_in(output), .on_errors = on_errors});
  Json answer = try_parse_json(output);
  if (!answer.is_object()) link.refuse(last_words(errors + output));
  if (status == static_cast<int>(ExitStatus::bad_input))
    throw_if_errors(findings_from_host(answer["findings"], link.host()));
  return answer;
}

}  // namespace fettle::remote
