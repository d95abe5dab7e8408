#include "core/tokenizer/reading.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/tokenizer/decoder_classes.h"
#include "core/tokenizer/findings.h"
#include "core/tokenizer/saved_settings.h"
#include "core/tokenizer/token_list.h"
#include "core/tokenizer/tokenizer_classes.h"
#include "core/tokenizer/tokenizer_files.h"

namespace fettle::tokenizing {
namespace {

/// Files of different ages spell the same steps differently, so steps are compared by what they make of a text. It has
/// only single spaces, since the ways to treat others have changed between versions of `transformers`.
Words sample_words(const Description& steps) {
  const std::string sample =
      "The Caf\u00E9's 12,345.60 nai\u0308ve \uFB01les (\u4E2D\u6587) @user #tag http://a.b/c_d-e?!";
  const Normalizer normalize = make_normalizer(value_or(steps, "normalizer", Description()));
  return make_pre_tokenizer(value_or(steps, "pre_tokenizer", Description()))(Words{normalize(sample)}, true);
}

bool is_cased(const Description& vocabulary) {
  const auto& tokens = vocabulary.get_ref<const Description::object_t&>();
  const auto with_capitals = std::ranges::count_if(tokens, [](const auto& entry) {
    const std::string& text = entry.first;
    return !text.starts_with('[') && !text.starts_with('<') && unicode::lower(text) != text;
  });
  return 20 * with_capitals > std::ssize(tokens);
}

class Reader {
 public:
  Reader(const fs::path& folder, TokenizerRules rules)
      : folder_(folder), file_alone_(rules == TokenizerRules::file_alone), files_(folder, file_alone_) {}

  Reading read() && {
    const TokenizerClass* named = find_tokenizer_class(files_.class_name);
    if (const DecoderClass* decoder = decoder_class()) {
      build_as(*decoder);
    } else if (!files_.has_steps) {
      read_older_files(named);
    } else if (file_alone_ || files_.is_saved_earlier) {
      files_.class_name = plain_class;
    } else if (named != nullptr && suits(*named) && follows_class(*named)) {
      build_as(*named);
    } else {
      keep_steps();
    }
    Description settings = saved_settings(files_);
    return {std::move(files_.description), std::move(settings), std::move(warnings_), std::move(files_.model_config)};
  }

 private:
  Description& model() { return files_.description.at("model"); }

  void warn(Finding finding) { warnings_.push_back(std::move(finding).in(folder_)); }

  /// A family's class is only a default, so a vocabulary that it does not suit is no contradiction.
  bool names_class() const {
    return files_.settings.contains("tokenizer_class") || files_.model_config.contains("tokenizer_class");
  }

  TokenList listed_tokens() {
    TokenList tokens(model());
    tokens.add_listed(files_);
    return tokens;
  }

  /// A token that the class needs and the vocabulary lacks.
  std::optional<std::string> missing_token(const TokenizerClass& candidate) {
    const Description settings = candidate.with_tokens(files_.settings);
    const TokenList tokens = listed_tokens();
    std::vector<const char*> roles = {candidate.opening_role, candidate.closing_role};
    if (model_type_of(model()) == "WordPiece") roles.push_back("unk_token");
    for (const char* role : roles) {
      if (settings.at(role).is_null()) return role;
      if (std::string text = text_of_token(settings.at(role)); !tokens.id_of(text)) return text;
    }
    return std::nullopt;
  }

  /// Whether the class would cut words into this vocabulary's tokens at all.
  bool suits(const TokenizerClass& candidate) {
    if (model_type_of(model()) != candidate.model_type || missing_token(candidate)) return false;
    const Description steps = candidate.steps(files_.settings, files_.description);
    const auto differs = [&](const char* key, const Description& absent) {
      return value_or(model(), key, value_or(steps["model"], key, absent)) != value_or(steps["model"], key, absent);
    };
    return !differs("continuing_subword_prefix", "") && !differs("end_of_word_suffix", "") &&
           !differs("unk_id", value_or(model(), "unk_id", Description())) &&
           (!files_.has_steps || reads_bytes(steps) == reads_bytes(files_.description));
  }

  /// A decoder's class, if the model is a decoder and the class suits its vocabulary. Its steps always overrule a
  /// `tokenizer.json`, because the tuned model will be given the ids of `apply_chat_template`.
  const DecoderClass* decoder_class() {
    const Json family = value_or(files_.model_config, "model_type", Json());
    const bool is_decoder = family.is_null() || (family.is_string() && decoder_class_name(family, ""));
    const DecoderClass* named = find_decoder_class(files_.class_name);
    if (named == nullptr || !is_decoder || file_alone_ || files_.is_saved_earlier || model_type_of(model()) != "BPE")
      return nullptr;
    const bool has_bytes = !files_.has_steps || reads_bytes(files_.description);
    if (reads_bytes(named->steps(files_.settings)) == has_bytes) return named;
    // Many models name Llama's class for a vocabulary of bytes, and `transformers` then follows the file too.
    if (has_bytes && files_.has_steps && named->name == "LlamaTokenizer") files_.class_name = plain_class;
    return nullptr;
  }

