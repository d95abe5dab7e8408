#include "core/convert/gguf/tokenizer_kinds.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/convert/gguf/findings.h"

namespace fettle::gguf {
namespace {

using tokenizing::Description;
using Steps = std::vector<std::string>;

/// A step's type, with all of its settings that change the ids.
std::string summary_of(const Description& step) {
  std::string type = step.at("type");
  const auto text = [&](const char* key) { return value_or<std::string>(step, key, ""); };
  const Description pattern = value_or(step, "pattern", Description::object());
  const auto sought = value_or(pattern, "Regex", value_or<std::string>(pattern, "String", ""));
  if (type == "ByteLevel") {
    return type + (value_or(step, "use_regex", true) ? "" : " unsplit") +
           (value_or(step, "add_prefix_space", true) ? " add_prefix_space" : "");
  }
  if (type == "Digits") return type + (value_or(step, "individual_digits", false) ? "" : " together");
  if (type == "Prepend") return type + ' ' + text("prepend");
  if (type == "Replace") return type + " '" + sought + "' " + text("content");
  if (type == "Metaspace") {
    const char* usual = value_or(step, "add_prefix_space", true) ? "always" : "never";
    return type + ' ' + text("replacement") + ' ' + value_or<std::string>(step, "prepend_scheme", usual) +
           (value_or(step, "split", true) ? " split" : "");
  }
  if (type != "Split") return type;
  // These patterns match every character, so keeping only the matches is the same as isolating them.
  const bool isolates = text("behavior") == (value_or(step, "invert", false) ? "Removed" : "Isolated");
  return type + (isolates ? "" : ' ' + text("behavior")) + " '" + sought + "'";
}

void add_steps(const Description& step, Steps& steps) {
  if (step.is_null()) return;
  if (step.at("type") != "Sequence") return steps.push_back(summary_of(step));
  for (const Description& part : step.at(step.contains("normalizers") ? "normalizers" : "pretokenizers"))
    add_steps(part, steps);
}

struct KnownTokenizer {
  Steps steps;
  TokenizerKind kind;
  bool ignores_merges = false;  ///< It takes a word that is a token as it is.
};

std::vector<KnownTokenizer> known_tokenizers() {
  const std::string endings = "(?i:'s|'t|'re|'ve|'m|'ll|'d)";
  const std::string lead = R"([^\r\n\p{L}\p{N}]?)";
  const std::string upper = R"([\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}])";
  const std::string lower = R"([\p{Ll}\p{Lm}\p{Lo}\p{M}])";
  const std::string any_word = endings + '|' + lead + R"(\p{L}+)";
  const auto cased_word = [&](const std::string& ending) {
    return lead + upper + '*' + lower + '+' + ending + '|' + lead + upper + '+' + lower + '*' + ending;
  };
  const auto split = [](const std::string& word, const char* digits, const char* after_signs) {
    return Steps{"Split '" + word + R"(|\p{N})" + digits + R"(| ?[^\s\p{L}\p{N}]+[\r\n)" + after_signs +
                     R"(]*|\s*[\r\n]+|\s+(?!\S)|\s+')",
                 "ByteLevel unsplit"};
  };
  const std::string marks_spaces = "Replace ' ' ▁";
  using enum SpacePrefix;
  return {{{"ByteLevel"}, {true, "gpt-2"}},
          {{"Digits", "ByteLevel"}, {true, "smollm"}},
          {split(any_word, "", ""), {true, "qwen2"}},
          {split(any_word, "{1,3}", ""), {true, "llama-bpe"}, true},
          {split(any_word, "{1,3}", ""), {true, "dbrx"}},
          {split(cased_word(endings + '?'), "{1,3}", "/"), {true, "gpt-4o"}},
          {split(cased_word(""), "", "/"), {true, "tekken"}, true},
          {{marks_spaces}, {false, "default"}},
          {{marks_spaces, "Split MergedWithPrevious ' '"}, {false, "default"}},  // No space is left to split at.
          {{"Prepend ▁", marks_spaces}, {false, "default", after_each_added_token}},
          {{"Metaspace ▁ never"}, {false, "default"}},
          {{"Metaspace ▁ first"}, {false, "default", at_start}},
          {{"Metaspace ▁ always"}, {false, "default", after_each_added_token}}};
}

}  // namespace

void refuse_tokenizer(const std::string& detail) {
  fail(findings::gguf_tokenizer_unsupported({{"detail", excerpt(detail, 300)}}));
}

TokenizerKind tokenizer_kind_of(const Description& description) {
  const Description& model = description.at("model");
  if (const std::string type = tokenizing::model_type_of(model); type != "BPE") refuse_tokenizer(type);
  for (const char* key : {"continuing_subword_prefix", "end_of_word_suffix"}) {
    if (!value_or<std::string>(model, key, "").empty()) refuse_tokenizer(key);
  }
  Steps steps;
  for (const char* key : {"normalizer", "pre_tokenizer"}) add_steps(description.at(key), steps);
  // llama.cpp leaves this step out, as for Qwen's own files. Nearly all text is in that form already.
  std::erase(steps, "NFC");
  const bool ignores_merges = value_or(model, "ignore_merges", false);
  for (const KnownTokenizer& known : known_tokenizers()) {
    if (known.steps != steps || known.ignores_merges != ignores_merges) continue;
    if (!known.kind.reads_bytes && !value_or(model, "byte_fallback", false)) refuse_tokenizer("byte_fallback false");
    return known.kind;
  }
  steps.insert(steps.begin(), ignores_merges ? "BPE ignore_merges" : "BPE");
  refuse_tokenizer(join(steps, ", "));
}

}  // namespace fettle::gguf
