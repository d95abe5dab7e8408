#include "core/predict/text_generator.h"

#include "core/predict/generation_findings.h"

namespace fettle {

Json Answer::to_json() const {
  return {{"prediction", text},
          {"finish_reason", name_of(completion.finish)},
          {"tokens", completion.tokens.size()},
          {"prompt_tokens", prompt_tokens}};
}

std::optional<Finding> Answer::error() const {
  if (completion.finish == FinishReason::out_of_memory) return findings::answer_out_of_memory();
  if (completion.finish == FinishReason::not_finite) return findings::answer_not_finite();
  return std::nullopt;
}

TextGenerator::TextGenerator(const Predictor& predictor, Tokenizer tokenizer)
    : tokenizer_(std::move(tokenizer)),
      worker_(predictor.model().folder.path, predictor.device(),
              predictor.config().find(options::precision).value_or("fp32")) {}

int64_t TextGenerator::start(GenerationRequest request, AnswerListener listener) {
  const int64_t id = request.id = next_id_++;
  unfinished_.emplace(id,
                      Unfinished{std::move(listener), StreamDecoder(tokenizer_), {"", {}, std::ssize(request.prompt)}});
  worker_.send({std::move(request), {}});
  return id;
}

void TextGenerator::cancel(int64_t id) {
  if (unfinished_.contains(id)) worker_.send({{}, id});
}

void TextGenerator::watch(const std::function<bool()>& on_poll) {
  worker_.watch([this](const GeneratedToken& step) { receive(step); }, on_poll);
}

void TextGenerator::receive(const GeneratedToken& step) {
  auto& [listener, decoder, answer] = unfinished_.at(step.id);
  answer.completion.add(step);
  std::string piece = step.token && step.finish != FinishReason::stop ? decoder.push(*step.token) : "";
  if (step.finish != FinishReason::none) piece += decoder.finish();
  answer.text += piece;
  if (listener.on_piece && !piece.empty()) listener.on_piece(piece);
  if (step.finish == FinishReason::none) return;
  const auto finished = unfinished_.extract(step.id);
  finished.mapped().listener.on_answer(finished.mapped().answer);
}

std::vector<Answer> TextGenerator::answer_all(const std::vector<GenerationRequest>& requests,
                                              const std::function<void(size_t)>& on_progress) {
  constexpr size_t most_under_way = 512;  // Several batches, so that the worker never runs dry.
  // Shared with the listeners, which outlive this call if it throws.
  const auto answers = std::make_shared<std::map<size_t, Answer>>();
  size_t started = 0;
  watch([&] {
    for (; started < std::min(requests.size(), answers->size() + most_under_way); ++started)
      start(requests[started], {[answers, started](const Answer& answer) { answers->emplace(started, answer); }});
    on_progress(answers->size());
    return answers->size() == requests.size();
  });
  std::vector<Answer> in_order;
  for (auto& [place, answer] : *answers) in_order.push_back(std::move(answer));
  return in_order;
}

}  // namespace fettle
