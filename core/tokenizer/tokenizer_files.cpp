#include "core/tokenizer/tokenizer_files.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/digest/base64.h"
#include "core/models/file_names.h"
#include "core/models/findings.h"
#include "core/models/folder_kinds.h"
#include "core/models/model_folder.h"
#include "core/tokenizer/findings.h"
#include "core/tokenizer/saved_settings.h"
#include "core/tokenizer/sentencepiece.h"
#include "core/tokenizer/tokenizer_classes.h"

namespace fettle::tokenizing {
namespace {

constexpr uint64_t max_file_bytes = 256 << 20;

std::string read_part(const fs::path& file) {
  refuse_lfs_pointer(file);
  return read_file(file, max_file_bytes);
}

Description read_description(const fs::path& file) {
  const std::string text = read_part(file);
  if (nests_too_deep(text)) fail(findings::json_too_deep({{"limit", max_json_depth}}).in(file));
  Description description = Description::parse(text, nullptr, /*allow_exceptions=*/false);
  if (!description.is_object()) {
    const char* detail = description.is_discarded() ? TR("the file is not valid JSON") : TR("it is not a JSON object");
    fail(findings::tokenizer_invalid({{"detail", detail}}).in(file));
  }
  return description;
}

Description read_if_present(const fs::path& file) {
  return path_exists(file) ? read_description(file) : Description::object();
}

/// Ids and lengths are converted to integers, which is undefined for a number such as 1e46. Only Unigram's scores and
/// BPE's dropout may be anything else.
void require_whole_numbers(const Description& value) {
  if (value.is_number_float()) throw std::invalid_argument("it has " + value.dump() + " where a whole number belongs");
  if (!value.is_structured()) return;
  for (const auto& item : value.items()) {
    const bool is_exempt = value.is_object() && ((item.value().is_array() && item.key() == "vocab") ||
                                                 (item.key() == "dropout" && item.value() >= 0 && item.value() <= 1));
    if (!is_exempt) require_whole_numbers(item.value());
  }
}

std::vector<std::string> read_lines(const fs::path& file) {
  std::string text = replace_all(read_part(file), "\r\n", "\n");
  if (text.starts_with("\uFEFF")) text.erase(0, 3);
  if (text.ends_with('\n')) text.pop_back();
  const auto lines = split(text, '\n');
  return {lines.begin(), lines.end()};
}

/// Puts the special tokens that have no role into one list, whichever of their keys and forms a file uses.
void gather_extra_tokens(Description& settings, const Description& older_map) {
  constexpr const char* older_key = "additional_special_tokens";
  constexpr const char* newer_key = "extra_special_tokens";
  const auto list_in = [](const Description& file, const char* key) {
    return value_or(file, key, Description::array());
  };
  const Description newer = list_in(settings, newer_key);
  const Description newer_in_map = list_in(older_map, newer_key);
  Description tokens = Description::array();
  if (newer.empty() || newer.is_object())
    tokens = list_in(settings.contains(older_key) ? settings : older_map, older_key);
  if (!tokens.is_array()) throw std::invalid_argument(std::string(older_key) + " must be a list");
  for (const Description* more : {&newer, &newer_in_map}) {
    for (const Description& token : *more) tokens.push_back(token);
  }
  settings.erase(newer_key);
  settings[older_key] = tokens;
}

/// Once `tokenizer_config.json` lists the added tokens, `transformers` no longer reads the two older files.
void read_settings(const fs::path& folder, TokenizerFiles& files) {
  files.settings = read_if_present(folder / "tokenizer_config.json");
  files.settings.erase("use_auth_token");  // A secret that old versions saved, and no special token.
  const bool lists_tokens = files.settings.contains("added_tokens_decoder");
  const Description map = lists_tokens ? Description::object() : read_if_present(folder / "special_tokens_map.json");
  gather_extra_tokens(files.settings, map);
  for (const auto& item : map.items()) {
    if (item.key().ends_with("_token")) files.settings[item.key()] = item.value();
  }
  if (!lists_tokens) files.added_ids = read_if_present(folder / "added_tokens.json");
}

Description wordpiece_model(const fs::path& file) {
  Description ids = Description::object();
  int32_t id = 0;
  for (std::string& token : read_lines(file)) {
    for (size_t at = token.size(); at > 0 && unicode::is_space(unicode::previous(token, at));) token.resize(at);
    ids[token] = id++;
  }
  return {{"type", "WordPiece"}, {"vocab", std::move(ids)}};
}

Description bpe_model(const fs::path& folder) {
  std::vector<std::string> merges = read_lines(folder / "merges.txt");
  std::erase_if(merges, [](const std::string& line) { return line.empty() || line.starts_with("#version"); });
  return {{"type", "BPE"}, {"vocab", read_description(folder / "vocab.json")}, {"merges", merges}};
}

Description from_sentencepiece(const fs::path& file, bool may_be_fairseq) {
  SentencePieceModel model = parse_sentencepiece(read_part(file));
  // XLM-R, trained with fairseq, puts four special tokens in place of SentencePiece's three, and the mask last.
  if (may_be_fairseq && model.pieces.size() > 3 && model.pieces[0].first == "<unk>" && model.pieces[1].first == "<s>") {
    model.pieces.erase(model.pieces.begin(), model.pieces.begin() + 3);
    model.pieces.insert(model.pieces.begin(), {{"<s>", 0}, {"<pad>", 0}, {"</s>", 0}, {"<unk>", 0}});
    model.pieces.emplace_back("<mask>", 0);
    model.unknown = 3;
  }
  Description vocabulary = Description::array();
  for (const auto& [text, score] : model.pieces) vocabulary.push_back(Description::array({text, score}));
  Description description = {
      {"model", {{"type", "Unigram"}, {"unk_id", model.unknown}, {"vocab", std::move(vocabulary)}}}};
  if (!model.charsmap.empty())
    description["normalizer"] = {{"type", "Precompiled"}, {"precompiled_charsmap", to_base64(model.charsmap)}};
  return description;
}

/// Of several vocabularies, the one for the tokenizer's class.
Description from_older_files(const fs::path& folder, const TokenizerClass* named) {
  if (path_exists(folder / "bpe.codes"))
    fail(findings::tokenizer_class_unsupported({{"name", "fastBPE tokenizer (bpe.codes)"}}).in(folder));
  for (const std::string_view type : {named != nullptr ? named->model_type : "", "WordPiece", "BPE", "Unigram"}) {
    if (type == "WordPiece" && path_exists(folder / "vocab.txt"))
      return {{"model", wordpiece_model(folder / "vocab.txt")}};
    if (type == "BPE" && path_exists(folder / "vocab.json")) return {{"model", bpe_model(folder)}};
    for (const char* name : sentencepiece_files) {
      if (type == "Unigram" && path_exists(folder / name))
        return from_sentencepiece(folder / name, named == nullptr || named->model_type != type || named->angled);
    }
  }
  const char* wanted = TR("tokenizer.json or vocabulary");
  if (!path_exists(folder / "config.json")) refuse_folder(folder, wanted);
  fail(findings::model_file_missing({{"folder", folder.string()}, {"wanted", wanted}}));
}

}  // namespace

TokenizerFiles::TokenizerFiles(const fs::path& folder, bool takes_any_class)
    : has_steps(path_exists(folder / "tokenizer.json")) {
  if (path_exists(folder / "config.json")) model_config = read_model_config(folder);
  read_settings(folder, *this);
  class_name = tokenizer_class_name(settings, model_config);
  // A model that an earlier Fettle saved was trained with its tokenizer.json alone.
  const Json own = value_or(model_config, "fettle", Json());
  const bool is_only_calibrated = own.contains("calibration") && !own.contains("max_length");
  is_saved_earlier = !own.is_null() && !is_only_calibrated && !settings.contains(settled_mark);
  if (!takes_any_class && !is_saved_earlier && !is_usable_class(class_name, has_steps))
    fail(findings::tokenizer_class_unsupported({{"name", excerpt(class_name)}}).in(folder));
  description = has_steps ? read_description(folder / "tokenizer.json")
                          : from_older_files(folder, find_tokenizer_class(class_name));
  description.emplace("version", "1.0");
  require_whole_numbers(description);
  require_whole_numbers(added_ids);
}

}  // namespace fettle::tokenizing
