#include "core/tasks/language_modeling/masked.h"

#include <set>

#include "core/base/text.h"
#include "core/data/token_cache.h"
#include "core/examples/masks.h"
#include "core/examples/pieces.h"
#include "core/models/findings.h"
#include "core/models/settings.h"
#include "core/tasks/language_modeling/findings.h"
#include "core/tasks/language_modeling/outputs/masked_head.h"
#include "core/tasks/next_token_task.h"
#include "core/tasks/option_checks.h"
#include "core/tasks/token_abilities.h"

namespace fettle::language_modeling {
namespace {

constexpr const char* masked_objective_name = "masked_language_modeling";
constexpr const char* share_key = "mask_share";

/// They are never masked.
std::set<int32_t> special_tokens(const Tokenizer& tokenizer) {
  const std::vector<int32_t> frame = tokenizer.encode("").ids;
  std::set<int32_t> special(frame.begin(), frame.end());
  for (const char* role : {"unk_token", "pad_token", "mask_token", "cls_token", "sep_token", "bos_token", "eos_token"})
    special.insert(tokenizer.id_for(role).value_or(-1));
  return special;
}

/// Cuts documents into pieces of about equal length, each within the tokens that the model puts around a text.
class MaskedPieces {
 public:
  MaskedPieces(const Tokenizer& tokenizer, int64_t max_length) : frame_(tokenizer.encode("").ids) {
    opening_ = std::ranges::mismatch(frame_, tokenizer.encode("a").ids).in1 - frame_.begin();
    room_ = std::max<int64_t>(max_length - std::ssize(frame_), 1);
    special_ = special_tokens(tokenizer);
  }

  void add(const std::vector<int32_t>& framed, int32_t row) {
    const std::span<const int32_t> body = std::span(framed).subspan(opening_, framed.size() - frame_.size());
    const int64_t length = std::ssize(body);
    const int64_t pieces = std::max<int64_t>((length + room_ - 1) / room_, 1);
    for (int64_t i = 0; i < pieces; ++i) {
      std::vector<int32_t> piece = frame_;
      piece.insert(piece.begin() + opening_, body.begin() + i * length / pieces,
                   body.begin() + (i + 1) * length / pieces);
      tokens_.add(piece, std::vector<uint8_t>(piece.size()), false);
      for (const int32_t id : piece) maskable_.values.push_back(special_.contains(id) ? 0 : 1);
      maskable_.end_row();
      rows_.push_back(row);
    }
  }

  ExampleStore finish(const MaskRule& rule) && {
    ExampleStore store = std::move(tokens_).finish();
    store.add(piece_rows_array, Ragged<int32_t>::of_width(std::move(rows_), 1));
    add_masking(store, std::move(maskable_), rule);
    return store;
  }

 private:
  std::vector<int32_t> frame_;
  int64_t opening_ = 0;  ///< How many tokens of the frame stand before the text.
  int64_t room_ = 0;
  std::set<int32_t> special_;
  TokenRows tokens_;
  Ragged<uint8_t> maskable_;
  std::vector<int32_t> rows_;
};

class MaskedLanguageModeling : public NextTokenTask, public FillsMasks {
 public:
  explicit MaskedLanguageModeling(double share) : share_(share) {}

  const TaskTraits& traits() const override {
    static const TaskTraits traits = [] {
      TaskTraits own = next_token_traits("language_modeling", TR("plain text to learn from"), Writes::missing_words, 0);
      own.pipeline_tag = "fill-mask";
      own.peft_task_type = nullptr;
      return own;
    }();
    return traits;
  }

  Findings review_backbone(const BackboneSpec& /*encoder*/) const override { return {}; }

  fs::path tokenize(const Dataset& dataset, const Tokenizer& tokenizer, const Truncation& truncation,
                    const OnProgress& on_progress) const override {
    const std::optional<int32_t> mask = tokenizer.id_for("mask_token");
    if (!mask) fail(findings::mask_token_absent().about(options::model_name.key));
    const MaskRule rule{share_, *mask, static_cast<int32_t>(tokenizer.size()),
                        tokenizer.id_for("pad_token").value_or(-1)};
    const std::vector<RowRef> refs = dataset.used_rows();
    Digest key = token_cache_key(tokenizer, truncation);
    key.add_field("masked 1").add_field(to_text(Json{rule.share, rule.mask_token, rule.padding_token}));
    for (const RowRef ref : refs) key.add_field(dataset.text(ref));
    return cached_tokens(key, [&] {
      MaskedPieces pieces(tokenizer, truncation.max_length);
      tokenize_in_rounds(
          refs.size(), 128,
          [&](size_t i) {
            return encode_row(tokenizer, {dataset.text(refs[i]), {}}, {}).ids;
          },
          [&](size_t i, const std::vector<int32_t>& ids) { pieces.add(ids, static_cast<int32_t>(i)); }, on_progress);
      return std::move(pieces).finish(rule);
    });
  }

