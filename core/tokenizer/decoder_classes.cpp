#include "core/tokenizer/decoder_classes.h"

#include <algorithm>

#include "core/tokenizer/tokenizer_classes.h"

namespace fettle::tokenizing {
namespace {

constexpr const char* space_mark = "\u2581";

Description bpe_options(bool falls_back_on_bytes, const Description& unknown = nullptr) {
  return {{"dropout", nullptr},
          {"unk_token", unknown},
          {"fuse_unk", falls_back_on_bytes},
          {"byte_fallback", falls_back_on_bytes},
          {"ignore_merges", false}};
}

Description byte_level_step(const Description& settings, bool splits) {
  return {{"type", "ByteLevel"},
          {"add_prefix_space", flag(settings, "add_prefix_space", false)},
          {"trim_offsets", true},
          {"use_regex", splits}};
}

Description replace_step(const char* from, const char* to) {
  return {{"type", "Replace"}, {"pattern", {{"String", from}}}, {"content", to}};
}

Description sentencepiece_decoder(bool strips_space) {
  Description steps =
      Description::array({replace_step(space_mark, " "), {{"type", "ByteFallback"}}, {{"type", "Fuse"}}});
  if (strips_space) steps.push_back({{"type", "Strip"}, {"content", " "}, {"start", 1}, {"stop", 0}});
  return {{"type", "Sequence"}, {"decoders", steps}};
}

Description gpt2_steps(const Description& settings) {
  const Description bytes = byte_level_step(settings, true);
  return {{"normalizer", nullptr}, {"pre_tokenizer", bytes}, {"decoder", bytes}, {"model", bpe_options(false)}};
}

Description qwen_steps(const Description& settings) {
  const char* words = R"((?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}| ?[^\s\p{L}\p{N}]+[\r\n]*|)"
                      R"(\s*[\r\n]+|\s+(?!\S)|\s+)";
  const Description split = {
      {"type", "Split"}, {"pattern", {{"Regex", words}}}, {"behavior", "Isolated"}, {"invert", false}};
  const Description bytes = byte_level_step(settings, false);
  return {{"normalizer", {{"type", "NFC"}}},
          {"pre_tokenizer", {{"type", "Sequence"}, {"pretokenizers", Description::array({split, bytes})}}},
          {"decoder", bytes},
          {"model", bpe_options(false)}};
}

Description llama_steps(const Description& settings) {
  const bool prepends = flag(settings, "add_prefix_space", true);
  const char* scheme = prepends ? (flag(settings, "legacy", false) ? "always" : "first") : "never";
  return {{"normalizer", nullptr},
          {"pre_tokenizer",
           {{"type", "Metaspace"}, {"replacement", space_mark}, {"prepend_scheme", scheme}, {"split", false}}},
          {"decoder", sentencepiece_decoder(prepends)},
          {"model", bpe_options(true)}};
}

Description gemma_steps(const Description& settings) {
  const Description unknown = value_or(settings, "unk_token", Description());
  return {{"normalizer", replace_step(" ", space_mark)},
          {"pre_tokenizer", nullptr},
          {"decoder", sentencepiece_decoder(false)},
          {"model", bpe_options(true, unknown.is_object() ? unknown.at("content") : unknown)}};
}

const std::vector<DecoderClass>& decoder_classes() {
  constexpr const char* end = "<|endoftext|>";
  static const std::vector<DecoderClass> all = {
      {"GPT2Tokenizer", {"gpt2"}, {{"unk_token", end}, {"bos_token", end}, {"eos_token", end}}, gpt2_steps},
      {"Qwen2Tokenizer", {"qwen2", "qwen3"}, {{"unk_token", end}, {"eos_token", end}, {"pad_token", end}}, qwen_steps},
      {"LlamaTokenizer", {}, {{"unk_token", "<unk>"}, {"bos_token", "<s>"}, {"eos_token", "</s>"}}, llama_steps},
      {"GemmaTokenizer",
       {"gemma3_text"},
       {{"unk_token", "<unk>"},
        {"bos_token", "<bos>"},
        {"eos_token", "<eos>"},
        {"pad_token", "<pad>"},
        {"mask_token", "<mask>"}},
       gemma_steps}};
  return all;
}

}  // namespace

const DecoderClass* find_decoder_class(const std::string& name) {
  const auto found = std::ranges::find(decoder_classes(), name, &DecoderClass::name);
  return found == decoder_classes().end() ? nullptr : &*found;
}

std::optional<std::string> decoder_class_name(const std::string& family, const std::string& named) {
  // For these three, `transformers` disregards the class that the model names.
  if (family == "mistral" || family == "phi3") return plain_class;
  if (family == "qwen2") return "Qwen2Tokenizer";
  if (family == "llama") return named;
  for (const DecoderClass& known : decoder_classes()) {
    if (std::ranges::count(known.families, family) > 0) return named.empty() ? known.name : named;
  }
  return std::nullopt;
}

}  // namespace fettle::tokenizing
