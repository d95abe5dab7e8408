#include "core/tasks/language_modeling/language_modeling.h"

#include "core/base/text.h"
#include "core/data/token_cache.h"
#include "core/examples/pieces.h"
#include "core/tables/documents.h"
#include "core/tasks/language_modeling/findings.h"
#include "core/tasks/language_modeling/masked.h"
#include "core/tasks/next_token_task.h"
#include "core/tasks/option_checks.h"
#include "core/templates/findings.h"

namespace fettle::language_modeling {
namespace {

/// A chat model's `eos_token` ends a turn, but it is still the token at which generation stops.
int32_t end_token_of(const Tokenizer& tokenizer) {
  if (const std::optional<int32_t> own = tokenizer.id_for("eos_token")) return *own;
  const std::vector<int32_t>& named = tokenizer.chat_files().end_ids;
  if (named.empty() || named[0] < 0 || named[0] >= tokenizer.size())
    fail(findings::end_token_absent().about(options::model_name.key));
  return named[0];
}

/// Whole, however long. Every token but the first is learnt.
Encoding encode_document(const Tokenizer& tokenizer, int32_t end_token, const Source& source, size_t row) {
  Encoding tokens = encode_row(tokenizer, {source.text(row), {}}, {});
  const bool has_end = tokens.ids.size() > 1 && tokens.ids.back() == end_token;
  if (document_goes_on(source.table, row)) {
    if (has_end) tokens.ids.pop_back();
  } else if (!has_end) {
    tokens.ids.push_back(end_token);
  }
  if (tokens.ids.empty()) tokens.ids.push_back(end_token);
  tokens.types.assign(tokens.ids.size(), 1);
  tokens.types[0] = 0;
  return tokens;
}

/// Adds a document as pieces of about equal length, and says how many. Each later piece starts with the last token of
/// the one before, so that every token is predicted once, and before that with any `start` token.
int64_t add_pieces(TokenRows& tokens, const std::vector<int32_t>& ids, std::optional<int32_t> start,
                   int64_t max_length) {
  const int64_t predicted = std::ssize(ids) - 1;
  const int64_t room = max_length - (start ? 2 : 1);
  const int64_t pieces = std::ssize(ids) <= max_length ? 1 : (predicted + room - 1) / room;
  for (int64_t i = 0; i < pieces; ++i) {
    std::vector<int32_t> piece(ids.begin() + i * predicted / pieces, ids.begin() + (i + 1) * predicted / pieces + 1);
    std::vector<uint8_t> trained(piece.size(), 1);
    trained[0] = 0;
    if (start && i > 0) {
      piece.insert(piece.begin(), *start);
      trained.insert(trained.begin(), 0);
    }
    tokens.add(piece, trained, false);
  }
  return pieces;
}

ExampleStore encode_documents(const Dataset& dataset, const Tokenizer& tokenizer, int64_t max_length,
                              const OnProgress& on_progress) {
  const int32_t end_token = end_token_of(tokenizer);
  const std::vector<int32_t> frame = tokenizer.encode("").ids;
  const bool has_start = !frame.empty() && frame[0] == tokenizer.id_for("bos_token");
  const std::vector<RowRef> refs = dataset.used_rows();
  TokenRows tokens;
  std::vector<int32_t> piece_rows;
  const auto encode = [&](size_t i) {
    return encode_document(tokenizer, end_token, dataset.sources[refs[i].source], dataset.row(refs[i]));
  };
  const auto take = [&](size_t i, const Encoding& document) {
    const int64_t pieces =
        add_pieces(tokens, document.ids, has_start ? std::optional(frame[0]) : std::nullopt, max_length);
    piece_rows.insert(piece_rows.end(), pieces, static_cast<int32_t>(i));
  };
  tokenize_in_rounds(refs.size(), 128, encode, take, on_progress);
  ExampleStore store = std::move(tokens).finish();
  store.add(piece_rows_array, Ragged<int32_t>::of_width(std::move(piece_rows), 1));
  return store;
}

class LanguageModeling : public NextTokenTask {
 public:
  explicit LanguageModeling(double mask_share = usual_mask_share) : masked_(masked_task(mask_share)) {}