  /// Settings overrule `tokenizer.json`. A class's defaults do not: nobody chose them.
  bool follows_class(const TokenizerClass& named) {
    if (sample_words(named.steps(files_.settings, files_.description)) == sample_words(files_.description)) return true;
    std::vector<std::string> stated;
    for (const std::string& key : named.keys) {
      if (files_.settings.contains(key)) stated.push_back(key + ": " + files_.settings[key].dump());
    }
    warn(stated.empty() ? findings::tokenizer_class_ignored({{"name", files_.class_name}})
                        : findings::tokenizer_settings_disagree({{"settings", join(stated, ", ")}}));
    return !stated.empty();
  }

  void keep_steps() {
    if (files_.class_name != plain_class && names_class() && warnings_.empty())
      warn(findings::tokenizer_class_ignored({{"name", excerpt(files_.class_name)}}));
    TokenList tokens(model());
    for (const Description& token : value_or(files_.description, "added_tokens", Description::array()))
      tokens.add(token, false);
    tokens.add_listed(files_);
    add_named(tokens, files_.settings);
    files_.class_name = plain_class;
  }

  /// The class for the kind of vocabulary, with special tokens spelt as the vocabulary has them.
  const TokenizerClass& infer_class() {
    const TokenList tokens = listed_tokens();
    const bool angled = !tokens.id_of("[CLS]") && tokens.id_of("<s>");
    for (const TokenRole& role : token_roles) {
      for (const char* text : {angled ? role.angled : role.square, angled ? role.square : role.angled}) {
        if (text != nullptr && tokens.id_of(text)) files_.settings.emplace(role.key, text);
      }
    }
    const auto classes = tokenizer_classes();
    const TokenizerClass& best = *std::ranges::max_element(classes, {}, [&](const TokenizerClass& candidate) {
      return std::pair(candidate.model_type == model_type_of(model()), candidate.angled == angled);
    });
    if (const auto text = missing_token(best)) throw std::invalid_argument("its vocabulary lacks \"" + *text + '"');
    return best;
  }

  void read_older_files(const TokenizerClass* named) {
    if (named == nullptr || !suits(*named)) {
      if (named != nullptr && names_class()) warn(findings::tokenizer_class_ignored({{"name", files_.class_name}}));
      named = &infer_class();
      files_.class_name = named->names.front();
    }
    build_as(*named);
    const bool lowercases = value_or(files_.description["normalizer"], "lowercase", false);
    if (lowercases && !files_.settings.contains("do_lower_case") && is_cased(model()["vocab"]))
      warn(findings::tokenizer_lowercases());
  }

  void build_as(const TokenizerClass& chosen) {
    const Description settings = chosen.with_tokens(files_.settings);
    TokenList tokens = listed_tokens();
    add_named(tokens, settings);
    const auto special = [&](const char* role) {
      const std::string text = text_of_token(settings.at(role));
      return Description::array({text, tokens.id_of(text).value_or(-1)});
    };
    Description steps = chosen.steps(settings, files_.description);
    steps["post_processor"] = {{"type", chosen.angled ? "RobertaProcessing" : "BertProcessing"},
                               {"cls", special(chosen.opening_role)},
                               {"sep", special(chosen.closing_role)}};
    if (const bool bytes = reads_bytes(steps); chosen.angled) {
      steps["post_processor"].update(
          {{"trim_offsets", bytes ? flag(settings, "trim_offsets", true) : model_type_of(model()) == "WordPiece"},
           {"add_prefix_space", bytes && flag(settings, "add_prefix_space", false)}});
    }
    if (model_type_of(model()) == "WordPiece") steps["model"]["unk_token"] = text_of_token(settings.at("unk_token"));
    take_steps(std::move(steps), settings);
  }

  void build_as(const DecoderClass& chosen) {
    Description settings = chosen.own_tokens;
    settings.update(files_.settings);
    TokenList tokens = listed_tokens();
    add_named(tokens, settings);
    take_steps(chosen.steps(settings), settings);
  }

  void take_steps(Description steps, const Description& settings) {
    model().update(steps["model"]);
    steps.erase("model");
    files_.description.update(steps);
    files_.settings = settings;
  }

  /// `transformers` gives a new id to a special token that it does not find, and then fails on a text that has it.
  void add_named(TokenList& tokens, const Description& settings) {
    const Json rows = value_or(files_.model_config, "vocab_size", Json());
    const std::string stated = files_.settings.dump();
    for (const std::string& text : tokens.add_named(settings, rows.is_number_integer() ? rows.get<int64_t>() : 0)) {
      if (stated.find(Description(text).dump()) == std::string::npos) continue;
      warn(findings::special_token_unknown({{"token", excerpt(text)}}));
      break;
    }
    files_.description["added_tokens"] = tokens.describe();
  }

  fs::path folder_;
  bool file_alone_;
  TokenizerFiles files_;
  Findings warnings_;
};

}  // namespace

Reading read_tokenizer(const fs::path& folder, TokenizerRules rules) { return Reader(folder, rules).read(); }

}  // namespace fettle::tokenizing
