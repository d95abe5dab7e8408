#include "core/predict/answer_scores.h"

#include "core/base/text.h"
#include "core/data/dialogue_rows.h"
#include "core/predict/generation_findings.h"

namespace fettle {
namespace {

double subsequence_f1(const std::vector<int32_t>& a, const std::vector<int32_t>& b) {
  if (a.empty() || b.empty()) return a == b ? 1 : 0;
  std::vector<int32_t> longest(b.size() + 1);  // With each start of `b`.
  for (const int32_t token : a) {
    for (int32_t i = 0, diagonal = 0; i < std::ssize(b); ++i)
      diagonal = std::exchange(longest[i + 1], token == b[i] ? diagonal + 1 : std::max(longest[i], longest[i + 1]));
  }
  return 2.0 * longest.back() / static_cast<double>(a.size() + b.size());
}

void score_answer(const Answer& answer, const Tokenizer& tokenizer, ScoredAnswer& scored) {
  const std::string_view text = trim(answer.text);
  scored.prediction = answer.text;
  scored.finish_reason = name_of(answer.completion.finish);
  scored.exact_match = !answer.error() && text == scored.reference;
  scored.similarity = subsequence_f1(tokenizer.encode_bare(text).ids, tokenizer.encode_bare(scored.reference).ids);
}

/// No longer answer can match, and the slack shows how a wrong one goes on.
int64_t room_for(const std::string& reference, const Tokenizer& tokenizer) {
  const int64_t tokens = std::ssize(tokenizer.encode_bare(reference).ids);
  return tokens + std::min<int64_t>(tokens, 256) + 32;
}

}  // namespace

std::optional<Dialogue> answered_dialogue(const Dataset& dataset, RowRef ref) {
  const Source& source = dataset.sources[ref.source];
  if (!source.dialogues) return std::nullopt;
  Dialogue dialogue = dialogue_of(source, dataset.row(ref));
  Json& messages = dialogue.messages;
  while (!messages.empty() && !is_answer(messages.back())) messages.erase(messages.size() - 1);
  return messages.empty() ? std::nullopt : std::optional(std::move(dialogue));
}

RowAnswerer::RowAnswerer(const Predictor& predictor)
    : encoder_(predictor.model(), predictor.task(), predictor.config()), predictor_(predictor) {}

ScoredAnswers RowAnswerer::answer(const Dataset& dataset, const std::vector<RowRef>& refs,
                                  const GenerationOptions& options) {
  const OnProgress& on_progress = predictor_.on_progress();
  ScoredAnswers scored;
  std::vector<GenerationRequest> requests;  // Their ids are places in `scored.rows`.
  std::vector<size_t> failed;
  Findings causes;
  for (const RowRef ref : refs) {
    on_progress({Progress::Activity::predicting, "", 0, refs.size()});
    const std::optional<Dialogue> dialogue = answered_dialogue(dataset, ref);
    if (!dialogue) continue;
    const auto row = static_cast<int64_t>(dataset.row(ref));
    scored.rows.push_back({row, dialogue->prompt(), encoder_.reference(*dialogue), "", false, 0, "error"});
    GenerationOptions own = options;
    own.max_new_tokens = options.max_new_tokens.value_or(room_for(scored.rows.back().reference, encoder_.tokenizer()));
    if (collect(causes, [&] { requests.push_back(encoder_.request(*dialogue, own, row)); })) {
      requests.back().id = std::ssize(scored.rows) - 1;
    } else {
      failed.push_back(row);
    }
  }
  if (scored.rows.empty()) fail(findings::references_missing());

  if (!generator_) generator_.emplace(predictor_, encoder_.tokenizer());
  const std::vector<Answer> answers = generator_->answer_all(requests, [&](size_t done) {
    on_progress({Progress::Activity::predicting, "", done, requests.size()});
  });
  std::vector<size_t> cut;
  for (size_t i = 0; i < answers.size(); ++i) {
    ScoredAnswer& row = scored.rows[requests[i].id];
    score_answer(answers[i], encoder_.tokenizer(), row);
    if (answers[i].completion.finish == FinishReason::length) cut.push_back(row.row);
    if (const std::optional<Finding> error = answers[i].error()) {
      causes.push_back(*error);
      failed.push_back(row.row);
    }
  }
  std::ranges::sort(failed);
  const Table& table = dataset.sources[refs.front().source].table;
  scored.findings = encoder_.warnings();
  append(scored.findings, generator_->worker().warnings());
  if (!failed.empty())
    scored.findings.push_back(table.finding(findings::rows_not_answered, failed, {{"detail", causes[0].message}}));
  if (!cut.empty()) scored.findings.push_back(table.finding(findings::answers_cut, cut));
  return scored;
}

}  // namespace fettle