  /// Whole, with the tokens marked that may be masked.
  RowEncoder encoder(const Tokenizer& tokenizer) const override {
    return [tokenizer, special = special_tokens(tokenizer)](const Source& source, size_t row, const Truncation&) {
      Encoding whole = encode_row(tokenizer, {source.text(row), {}}, {});
      for (size_t i = 0; i < whole.ids.size(); ++i) whole.types[i] = special.contains(whole.ids[i]) ? 0 : 1;
      return std::vector{std::move(whole)};
    };
  }

  Findings review_tokens(const Dataset& dataset, const fs::path& tokens, const Tokenizer& /*tokenizer*/,
                         const BackboneSpec& /*encoder*/, int64_t /*max_length*/) const override {
    const TokenTable table(tokens);
    const std::vector<int64_t> rows = rows_of_examples(tokens);
    std::array<int64_t, 2> masks{};
    for (int64_t i = 0; i < table.rows(); ++i)
      masks.at(rows[i] < std::ssize(dataset.train) ? 0 : 1) += table.trained_count(i);
    for (const std::vector<RowRef>* split : {&dataset.train, &dataset.validation}) {
      if (split->empty() || masks.at(split == &dataset.train ? 0 : 1) > 0) continue;
      std::vector<size_t> empty;
      for (const RowRef ref : *split) empty.push_back(dataset.row(ref));
      const Table& file = dataset.sources[split->front().source].table;
      return {file.finding(findings::nothing_to_mask, empty).about(options::text_column.key)};
    }
    return {};
  }

  BlockParameters head(const ModelFolder& model) const override {
    BlockParameters parameters;
    settings::read_from(model.path / "config.json",
                        [&] { parameters = MaskedHeadSpec(model.config, model.spec).parameters; });
    return parameters;
  }

  ObjectiveSpec objective() const override { return {.task = masked_objective_name}; }
  ObjectiveSpec guessing_objective(int32_t mask_token, int64_t vocabulary) const override {
    return {.task = masked_objective_name, .settings = {{"mask_token", mask_token}, {"vocabulary", vocabulary}}};
  }

  ObjectiveSpec plan_objective(const Dataset& dataset, const Config& request, const ModelFolder& model,
                               Findings& found) const override {
    if (request[options::truncation] != "head") found.push_back(not_for_task(options::truncation, request, *this));
    const BlockParameters own = head(model);
    if (!model.weights.absent() && model.weights.find(own.front()) == nullptr)
      found.push_back(findings::masked_head_new().about(options::model_name.key));
    // The check of the weights passes over this part, which in a classifier may have any size.
    if (const StoredTensor* bias = model.weights.find(own.back()); bias != nullptr && bias->shape != own.back().shape) {
      found.push_back(
          findings::weight_shape({{"name", own.back().name()}, {"found", bias->shape}, {"expected", own.back().shape}})
              .in(model.path)
              .about(options::model_name.key));
    }
    return NextTokenTask::plan_objective(dataset, request, model, found);
  }

  void record_choices(const Tokenizer& /*tokenizer*/, Config& resolved) const override {
    resolved.set(options::mask_share, share_);
  }

  void describe_model(const BackboneSpec& encoder, const Json& /*summary*/, Json& config) const override {
    config["architectures"] = Json::array({encoder.class_name + "ForMaskedLM"});
    config.erase("problem_type");
    config["fettle"]["task"] = traits().name;
    config["fettle"][share_key] = share_;
  }

 private:
  double share_;
};

}  // namespace

TaskPointer masked_task(double share) { return std::make_shared<MaskedLanguageModeling>(share); }

TaskPointer masked_task_of(const ModelFolder& model) {
  const Json share = noted_in(model.config, share_key);
  if (model.spec.is_decoder() || noted_in(model.config, "task") != "language_modeling") return nullptr;
  return masked_task(share.is_number() && share > 0 && share < 1 ? share.get<double>() : usual_mask_share);
}

}  // namespace fettle::language_modeling
