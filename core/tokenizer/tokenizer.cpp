#include "core/tokenizer/tokenizer.h"

#include "core/base/text.h"
#include "core/models/settings.h"
#include "core/tokenizer/added_tokens.h"
#include "core/tokenizer/cutting.h"
#include "core/tokenizer/findings.h"
#include "core/tokenizer/offset_trimming.h"
#include "core/tokenizer/post_processor.h"
#include "core/tokenizer/reading.h"
#include "core/tokenizer/token_marker.h"

namespace fettle {
namespace {

using namespace tokenizing;

WordModel make_word_model(const Description& model) {
  const std::string type = model_type_of(model);
  if (type == "WordPiece") return make_wordpiece(model);
  if (type == "BPE") return make_bpe(model);
  if (type == "Unigram") return make_unigram(model);
  fail(findings::tokenizer_unsupported({{"step", "model"}, {"type", excerpt(type)}}));
}

bool splits_special_tokens(const Description& settings) { return flag(settings, "split_special_tokens", false); }

TracedText piece_of(const TracedText& whole, const AddedTokens::Piece& piece) {
  const auto begin = static_cast<size_t>(piece.text.data() - whole.text.data());
  return part_of(whole, begin, begin + piece.text.size());
}

}  // namespace

struct Tokenizer::Pipeline {
  explicit Pipeline(Reading& reading) : Pipeline(reading.description, reading.settings) {
    warnings = std::move(reading.warnings);
  }

  Pipeline(Description& description, const Description& saved_settings)
      : normalizer(make_normalizer(description["normalizer"])),
        raw_tokens(description["added_tokens"], nullptr, splits_special_tokens(saved_settings)),
        normalized_tokens(description["added_tokens"], &normalizer, splits_special_tokens(saved_settings)),
        pre_tokenizer(make_pre_tokenizer(description["pre_tokenizer"])),
        model(make_word_model(description.at("model"))),
        templates{make_template(description["post_processor"], false),
                  make_template(description["post_processor"], true)},
        trim_offsets(description["post_processor"]),
        spellings(description),
        settings(saved_settings) {
    description["padding"] = description["truncation"] = nullptr;
    text_of_file = description.dump();
    const auto count = [&](int64_t id) {
      if (id < 0 || id > INT32_MAX) throw std::invalid_argument("it has the id " + std::to_string(id));
      size = std::max(size, id + 1);
    };
    const Description& vocabulary = description["model"]["vocab"];
    if (vocabulary.is_array()) {
      size = std::ssize(vocabulary);
    } else {
      for (const Description& id : vocabulary) count(id);
    }
    for (const Description& token : description["added_tokens"]) count(token.at("id"));
    for (const Template& slots : templates) {
      for (const Slot& slot : slots) std::for_each(slot.special.begin(), slot.special.end(), count);
    }
  }

  /// A word opens the text only if its first character was the first before normalization too.
  bool keeps_start(std::string_view text) const {
    size_t first_end = 0;
    if (!text.empty()) unicode::next(text, first_end);
    return !normalizer(std::string(text.substr(0, first_end))).empty();
  }

  void append_ids(const AddedTokens::Piece& raw, bool may_open_text, Ids& ids) const {
    if (raw.id >= 0) return ids.push_back(raw.id);
    const std::string normalized = normalizer(std::string(raw.text));
    for (const AddedTokens::Piece& piece : normalized_tokens.split(normalized)) {
      if (piece.id >= 0) {
        ids.push_back(piece.id);
        continue;
      }
      for (const std::string& word : pre_tokenizer(Words{std::string(piece.text)}, may_open_text && ids.empty()))
        model(word, ids, nullptr);
    }
  }

  Ids ids_of(std::string_view text) const {
    const bool may_open_text = keeps_start(text);
    Ids ids;
    for (const AddedTokens::Piece& raw : raw_tokens.split(text)) append_ids(raw, may_open_text, ids);
    return ids;
  }

  /// The steps of `ids_of`, on text that remembers where it came from.
  std::vector<PlacedToken> place(std::string_view text) const {
    const bool may_open_text = keeps_start(text);
    std::vector<PlacedToken> tokens;
    int32_t words = 0;
    const auto add_word = [&](const TracedText& word, int32_t added_id) {
      if (word.text.empty()) return;
      Ids ids;
      Places places;
      if (added_id < 0) model(word.text, ids, &places);
      if (added_id >= 0) std::tie(ids, places) = std::pair(Ids{added_id}, Places{{0, word.text.size()}});
      for (size_t i = 0; i < ids.size(); ++i) {
        const size_t end = std::min(places[i].end, word.text.size());
        const size_t begin = std::min(places[i].begin, end - 1);
        const Origin origin = trim_offsets(word.origin_of(begin, end),
                                           std::string_view(word.text).substr(begin, end - begin), tokens.empty());
        tokens.push_back({ids[i], origin.start, origin.end, words});
      }
      ++words;
    };
    const TracedText whole = TracedText::of(text);
    for (const AddedTokens::Piece& raw : raw_tokens.split(whole.text)) {
      if (raw.id >= 0) {
        add_word(piece_of(whole, raw), raw.id);
        continue;
      }
      const TracedText normal = normalizer(piece_of(whole, raw));
      for (const AddedTokens::Piece& piece : normalized_tokens.split(normal.text)) {
        std::vector<TracedText> parts = {piece_of(normal, piece)};
        if (piece.id < 0) parts = pre_tokenizer(std::move(parts), may_open_text && tokens.empty());
        for (const TracedText& word : parts) add_word(word, piece.id);
      }
    }
    return tokens;
  }

