#include "core/serve/services/inputs.h"

#include <algorithm>

#include "core/serve/findings.h"
#include "core/serve/parameters.h"

namespace fettle::serving {
namespace {

[[noreturn]] void fail_inputs(Reads reads) {
  fail_parameter(
      "inputs",
      reads == Reads::single_texts
          ? "a text, or a list of one or more texts"
          : R"(a text, a pair such as ["a", "b"], or a batch such as [["a", "b"], ["c", "d"]] or [["a"], ["b"]])");
}

TextPair row_in(const Json& input, Reads reads) {
  const auto text = [&](const Json& value) -> std::string_view {
    if (!value.is_string()) fail_inputs(reads);
    return value.get_ref<const std::string&>();
  };
  if (!input.is_structured()) return {text(input), {}};
  if (input.is_array() && input.size() == 1) return {text(input[0]), {}};
  if (input.is_array() && input.size() == 2) return {text(input[0]), text(input[1])};
  if (!input.contains("text") || input.size() != (input.contains("text_pair") ? 2U : 1U)) fail_inputs(reads);
  TextPair row{text(input["text"]), {}};
  if (input.size() == 2 && !input["text_pair"].is_null()) row.pair = text(input["text_pair"]);
  return row;
}

}  // namespace

Inputs::Inputs(Json value, Reads reads, List list, const ServerLimits& limits)
    : value_(std::move(value)), is_batch_(value_.is_array()) {
  if (is_batch_ && value_.empty()) fail_inputs(reads);
  const bool may_be_pair = reads == Reads::pairs || (reads == Reads::either && list == List::one_input);
  if (may_be_pair && std::all_of(value_.begin(), value_.end(), [](const Json& item) { return item.is_string(); }))
    is_batch_ = false;
  if (!is_batch_) value_ = Json::array({std::move(value_)});
  limits.check_inputs(value_.size());
  for (const Json& input : value_) {
    const TextPair row = row_in(input, reads);
    if (reads == Reads::pairs && !row.pair) fail(findings::inputs_not_pairs({{"index", rows_.size()}}));
    if (reads == Reads::single_texts && row.pair) fail(findings::inputs_not_single({{"index", rows_.size()}}));
    rows_.push_back(row);
  }
}

std::vector<TextPair> as_rows(const std::vector<std::string>& texts) {
  std::vector<TextPair> rows;
  for (const std::string& text : texts) rows.push_back({text, {}});
  return rows;
}

}  // namespace fettle::serving