  TaskPointer fitted_to(const ModelFolder& model) const override { return for_backbone(model.spec); }
  TaskPointer for_backbone(const BackboneSpec& backbone) const override {
    return backbone.is_decoder() ? nullptr : masked_;
  }

  const TaskTraits& traits() const override {
    static const TaskTraits traits =
        next_token_traits("language_modeling", TR("plain text to learn from"), Writes::continuations, 1024);
    return traits;
  }

  ObjectiveSpec plan_objective(const Dataset& dataset, const Config& request, const ModelFolder& model,
                               Findings& found) const override {
    if (request[options::truncation] != "head") found.push_back(not_for_task(options::truncation, request, *this));
    if (request.has(options::mask_share)) found.push_back(not_for_task(options::mask_share, request, *this));
    return NextTokenTask::plan_objective(dataset, request, model, found);
  }

  fs::path tokenize(const Dataset& dataset, const Tokenizer& tokenizer, const Truncation& truncation,
                    const OnProgress& on_progress) const override {
    Digest key = token_cache_key(tokenizer, truncation);
    key.add_field("documents 1").add_field(std::to_string(end_token_of(tokenizer)));
    for (const RowRef ref : dataset.used_rows())
      key.add_field(dataset.text(ref))
          .add(document_goes_on(dataset.sources[ref.source].table, dataset.row(ref)) ? "1" : "0");
    return cached_tokens(key, [&] { return encode_documents(dataset, tokenizer, truncation.max_length, on_progress); });
  }

  RowEncoder encoder(const Tokenizer& tokenizer) const override {
    return [tokenizer, end_token = end_token_of(tokenizer)](const Source& source, size_t row, const Truncation&) {
      return std::vector{encode_document(tokenizer, end_token, source, row)};
    };
  }

  /// Nothing is cut, and no template can go wrong.
  Findings review_tokens(const Dataset& /*dataset*/, const fs::path& /*tokens*/, const Tokenizer& /*tokenizer*/,
                         const BackboneSpec& /*decoder*/, int64_t /*max_length*/) const override {
    return {};
  }

 private:
  TaskPointer masked_;
};

/// A text is its own label.
Columns choose_document_column(const Table& table, const Config& request, Findings& found) {
  const size_t column = choose_one_text_column(table, request, found);
  return {column, std::nullopt, {column}};
}

TaskPointer read_document_rows(std::span<Source> sources, const Config& request, const Edits& /*edits*/,
                               const std::vector<std::string>& /*known_order*/, Findings& found) {
  for (Source& source : sources) {
    const auto is_empty = [&](size_t row) { return trim(source.text(row)).empty(); };
    std::vector<size_t> empty;
    std::ranges::copy_if(source.rows, std::back_inserter(empty), is_empty);
    if (!empty.empty()) found.push_back(source.table.finding(findings::documents_empty, empty));
    std::erase_if(source.rows, is_empty);
    source.targets = reference_targets({std::vector<int64_t>(source.rows.size() + 1), {}});
  }
  return std::make_shared<LanguageModeling>(request.find(options::mask_share).value_or(usual_mask_share));
}

}  // namespace

TaskType task_type() {
  return {.names = {"language_modeling"},
          .recognizes = [](const Table& /*table*/, const Config& /*request*/) { return false; },
          .choose_columns = choose_document_column,
          .read = read_document_rows,
          .of_model = [](const ModelFolder& model) -> TaskPointer {
            return writing_of(model) == Writes::continuations ? std::make_shared<LanguageModeling>()
                                                              : masked_task_of(model);
          },
          .of_summary = [](const Json& /*summary*/) -> TaskPointer { return std::make_shared<LanguageModeling>(); },
          .own_options = [](std::string_view /*name*/) -> OptionList {
            return {&options::unlabelled, &options::mask_share};
          }};
}

}  // namespace fettle::language_modeling
