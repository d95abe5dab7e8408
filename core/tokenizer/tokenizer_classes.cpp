#include "core/tokenizer/tokenizer_classes.h"

#include <algorithm>

#include "core/tokenizer/decoder_classes.h"

namespace fettle::tokenizing {
namespace {

Description wordpiece_steps(const Description& settings, const Description& /*stored*/) {
  const bool sets_accents = !value_or(settings, "strip_accents", Description()).is_null();
  return {{"normalizer",
           {{"type", "BertNormalizer"},
            {"clean_text", true},
            {"handle_chinese_chars", flag(settings, "tokenize_chinese_chars", true)},
            {"strip_accents", sets_accents ? Description(flag(settings, "strip_accents", false)) : Description()},
            {"lowercase", flag(settings, "do_lower_case", true)}}},
          {"pre_tokenizer", {{"type", "BertPreTokenizer"}}},
          {"decoder", {{"type", "WordPiece"}, {"prefix", "##"}, {"cleanup", true}}},
          {"model", {{"continuing_subword_prefix", "##"}, {"max_input_chars_per_word", 100}}}};
}

Description byte_level_steps(const Description& settings, const Description& /*stored*/) {
  const Description bytes = {
      {"type", "ByteLevel"}, {"add_prefix_space", flag(settings, "add_prefix_space", false)}, {"trim_offsets", true}};
  return {{"normalizer", nullptr},
          {"pre_tokenizer", bytes},
          {"decoder", bytes},
          {"model",
           {{"dropout", nullptr},
            {"unk_token", nullptr},
            {"fuse_unk", false},
            {"byte_fallback", false},
            {"ignore_merges", false}}}};
}

/// SentencePiece's table of replacements, or null.
Description stored_charsmap(const Description& stored) {
  const Description normalizer = value_or(stored, "normalizer", Description());
  for (const Description& step : value_or(normalizer, "normalizers", Description::array({normalizer}))) {
    if (value_or<std::string>(step, "type", "") == "Precompiled") return step;
  }
  return nullptr;
}

Description unigram_steps(const Description& normalizer, Description splits, const char* prepend_scheme) {
  const Description metaspace = {
      {"type", "Metaspace"}, {"replacement", "\u2581"}, {"prepend_scheme", prepend_scheme}, {"split", true}};
  splits.push_back(metaspace);
  return {{"normalizer", normalizer},
          {"pre_tokenizer", {{"type", "Sequence"}, {"pretokenizers", splits}}},
          {"decoder", metaspace},
          {"model", {{"byte_fallback", false}}}};
}

Description xlm_roberta_steps(const Description& settings, const Description& stored) {
  Description steps = unigram_steps(stored_charsmap(stored), Description::array({{{"type", "WhitespaceSplit"}}}),
                                    flag(settings, "add_prefix_space", true) ? "always" : "never");
  steps["model"]["unk_id"] = 3;
  return steps;
}

Description deberta_steps(const Description& settings, const Description& stored) {
  const auto to_space = [](const char* pattern) {
    return Description{{"type", "Replace"}, {"pattern", {{"Regex", pattern}}}, {"content", " "}};
  };
  const Description strip_end = {{"type", "Strip"}, {"strip_left", false}, {"strip_right", true}};
  const Description charsmap = stored_charsmap(stored);
  Description normalizers = charsmap.is_null()
                                ? Description::array({to_space(R"(\s{2,}|[\n\r\t])"), {{"type", "NFC"}}, strip_end})
                                : Description::array({charsmap, strip_end, to_space(" {2,}")});
  if (flag(settings, "do_lower_case", false))
    normalizers.insert(normalizers.begin(), Description{{"type", "Lowercase"}});
  Description splits = Description::array();
  if (flag(settings, "split_by_punct", false)) splits.push_back({{"type", "Punctuation"}, {"behavior", "Isolated"}});
  return unigram_steps({{"type", "Sequence"}, {"normalizers", normalizers}}, splits,
                       flag(settings, "add_prefix_space", true) ? "always" : "first");
}

bool is_among(const std::vector<std::string>& names, const std::string& name) {
  return std::ranges::count(names, name) > 0;
}

}  // namespace

Description TokenizerClass::with_tokens(const Description& settings) const {
  Description filled = own_tokens;
  for (const TokenRole& role : token_roles) {
    if (const char* usual = angled ? role.angled : role.square) filled.emplace(role.key, usual);
  }
  filled.update(settings);
  return filled;
}

std::span<const TokenizerClass> tokenizer_classes() {
  static const std::vector<std::string> wordpiece_keys = {"do_lower_case", "strip_accents", "tokenize_chinese_chars"};
  static const std::vector<TokenizerClass> all = {
      {.names = {"BertTokenizer", "DistilBertTokenizer", "ElectraTokenizer", "ConvBertTokenizer", "LayoutLMTokenizer",
                 "MobileBertTokenizer", "SqueezeBertTokenizer"},
       .families = {"bert", "distilbert", "electra"},
       .model_type = "WordPiece",
       .angled = false,
       .keys = wordpiece_keys,
       .steps = wordpiece_steps},
      {.names = {"MPNetTokenizer"},
       .families = {"mpnet"},
       .model_type = "WordPiece",
       .angled = true,
       .keys = wordpiece_keys,
       .steps = wordpiece_steps,
       .own_tokens = {{"unk_token", "[UNK]"}, {"mask_token", {{"content", "<mask>"}, {"lstrip", true}}}}},
      {.names = {"RobertaTokenizer", "LongformerTokenizer", "BartTokenizer"},
       .families = {"roberta", "longformer"},
       .model_type = "BPE",
       .angled = true,
       .keys = {"add_prefix_space"},
       .steps = byte_level_steps},
      {.names = {"XLMRobertaTokenizer"},
       .families = {"xlm-roberta"},
       .model_type = "Unigram",
       .angled = true,
       .keys = {"add_prefix_space"},
       .steps = xlm_roberta_steps,
       .opening_role = "bos_token",
       .closing_role = "eos_token"},
      {.names = {"DebertaV2Tokenizer"},
       .families = {"deberta-v2"},
       .model_type = "Unigram",
       .angled = false,
       .keys = {"do_lower_case", "split_by_punct", "add_prefix_space"},
       .steps = deberta_steps,
       .own_tokens = {{"bos_token", "[CLS]"}, {"eos_token", "[SEP]"}}}};
  return all;
}

const TokenizerClass* find_tokenizer_class(const std::string& name) {
  for (const TokenizerClass& known : tokenizer_classes()) {
    if (is_among(known.names, name)) return &known;
  }
  return nullptr;
}

std::string tokenizer_class_name(const Description& settings, const Json& model_config) {
  const Json family = value_or(model_config, "model_type", Json());
  if (family == "modernbert") return plain_class;  // transformers disregards the class that such a model names.
  std::string name = value_or(settings, "tokenizer_class", value_or<std::string>(model_config, "tokenizer_class", ""));
  if (name.ends_with("Fast")) name.resize(name.size() - 4);
  if (family.is_string()) name = decoder_class_name(family, name).value_or(name);
  for (const TokenizerClass& known : tokenizer_classes()) {
    if (name.empty() && family.is_string() && is_among(known.families, family)) return known.names.front();
  }
  return is_among({"", "PreTrainedTokenizer", "TokenizersBackend"}, name) ? plain_class : name;
}

bool is_usable_class(const std::string& name, bool has_steps) {
  static const std::vector<std::string> in_python = {"BartphoTokenizer", "BertJapaneseTokenizer", "BertweetTokenizer",
                                                     "CpmTokenizer",     "FlaubertTokenizer",     "PhobertTokenizer",
                                                     "RoCBertTokenizer", "RoFormerTokenizer",     "XLMTokenizer"};
  return name == plain_class || find_tokenizer_class(name) != nullptr || find_decoder_class(name) != nullptr ||
         (has_steps && !is_among(in_python, name));
}

}  // namespace fettle::tokenizing
