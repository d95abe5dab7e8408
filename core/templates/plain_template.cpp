#include "core/templates/plain_template.h"

#include "core/base/text.h"

namespace fettle {
namespace {

constexpr std::string_view plain_turns = R"({%- if tools -%}
  {{- '### Tools:\n' -}}
  {%- for tool in tools -%}
    {{- tool | tojson ~ '\n' -}}
  {%- endfor -%}
  {{- '\n' -}}
{%- endif -%}
{%- for message in messages -%}
  {{- '### ' ~ message.role | capitalize ~ ':\n' ~ message.content -}}
  {%- for call in message.tool_calls -%}
    {{- '\n' if message.content or not loop.first -}}
    {{- call.function | default(call) | tojson -}}
  {%- endfor -%}
  {{- END if message.role == 'assistant' -}}
  {{- '\n\n' if add_generation_prompt or not loop.last -}}
{%- endfor -%}
{{- '### Assistant:\n' if add_generation_prompt -}}
)";

}  // namespace

std::string plain_template(const Tokenizer& tokenizer, int32_t end_id) {
  const std::vector<int32_t> frame = tokenizer.encode("").ids;
  const bool has_start = !frame.empty() && frame[0] == tokenizer.id_for("bos_token");
  const std::string end =
      end_id == tokenizer.id_for("eos_token") ? "eos_token" : to_text(tokenizer.decode(std::array{end_id}));
  return (has_start ? "{{- bos_token -}}\n" : "") + replace_all(plain_turns, "END", end);
}

}  // namespace fettle