  Normalizer normalizer;
  AddedTokens raw_tokens;
  AddedTokens normalized_tokens;
  PreTokenizer pre_tokenizer;
  WordModel model;
  std::array<Template, 2> templates;  ///< For one text, and for a pair.
  OffsetTrimming trim_offsets;
  Spellings spellings;
  int64_t size = 0;
  std::string text_of_file;
  Json settings;
  Findings warnings;
};

Keep keep_named(std::string_view name) {
  if (name == "tail") return Keep::tail;
  return name == "both" ? Keep::both : Keep::head;
}

Tokenizer::Tokenizer(const fs::path& folder, TokenizerRules rules) {
  try {
    Reading reading = read_tokenizer(folder, rules);
    pipeline_ = std::make_shared<const Pipeline>(reading);
    chat_files_ = std::make_shared<const ChatFiles>(ChatFiles::read(folder, pipeline_->settings, reading.model_config));
  } catch (const Failure&) {
    throw;
  } catch (const Json::exception& error) {
    fail(findings::tokenizer_invalid({{"detail", settings::plain_reason(error)}}).in(folder));
  } catch (const std::exception& error) {
    fail(findings::tokenizer_invalid({{"detail", excerpt(error.what(), 200)}}).in(folder));
  }
}

Encoding Tokenizer::encode(std::string_view text, std::optional<std::string_view> pair,
                           const Truncation& truncation) const {
  std::array<Ids, 2> texts = {pipeline_->ids_of(text), pair ? pipeline_->ids_of(*pair) : Ids()};
  Encoding encoding;
  encoding.truncated = cut_to_fit(texts, truncation, special_token_count(pair.has_value()));
  for (const Slot& slot : pipeline_->templates[pair ? 1 : 0]) {
    const Ids& ids = slot.text < 0 ? slot.special : texts[slot.text];
    encoding.ids.insert(encoding.ids.end(), ids.begin(), ids.end());
    encoding.types.resize(encoding.ids.size(), slot.type);
  }
  return encoding;
}

std::vector<PlacedToken> Tokenizer::encode_placed(std::string_view text, std::optional<std::string_view> pair,
                                                  const Truncation& truncation) const {
  std::array texts = {pipeline_->place(text), pipeline_->place(pair.value_or(""))};
  cut_to_fit(texts, truncation, special_token_count(pair.has_value()));
  std::vector<PlacedToken> tokens;
  for (const Slot& slot : pipeline_->templates[pair ? 1 : 0]) {
    const size_t before = tokens.size();
    for (const int32_t id : slot.special) tokens.push_back({.id = id});
    if (slot.text >= 0) tokens.insert(tokens.end(), texts[slot.text].begin(), texts[slot.text].end());
    for (PlacedToken& token : std::span(tokens).subspan(before)) {
      token.type = slot.type;
      token.in_pair = slot.text == 1;
    }
  }
  return tokens;
}

MarkedIds Tokenizer::encode_bare(std::string_view text, std::span<const ByteRange> ranges) const {
  const bool keeps_start = pipeline_->keeps_start(text);
  const auto ids_of = [&](std::string_view part) {
    Ids ids;
    pipeline_->append_ids({part}, keeps_start && part.data() == text.data(), ids);
    return ids;
  };
  MarkedIds result;
  TokenMarker marker(text, ranges, spellings(), ids_of);
  for (const AddedTokens::Piece& raw : pipeline_->raw_tokens.split(text)) {
    pipeline_->append_ids(raw, keeps_start, result.ids);
    marker.mark(raw, result);
  }
  return result;
}

std::string Tokenizer::decode(std::span<const int32_t> ids, Specials specials) const {
  return spellings().decode(ids, specials == Specials::skip);
}

std::optional<int32_t> Tokenizer::added_id(const std::string& text) const { return spellings().added_id(text); }

std::optional<int32_t> Tokenizer::id_for(const char* role) const {
  const Json text = value_or(settings(), role, Json());
  return text.is_string() ? added_id(text) : std::nullopt;
}

Tokenizer Tokenizer::with(ChatFiles chat_files) const {
  Tokenizer changed = *this;
  changed.chat_files_ = std::make_shared<const ChatFiles>(std::move(chat_files));
  return changed;
}

const Spellings& Tokenizer::spellings() const { return pipeline_->spellings; }

int64_t Tokenizer::size() const { return pipeline_->size; }

int64_t Tokenizer::special_token_count(bool pair) const {
  int64_t count = 0;
  for (const Slot& slot : pipeline_->templates[pair ? 1 : 0]) count += std::ssize(slot.special);
  return count;
}

const std::string& Tokenizer::to_json() const { return pipeline_->text_of_file; }

const Json& Tokenizer::settings() const { return pipeline_->settings; }

const Findings& Tokenizer::warnings() const { return pipeline_->warnings; }

}  // namespace fettle
