// Ollama's templates are in Go's language, not in Jinja. Fettle does not translate one into the other: it has the
// model's template write sample dialogues, and copies what stands between the turns.

#include "core/convert/gguf/modelfile.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/convert/gguf/findings.h"
#include "core/data/dialogue.h"

namespace fettle::gguf {
namespace {

using Gaps = std::vector<std::string>;

/// What the template writes before, between and after turns of these roles. Empty if it refuses, drops or reorders one.
Gaps gaps_around(const std::vector<const char*>& roles, const ChatTemplate& chat, bool merges_system_turns) {
  const auto mark = [](size_t turn) { return "FettleTurn" + std::to_string(turn) + "Mark"; };
  Dialogue dialogue;
  for (size_t i = 0; i < roles.size(); ++i) dialogue.messages.push_back({{"role", roles[i]}, {"content", mark(i)}});
  if (merges_system_turns) dialogue.merge_system_turns();
  const std::string text = chat.prompt(dialogue.messages).text;
  Gaps gaps;
  size_t begin = 0;
  for (size_t i = 0; i < roles.size(); ++i) {
    const size_t end = text.find(mark(i), begin);
    if (end == std::string::npos) return {};
    gaps.push_back(text.substr(begin, end - begin));
    begin = end + mark(i).size();
  }
  gaps.push_back(text.substr(begin));
  return gaps;
}

/// Text that neither the Modelfile's parser nor Go's can take for anything else.
std::string go_literal(std::string_view text) {
  const auto is_plain = [](char c) { return c == '\n' || (c >= ' ' && c <= '~' && c != '"' && c != '{' && c != '}'); };
  if (std::ranges::all_of(text, is_plain)) return std::string(text);
  std::string quoted;
  for (const char c : text) {
    constexpr std::string_view digits = "0123456789abcdef";
    const auto byte = static_cast<unsigned char>(c);
    if (is_plain(c) && c != '\\' && c != '\n') {
      quoted += c;
    } else {
      quoted += {'\\', 'x', digits[byte / 16], digits[byte % 16]};
    }
  }
  return "{{ \"" + quoted + "\" }}";
}

std::string go_template(const ChatTemplate& chat, bool merges, const std::string& added_start, Findings& found) {
  if (gaps_around({"system", "user"}, chat, merges).empty()) merges = true;
  const Gaps lone = gaps_around({"user"}, chat, merges);
  const Gaps instructed = gaps_around({"system", "user"}, chat, merges);
  Gaps answered = gaps_around({"user", "assistant", "user"}, chat, merges);
  if (lone.empty() || instructed.empty()) {
    found.push_back(findings::modelfile_template_inexact());
    return "{{ .Prompt }}";
  }
  if (answered.empty()) answered = {lone[0], lone[1], lone[0], lone[1]};
  const std::string& before_answer = answered[1];
  const std::string& after_answer = answered[2];
  const Gaps expected = {instructed[0], instructed[1], before_answer, after_answer,
                         before_answer, after_answer,  lone[1]};
  if (gaps_around({"system", "user", "assistant", "user", "assistant", "user"}, chat, merges) != expected ||
      answered[0] != lone[0] || instructed[2] != lone[1])
    found.push_back(findings::modelfile_template_inexact());

  const auto opening = [&](const std::string& text) {
    return go_literal(text.substr(text.starts_with(added_start) ? added_start.size() : 0));
  };
  return "{{ if .System }}" + opening(instructed[0]) + "{{ .System }}" + go_literal(instructed[1]) + "{{ else }}" +
         opening(lone[0]) + R"({{ end }}{{ range .Messages }}{{ if eq .Role "user" }}{{ .Content }})" +
         R"({{ else if eq .Role "assistant" }})" + go_literal(before_answer) + "{{ .Content }}" +
         go_literal(after_answer) + "{{ end }}{{ end }}" + go_literal(lone[1]);
}

}  // namespace

std::string modelfile_text(const ModelfileSettings& settings, const Vocabulary& vocabulary, const ChatTemplate* chat,
                           Findings& found) {
  const std::string prompt = chat != nullptr
                                 ? go_template(*chat, settings.merges_system_turns, vocabulary.added_start, found)
                                 : "{{ .Prompt }}";
  std::string text =
      "# In this folder, run: ollama create NAME\nFROM ./" + settings.file + "\nTEMPLATE \"\"\"" + prompt + "\"\"\"\n";
  for (const std::string& end : vocabulary.end_tokens) {
    // A value has no escapes. Ollama finds such a token in the GGUF file.
    if (!end.empty() && end.find_first_of("\"\r\n") == std::string::npos) text += "PARAMETER stop \"" + end + "\"\n";
  }
  return text + "PARAMETER num_ctx " + std::to_string(settings.context) +
         "\n# As in Fettle, each token is the likeliest. Raise the temperature for varied answers.\n"
         "PARAMETER temperature 0\nPARAMETER repeat_penalty " +
         format_shortest(static_cast<float>(settings.repetition_penalty)) + '\n';
}

}  // namespace fettle::gguf
