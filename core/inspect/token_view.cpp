#include "core/inspect/token_view.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/data/token_cache.h"
#include "core/hub/locate.h"
#include "core/inspect/findings.h"
#include "core/models/model_folder.h"
#include "core/tasks/next_token_task.h"
#include "core/tasks/windows.h"
#include "core/templates/chosen_template.h"
#include "core/unicode/unicode.h"

namespace fettle {
namespace {

/// Byte-level vocabularies spell each byte as a printable character. A token that is part of a character keeps that
/// form.
std::string bytes_spelt_by(const std::string& token) {
  std::string bytes;
  for (size_t at = 0; at < token.size();) {
    const char32_t c = unicode::next(token, at);
    const char32_t shifted = c - 256;
    bytes += static_cast<char>(c < 256 ? c : (shifted <= 32 ? shifted : (shifted < 67 ? shifted + 94 : 173)));
  }
  return to_text(bytes).find("\uFFFD") == std::string::npos ? replace_all(bytes, " ", "▁") : token;
}

/// The task as this model would learn to predict tokens for it; null if it would not.
const NextTokenTask* token_task_for(const Task& task, const BackboneSpec& backbone) {
  const auto* own = ability<NextTokenTask>(task);
  if (own == nullptr) return nullptr;
  // The task keeps the one that it turns into.
  if (const TaskPointer other = own->for_backbone(backbone)) return ability<NextTokenTask>(*other);
  return backbone.is_decoder() ? own : nullptr;
}

/// Text that is cut, and signs of a model for another language.
Findings review_counts(const Dataset& dataset, const std::vector<TokenCounts>& counts, int64_t max_length) {
  Findings found = review_truncation(dataset, max_length, [&](RowRef ref, int64_t /*place*/) {
    return counts[ref.source].lengths[dataset.row(ref)] > max_length;
  });
  const TokenCounts& own = counts.at(0);
  const Table& table = dataset.sources[0].table;
  constexpr uint64_t longest_spaced_word = 20;  // Beyond it, the script has no spaces to count words by.
  if (50 * own.unknown > own.tokens && own.tokens > 0) {
    found.push_back(
        table.finding(findings::tokens_unknown, own.rows_with_unknown, {{"percent", 100 * own.unknown / own.tokens}})
            .about(options::model_name.key));
  } else if (own.tokens > 2 * own.words && own.bytes < longest_spaced_word * own.words) {
    const double per_word = static_cast<double>(own.tokens) / static_cast<double>(own.words);
    found.push_back(findings::words_fragmented({{"tokens", format_fixed(per_word, 1)}})
                        .in(table.file)
                        .about(options::model_name.key));
  }
  return found;
}

}  // namespace

TokenView::TokenView(const Config& config, const OnProgress& on_progress)
    : TokenView(locate_model(config[options::model_name], config[options::revision], ModelParts::tokenizer, on_progress)
                    .folder,
                config) {}

TokenView::TokenView(const fs::path& folder, const Config& config)
    : tokenizer_(with_chosen_template(Tokenizer(folder), config)),
      backbone_(describe_backbone(read_model_config(folder), folder / "config.json")),
      spellings_(tokenizer_.size()) {
  const nlohmann::json described = nlohmann::json::parse(tokenizer_.to_json());
  const nlohmann::json& model = described.at("model");
  const bool byte_level =
      described.value("pre_tokenizer", nlohmann::json()).dump().find("ByteLevel") != std::string::npos;
  const nlohmann::json& vocabulary = model.at("vocab");
  if (vocabulary.is_array()) {
    for (size_t id = 0; id < vocabulary.size(); ++id) spellings_.at(id) = vocabulary[id].at(0);
    unknown_id_ = value_or(model, "unk_id", -1);
  } else {
    for (const auto& item : vocabulary.items())
      spellings_.at(item.value()) = byte_level ? bytes_spelt_by(item.key()) : item.key();
    unknown_id_ = vocabulary.value(value_or<std::string>(model, "unk_token", ""), -1);
  }
  for (const nlohmann::json& added : described.value("added_tokens", nlohmann::json::array())) {
    if (const size_t id = added.at("id"); id < spellings_.size()) spellings_[id] = added.at("content");
  }
}

Truncation TokenView::truncation(const Task& task, const Config& config) const {
  return {config.find(options::max_length).value_or(task.traits().automatic_length(backbone_)),
          keep_named(config[options::truncation])};
}

TokenCounts TokenView::count(const Task& task, const Source& source, const OnProgress& on_progress) const {
  const auto* writer = ability<NextTokenTask>(task);
  if (writer == nullptr || !backbone_.is_decoder()) return count_texts(source, on_progress);
  const RowEncoder encode = writer->encoder(tokenizer_);
  TokenCounts counts{std::vector<uint32_t>(source.table.rows())};
  // The limit holds for each sequence, so the longest stands for the row.
  const auto length_of = [&](size_t i) {
    size_t longest = 0;
    for (const Encoding& sequence : encode(source, source.rows[i], {}))
      longest = std::max(longest, sequence.ids.size());
    return static_cast<uint32_t>(longest);
  };
  tokenize_in_rounds(
      source.rows.size(), 128, length_of, [&](size_t i, uint32_t length) { counts.lengths[source.rows[i]] = length; },
      on_progress);
  return counts;
}

Findings TokenView::review(const Dataset& dataset, const std::vector<TokenCounts>& counts, const Truncation& truncation,
                           const OnProgress& on_progress) const {
  const auto* writer = ability<NextTokenTask>(*dataset.task);
  if (ability<HasWindows>(*dataset.task) != nullptr) return review_counts(dataset, counts, INT64_MAX);
  if (writer == nullptr) return review_counts(dataset, counts, truncation.max_length);
  if (writer->for_backbone(backbone_))
    return review_counts(dataset, counts, INT64_MAX);  // An encoder, and nothing is cut.
  Findings found = writer->review_backbone(backbone_);
  if (!found.empty()) return found;
  // As pre-flight does it, which then finds the tokens in the cache.
  collect(found, [&] {
    const fs::path tokens = writer->tokenize(dataset, tokenizer_, truncation, on_progress);
    found = writer->review_tokens(dataset, tokens, tokenizer_, backbone_, truncation.max_length);
  });
  return found;
}

std::vector<ShownToken> TokenView::trained_tokens_of(const Task& task, const Source& source, size_t row,
                                                     const Truncation& truncation) const {
  const NextTokenTask* writer = token_task_for(task, backbone_);
  if (writer == nullptr) return {};
  std::vector<ShownToken> tokens;
  for (const Encoding& sequence : writer->encoder(tokenizer_)(source, row, truncation)) {
    if (!tokens.empty()) tokens.push_back({"\u2029", false});  // A new paragraph, which is no token.
    for (size_t i = 0; std::string & piece : tokenizer_.pieces(sequence.ids))
      tokens.push_back({std::move(piece), sequence.types[i++] != 0});
  }
  return tokens;
}

TokenCounts TokenView::count_texts(const Source& source, const OnProgress& on_progress) const {
  constexpr size_t rows_per_round = 8192;
  const int64_t special = tokenizer_.special_token_count(source.columns.pair.has_value());
  TokenCounts counts{std::vector<uint32_t>(source.table.rows())};
  for (size_t first = 0; first < source.table.rows(); first += rows_per_round) {
    std::vector<int64_t> unknown(std::min(rows_per_round, source.table.rows() - first));
    in_parallel(unknown.size(), [&](size_t i) {
      const std::vector<int32_t> ids = encode_row(tokenizer_, {source.text(first + i), source.pair(first + i)}, {}).ids;
      counts.lengths[first + i] = static_cast<uint32_t>(ids.size());
      unknown[i] = std::count(ids.begin(), ids.end(), unknown_id_);
    });
    for (size_t row = first; row < first + unknown.size(); ++row) {
      if (unknown[row - first] > 0) counts.rows_with_unknown.push_back(row);
      counts.unknown += unknown[row - first];
      counts.tokens += counts.lengths[row] - special;
      for (const std::string_view text : {source.text(row), source.pair(row).value_or("")}) {
        counts.words += text.empty() ? 0 : 1 + std::count(text.begin(), text.end(), ' ');
        counts.bytes += text.size();
      }
    }
    on_progress({Progress::Activity::tokenizing, "", first + unknown.size(), source.table.rows()});
  }
  return counts;
}

std::vector<std::string> TokenView::tokens_of(const Source& source, size_t row, const Truncation& truncation) const {
  std::vector<std::string> tokens;
  for (const int32_t id : encode_row(tokenizer_, {source.text(row), source.pair(row)}, truncation).ids)
    tokens.push_back(spellings_.at(id));
  return tokens;
}

}  // namespace fettle
