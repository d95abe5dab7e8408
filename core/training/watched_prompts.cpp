#include "core/training/watched_prompts.h"

#include "core/base/text.h"
#include "core/predict/answer_scores.h"

namespace fettle {
namespace {

/// Each costs a pass through the model, and with `zero3` a gathering of its weights.
constexpr int64_t watched_new_tokens = 64;

struct WatchedRow {
  GenerationRequest request;
  std::string prompt;
  std::string reference;
};

/// A dialogue without its last answer, or the start of a plain text.
WatchedRow watched_row(const Dataset& dataset, RowRef ref, const PromptEncoder& encoder) {
  const GenerationOptions options{.max_new_tokens = watched_new_tokens};
  if (const std::optional<Dialogue> dialogue = answered_dialogue(dataset, ref))
    return {encoder.request(*dialogue, options, 0), dialogue->prompt(), encoder.reference(*dialogue)};
  const Tokenizer& tokenizer = encoder.tokenizer();
  const std::vector<int32_t> ids =
      tokenizer.encode(excerpt(dataset.text(ref), 2000), {}, {.max_length = watched_new_tokens}).ids;
  const std::vector<int32_t> start(ids.begin(), ids.begin() + (std::ssize(ids) + 1) / 2);
  return {encoder.request(start, options, 0), tokenizer.decode(start, Specials::skip),
          tokenizer.decode(std::span(ids).subspan(start.size()), Specials::skip)};
}

}  // namespace

WatchedPrompts::WatchedPrompts(const PreflightResult& checked) : tokenizer_(checked.model.tokenizer) {
  const Dataset& dataset = checked.dataset;
  const int64_t wanted = checked.resolved[options::samples];
  if (wanted == 0 || !dataset.task->traits().generates()) return;
  const PromptEncoder encoder(checked.model, *dataset.task, checked.resolved);
  const std::vector<RowRef>& refs = dataset.validation.empty() ? dataset.train : dataset.validation;
  constexpr size_t most_tried = 200;
  constexpr size_t most_shown_bytes = 4000;
  Findings unusable;
  for (size_t i = 0; i < std::min(refs.size(), most_tried) && std::ssize(requests_) < wanted; ++i) {
    collect(unusable, [&] {
      WatchedRow row = watched_row(dataset, refs[i], encoder);
      // The plan has memory for no longer sequence.
      if (std::ssize(row.request.prompt) > checked.job.spec.model.max_length) return;
      row.request.id = std::ssize(requests_);
      requests_.push_back(std::move(row.request));
      described_.push_back({{"row", dataset.row(refs[i])},
                            {"prompt", excerpt(row.prompt, most_shown_bytes)},
                            {"reference", excerpt(row.reference, most_shown_bytes)}});
    });
  }
}

Json WatchedPrompts::in_words(Json event) const {
  if (event["type"] != "samples") return event;
  for (size_t i = 0; i < described_.size(); ++i) {
    Json& sample = event["samples"][i];
    const auto completion = sample.get<Completion>();
    sample = described_[i];
    sample["prediction"] = tokenizer_.decode(completion.tokens, Specials::skip);
    sample["finish_reason"] = name_of(completion.finish);
  }
  return event;
}

}  // namespace fettle
