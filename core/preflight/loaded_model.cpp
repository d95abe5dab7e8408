#include "core/preflight/loaded_model.h"

#include "core/base/fields.h"
#include "core/base/text.h"
#include "core/config/options.h"
#include "core/models/file_names.h"
#include "core/models/settings.h"
#include "core/preflight/findings.h"
#include "core/tokenizer/findings.h"

namespace fettle {
namespace {

/// What a trained model's config keeps for `fettle predict`.
void check_own_settings(const ModelFolder& model) {
  settings::read_from(model.path / "config.json", [&] {
    const Json own = settings::setting(model.config, "fettle", Json::object());
    settings::setting<int64_t>(own, "max_length", 0);
    settings::setting<std::string>(own, "truncation", "");
    settings::setting<std::vector<double>>(own, "thresholds", {});
  });
}

/// The first special token whose id in the model's config is not the tokenizer's. Only the families that count
/// positions from the padding id use it, and the others' configs often have RoBERTa's ids by mistake.
std::optional<Finding> special_id_mismatch(const ModelFolder& model, const Tokenizer& tokenizer) {
  if (model.spec.is_decoder()) return std::nullopt;
  const Json& saved = tokenizer.settings();
  const std::vector<int32_t> frame = tokenizer.encode("").ids;
  std::vector<std::pair<const char*, int64_t>> ids = {{"cls_token_id", frame.front()}, {"sep_token_id", frame.back()}};
  if (model.spec.positions_follow_padding) {
    ids.insert(ids.end(), {{"bos_token_id", frame.front()}, {"eos_token_id", frame.back()}});
    for (const auto& token : saved["added_tokens_decoder"].items()) {
      if (token.value().at("content") == saved.value("pad_token", Json()))
        ids.emplace_back("pad_token_id", parse_integer(token.key()).value_or(-1));
    }
  }
  for (const auto& [key, id] : ids) {
    if (const Json expected = value_or<Json>(model.config, key, id); expected.is_number() && expected != id)
      return findings::special_ids_differ({{"key", key}, {"expected", expected}, {"found", id}});
  }
  return std::nullopt;
}

}  // namespace

LoadedModel LoadedModel::open(const std::string& name, const std::string& revision, const OnProgress& on_progress,
                              TokenizerRules rules, ModelParts parts) {
  const ModelLocation location = locate_model(name, revision, parts, on_progress);
  const bool with_weights = parts == ModelParts::everything || has_weights(location.folder);
  LoadedModel model{with_weights ? ModelFolder(location.folder) : ModelFolder::without_weights(location.folder),
                    Tokenizer(location.folder, rules), location.commit, location.from_cache_alone};
  check_own_settings(model.folder);
  if (model.tokenizer.size() > model.folder.spec.vocabulary) {
    fail(findings::tokenizer_too_large(
             {{"entries", model.tokenizer.size()}, {"vocabulary", model.folder.spec.vocabulary}})
             .in(location.folder));
  }
  if (!model.folder.spec.is_decoder() && model.tokenizer.special_token_count(false) == 0) {
    fail(findings::tokenizer_invalid({{"detail", TR("it puts no token, such as [CLS], before a text")}})
             .in(location.folder));
  }
  return model;
}

Findings LoadedModel::review(const Config& request) const {
  Findings found = tokenizer.warnings();
  if (auto mismatch = special_id_mismatch(folder, tokenizer)) {
    found.push_back(std::move(*mismatch).in(folder.path));
  } else if (2 * tokenizer.size() < folder.spec.vocabulary) {
    found.push_back(
        findings::tokenizer_too_small({{"entries", tokenizer.size()}, {"vocabulary", folder.spec.vocabulary}})
            .in(folder.path));
  }
  if (path_exists(folder.path / adapter_settings_file)) found.push_back(findings::adapter_ignored().in(folder.path));
  if (tokenizer.settings().value("truncation_side", Json()) == "left" && !request.is_given(options::truncation))
    found.push_back(findings::tokenizer_keeps_tail().mended_by(options::truncation.key, "tail"));
  return found;
}

std::optional<PaddingToken> LoadedModel::padding_token() const {
  const Json ends = value_or(folder.config, "eos_token_id", Json());
  const Json added = tokenizer.settings().value("added_tokens_decoder", Json::object());
  // An ordinary token that is named as padding would become a special one, and texts would be split differently.
  for (const Json& id :
       {Json(folder.spec.padding_id), field_to_json(tokenizer.id_for("pad_token")),
        field_to_json(tokenizer.id_for("eos_token")), ends.is_array() && !ends.empty() ? ends.front() : ends}) {
    if (const auto token = added.find(to_text(id)); token != added.end())
      return PaddingToken{id.get<int64_t>(), token->at("content").get<std::string>()};
  }
  return std::nullopt;
}

void LoadedModel::check_length(int64_t max_length, bool pairs) const {
  const int64_t limit = folder.spec.max_length();
  const int64_t special = tokenizer.special_token_count(pairs);
  if (max_length > limit)
    fail(findings::max_length_too_large({{"max_length", max_length}, {"limit", limit}})
             .mended_by(options::max_length.key, limit));
  if (max_length <= special)
    fail(findings::max_length_too_small({{"max_length", max_length}, {"special", special}})
             .about(options::max_length.key));
}

}  // namespace fettle
