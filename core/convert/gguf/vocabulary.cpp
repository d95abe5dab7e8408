#include "core/convert/gguf/vocabulary.h"

#include <algorithm>
#include <unordered_map>

#include "core/convert/gguf/tokenizer_kinds.h"

namespace fettle::gguf {
namespace {

using tokenizing::Description;

enum TokenType : int32_t { normal_token = 1, unknown_token, control_token, user_token, unused_token, byte_token };

/// By id.
struct TokenList {
  std::vector<std::string> texts;
  std::vector<int32_t> types;
};

bool spells_byte(const std::string& text) { return text.size() == 6 && text.starts_with("<0x") && text.back() == '>'; }

TokenList list_tokens(const Description& description, const TokenizerKind& kind, int64_t size) {
  TokenList tokens{{}, std::vector<int32_t>(size, unused_token)};
  for (int64_t id = 0; id < size; ++id) tokens.texts.push_back("[PAD" + std::to_string(id) + ']');
  const Description& model = description.at("model");
  for (const auto& item : model.at("vocab").items()) {
    tokens.texts.at(item.value()) = item.key();
    tokens.types.at(item.value()) = !kind.reads_bytes && spells_byte(item.key()) ? byte_token : normal_token;
  }
  for (const Description& added : description.at("added_tokens")) {
    const size_t id = added.at("id");
    const std::string& text = tokens.texts.at(id) = added.at("content").get<std::string>();
    if (value_or(added, "special", false)) {
      tokens.types[id] = value_or(model, "unk_token", Description()) == text ? unknown_token : control_token;
    } else if (kind.reads_bytes || text.find("▁") == std::string::npos) {
      tokens.types[id] = user_token;  // But not Gemma's runs of spaces, which texts reach only by merges.
    } else {
      tokens.types[id] = normal_token;
    }
  }
  return tokens;
}

/// Each as its two sides with `separator` between them.
std::vector<std::string> merges_of(const Description& description, const char* separator) {
  std::vector<std::string> merges;
  for (const Description& merge : description.at("model").at("merges")) {
    if (merge.is_array()) {
      merges.push_back(merge.at(0).get<std::string>() + separator + merge.at(1).get<std::string>());
    } else {
      std::string text = merge;
      merges.push_back(text.replace(text.find(' '), 1, separator));
    }
  }
  return merges;
}

/// llama.cpp first joins the neighbours whose token has the highest score, so an early merge needs a high one.
std::vector<float> scores_of(const TokenList& tokens, const std::vector<std::string>& merged) {
  std::unordered_map<std::string_view, size_t> ranks;
  for (size_t rank = 0; rank < merged.size(); ++rank) ranks.emplace(merged[rank], rank);
  std::vector<float> scores;
  for (const std::string& text : tokens.texts)
    scores.push_back(-static_cast<float>(ranks.contains(text) ? ranks.at(text) : merged.size()));
  return scores;
}

/// What llama.cpp is to put around a prompt.
struct PromptFrame {
  bool start_token = false;
  bool end_token = false;
  bool space = false;
};

PromptFrame frame_of_text(const Tokenizer& tokenizer, SpacePrefix prefix) {
  const std::vector<int32_t> own = tokenizer.encode_bare("a").ids;
  const std::vector<int32_t> framed = tokenizer.encode("a").ids;
  const PromptFrame frame{!framed.empty() && framed.front() == tokenizer.id_for("bos_token"),
                          !framed.empty() && framed.back() == tokenizer.id_for("eos_token"),
                          prefix != SpacePrefix::never};
  if (framed.size() != own.size() + frame.start_token + frame.end_token) refuse_tokenizer("post_processor");
  return frame;
}

/// In a dialogue the template alone decides, so llama.cpp may add only what the template begins with.
PromptFrame frame_of_dialogue(const Tokenizer& tokenizer, SpacePrefix prefix, const ChatTemplate& chat,
                              const TokenList& tokens) {
  const std::vector<int32_t> ids = chat.prompt(Json::array({{{"role", "user"}, {"content", "a"}}})).ids;
  const bool opens_with_text = ids.empty() || !tokenizer.added_id(tokens.texts.at(ids.front()));
  // llama.cpp cannot put a space at the start alone, but then there is no text at the start.
  return {
      .start_token =
          frame_of_text(tokenizer, prefix).start_token && !ids.empty() && ids.front() == tokenizer.id_for("bos_token"),
      .space = prefix == SpacePrefix::after_each_added_token || (prefix == SpacePrefix::at_start && opens_with_text)};
}

void add_special_ids(const Tokenizer& tokenizer, const std::vector<int32_t>& ends, Metadata& settings) {
  // Without one, llama.cpp would take an ordinary token for the start.
  settings.add_count("tokenizer.ggml.bos_token_id", tokenizer.id_for("bos_token").value_or(ends.front()));
  constexpr std::array<const char*, most_end_tokens> keys = {
      "tokenizer.ggml.eos_token_id", "tokenizer.ggml.eot_token_id", "tokenizer.ggml.eom_token_id"};
  for (size_t i = 0; i < std::min(ends.size(), keys.size()); ++i) settings.add_count(keys.at(i), ends[i]);
  if (ends.size() > 1) settings.add_list("tokenizer.ggml.eos_token_ids", ends);  // Ollama's key.
  if (const auto id = tokenizer.id_for("unk_token")) settings.add_count("tokenizer.ggml.unknown_token_id", *id);
  if (const auto id = tokenizer.id_for("pad_token")) settings.add_count("tokenizer.ggml.padding_token_id", *id);
}

void add_templates(const ChatFiles& files, Metadata& settings) {
  if (!files.templates.contains("default")) return;
  settings.add_text("tokenizer.chat_template", files.templates.at("default").text);
  if (!files.templates.contains("tool_use")) return;
  settings.add_text("tokenizer.chat_template.tool_use", files.templates.at("tool_use").text);
  settings.add_list("tokenizer.chat_templates", std::vector<std::string>{"tool_use"});
}

/// llama.cpp looks up the tokens that Phi-3 exempts, and fails without them.
bool strips_as_phi3(const Description& description, const Tokenizer& tokenizer) {
  constexpr std::array exempt = {"<unk>", "<s>", "</s>", "<|endoftext|>"};
  const Description& added = description.at("added_tokens");
  return std::any_of(added.begin(), added.end(),
                     [](const Description& one) { return value_or(one, "rstrip", false); }) &&
         std::ranges::all_of(exempt, [&](const char* text) { return tokenizer.added_id(text).has_value(); });
}

}  // namespace

Vocabulary describe_vocabulary(const Tokenizer& tokenizer, int64_t size, const ChatTemplate* chat) {
  if (tokenizer.size() > size) refuse_tokenizer("more tokens than vocab_size");
  const Description description = Description::parse(tokenizer.to_json());
  const TokenizerKind kind = tokenizer_kind_of(description);
  const TokenList tokens = list_tokens(description, kind, size);
  const PromptFrame frame = chat != nullptr ? frame_of_dialogue(tokenizer, kind.prefix, *chat, tokens)
                                            : frame_of_text(tokenizer, kind.prefix);
  const ChatFiles files = chat != nullptr ? chat->files_to_save() : tokenizer.chat_files();
  const std::vector<int32_t> ends = named_end_ids(tokenizer, files);
  if (ends.empty()) refuse_tokenizer("eos_token null");

  Vocabulary vocabulary;
  Metadata& settings = vocabulary.settings;
  settings.add_text("tokenizer.ggml.model", kind.reads_bytes ? "gpt2" : "llama");
  settings.add_text("tokenizer.ggml.pre", kind.pre_tokenizer);
  settings.add_list("tokenizer.ggml.tokens", tokens.texts);
  settings.add_list("tokenizer.ggml.token_type", tokens.types);
  if (kind.reads_bytes) {
    settings.add_list("tokenizer.ggml.merges", merges_of(description, " "));
  } else {
    settings.add_list("tokenizer.ggml.scores", scores_of(tokens, merges_of(description, "")));
  }
  settings.add_flag("tokenizer.ggml.add_bos_token", frame.start_token);
  settings.add_flag("tokenizer.ggml.add_eos_token", frame.end_token);
  settings.add_flag("tokenizer.ggml.add_space_prefix", frame.space);
  add_special_ids(tokenizer, ends, settings);
  add_templates(files, settings);

  if (frame.start_token) vocabulary.added_start = tokens.texts.at(*tokenizer.id_for("bos_token"));
  for (const int32_t id : ends) vocabulary.end_tokens.push_back(tokenizer.decode(std::array{id}));
  vocabulary.strips_as_phi3 = strips_as_phi3(description, tokenizer);
  return vocabulary;
}

}  // namespace fettle::gguf
