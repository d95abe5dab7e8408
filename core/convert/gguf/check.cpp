#include "core/convert/gguf/check.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/convert/gguf/findings.h"
#include "core/convert/gguf/llama_server.h"
#include "core/convert/gguf/weights.h"
#include "core/predict/generation_findings.h"
#include "core/predict/prompt_encoder.h"
#include "core/predict/text_generator.h"

namespace fettle::gguf {
namespace {

using Ids = std::vector<int32_t>;
/// The tokens for each request, with the end token if it came. They may be fewer than were asked for.
using Generate = std::function<std::vector<Ids>(const std::vector<GenerationRequest>&)>;

constexpr int64_t answer_tokens = 32;
/// Of a plain text, which may be a whole document.
constexpr size_t most_prompt_tokens = 64;
/// llama.cpp stops a little before the end of its context.
constexpr int64_t spare_context = 2;
/// A rare character may be read differently, but more than this share of the prompts shows a wrong tokenizer.
constexpr double allowed_other_ids = 0.1;

/// One row's prompt, and how far the converted model has been compared with Fettle's answer.
struct Trial {
  const CheckRow* row;
  Ids ids;  ///< Of the whole prompt.
  GenerationRequest request;
  Ids answer = {};
  size_t compared = 0;
  int64_t misses = 0;
};

Trial trial_of(const CheckRow& row, const PromptEncoder& encoder, int64_t context) {
  const GenerationOptions options{.max_new_tokens = answer_tokens};
  Trial trial{&row, {}, {}};
  if (encoder.continues_text()) {
    trial.ids = encoder.tokenizer().encode(row.text).ids;
    const size_t kept = std::min({trial.ids.size(), most_prompt_tokens, static_cast<size_t>(context / 2)});
    trial.request = encoder.request(Ids(trial.ids.begin(), trial.ids.begin() + kept), options, 0);
  } else {
    trial.request = encoder.request(row.dialogue, options, 0);
    trial.ids = trial.request.prompt;
  }
  const int64_t room = context - spare_context - std::ssize(trial.request.prompt);
  if (room < 1) fail(findings::prompt_too_long({{"tokens", trial.ids.size()}, {"limit", context}}));
  trial.request.max_new_tokens = std::min(trial.request.max_new_tokens, room);
  trial.request.sampling = {};
  return trial;
}

/// Passes over the rows that the model cannot take, unless that leaves none.
std::vector<Trial> trials_of(const CheckRows& rows, const PromptEncoder& encoder, int64_t context) {
  std::vector<Trial> trials;
  Findings refused;
  for (const CheckRow& row : rows.rows) collect(refused, [&] { trials.push_back(trial_of(row, encoder, context)); });
  if (trials.empty()) fail(refused.front());
  return trials;
}

/// Fettle's worker, with the model in `folder`.
class InFettle {
 public:
  InFettle(const fs::path& folder, const ConversionWork& work)
      : work_(work),
        worker_(folder, work.predictor.device(), work.predictor.config().find(options::precision).value_or("fp32")) {}

  std::vector<Ids> operator()(const std::vector<GenerationRequest>& requests) {
    for (size_t i = 0; i < requests.size(); ++i) {
      GenerationRequest request = requests[i];
      request.id = first_id_ + static_cast<int64_t>(i);
      worker_.send({std::move(request), {}});
    }
    std::vector<Ids> answers(requests.size());
    size_t done = 0;
    const auto on_token = [&](const GeneratedToken& step) {
      if (const auto error = Answer{.completion = {.finish = step.finish}}.error()) fail(*error);
      if (step.token) answers.at(step.id - first_id_).push_back(*step.token);
      if (step.finish != FinishReason::none) ++done;
    };
    worker_.watch(on_token, [&] {
      // Later calls only go on after a token that differed.
      work_.checking(first_id_ == 0 ? done : 0, first_id_ == 0 ? requests.size() : 0);
      return done == requests.size();
    });
    first_id_ += std::ssize(requests);
    return answers;
  }

 private:
  const ConversionWork& work_;
  GenerationWorker worker_;
  int64_t first_id_ = 0;
};

void add_answers(std::vector<Trial>& trials, const ConversionWork& work) {
  std::vector<GenerationRequest> requests;
  for (const Trial& trial : trials) requests.push_back(trial.request);
  std::vector<Ids> answers = InFettle(work.model().folder.path, work)(requests);
  for (size_t i = 0; i < trials.size(); ++i) trials[i].answer = std::move(answers[i]);
}

/// After a token that differs, the converted model goes on from Fettle's, so that one near tie costs only one token.
void compare_answers(std::span<Trial> trials, const Generate& generate) {
  for (;;) {
    std::vector<Trial*> open;
    std::vector<GenerationRequest> requests;
    for (Trial& trial : trials) {
      if (trial.compared == trial.answer.size()) continue;
      open.push_back(&trial);
      GenerationRequest& request = requests.emplace_back(trial.request);
      request.prompt.insert(request.prompt.end(), trial.answer.begin(), trial.answer.begin() + trial.compared);
      request.max_new_tokens = static_cast<int64_t>(trial.answer.size() - trial.compared);
    }
    if (open.empty()) return;
    const std::vector<Ids> written = generate(requests);
    for (size_t i = 0; i < open.size(); ++i) {
      Trial& trial = *open[i];
      const auto [own, other] = std::mismatch(trial.answer.begin() + trial.compared, trial.answer.end(),
                                              written[i].begin(), written[i].end());
      const bool differs = own != trial.answer.end() && (other != written[i].end() || written[i].empty());
      trial.compared = own - trial.answer.begin() + differs;
      trial.misses += differs;
    }
  }
}

Dialogue question_of(const Trial& trial) {
  Dialogue asked = trial.row->dialogue;
  if (asked.messages.back()["role"] == "assistant") asked.messages.erase(asked.messages.size() - 1);
  return asked;
}

/// Gives llama.cpp's ids for the text of each prompt. `chat` is null for plain text.
std::vector<Ids> compare_ids(const std::vector<Trial>& trials, const ChatTemplate* chat, LlamaServer& server,
                             CheckResult& result, Findings& found) {
  std::vector<Ids> ids;
  std::vector<std::string> others;
  for (const Trial& trial : trials) {
    const Dialogue asked = question_of(trial);
    const std::string text = chat != nullptr ? chat->prompt(asked.messages, asked.tools).text : trial.row->text;
    ids.push_back(server.tokenize(text, chat == nullptr));
    if (ids.back() != trial.ids) others.push_back(excerpt(trial.row->text));
  }
  result.details["same_ids"] = trials.size() - others.size();
  if (others.empty()) return ids;
  found.push_back(findings::gguf_ids_differ({{"count", others.size()}, {"rows", trials.size()}, {"text", others[0]}}));
  if (static_cast<double>(others.size()) > allowed_other_ids * static_cast<double>(trials.size())) {
    result.shortfall = fill_in(TR("llama.cpp gives other token ids for {count} of {rows} prompts, such as \"{text}\""),
                               found.back().args);
  }
  return ids;
}

/// The text of each from where they part.
Json first_difference(const Ids& own, const Ids& other, const Tokenizer& tokenizer) {
  const auto [in_own, in_other] = std::ranges::mismatch(own, other);
  return {{"own", excerpt(tokenizer.decode(std::span(in_own, own.end())), 30)},
          {"other", excerpt(tokenizer.decode(std::span(in_other, other.end())), 30)}};
}

/// Takes each dialogue the way of llama.cpp's chat route, and counts those that end as `wanted`.
size_t compare_templates(const std::vector<Trial>& trials, const std::vector<Ids>& wanted, const Tokenizer& tokenizer,
                         LlamaServer& server, Findings& found) {
  Json args = Json::object();
  size_t count = 0;
  for (size_t i = 0; i < trials.size(); ++i) {
    const Dialogue asked = question_of(trials[i]);
    const std::optional<std::string> prompt = server.apply_template(asked.messages, asked.tools);
    const Ids ids = prompt ? server.tokenize(*prompt, true) : Ids();
    if (ids != wanted[i] && count++ == 0) args = first_difference(wanted[i], ids, tokenizer);
  }
  args.update({{"count", count}, {"rows", trials.size()}});
  if (count > 0) found.push_back(findings::gguf_template_differs(args));
  return trials.size() - count;
}

CheckResult run_in_llama_cpp(const fs::path& program, const fs::path& file, std::vector<Trial>& trials,
                             const PromptEncoder& encoder, const ConversionWork& work) {
  size_t longest = 0;
  for (const Trial& trial : trials) longest = std::max(longest, trial.request.prompt.size() + trial.answer.size());
  size_t done = 0;
  LlamaServer server(program, file, static_cast<int64_t>(longest) + spare_context,
                     [&] { work.checking(done, trials.size()); });
  CheckResult result{.runtime = "llama.cpp", .runtime_version = server.version()};
  std::optional<ChatTemplate> chat;
  if (!encoder.continues_text()) chat.emplace(encoder.tokenizer());
  const std::vector<Ids> ids = compare_ids(trials, chat ? &*chat : nullptr, server, result, work.found);
  const std::optional<std::string>& fault = server.template_fault();
  if (fault) work.found.push_back(findings::gguf_template_unread({{"detail", excerpt(*fault, 300)}}));
  if (chat)
    result.details["same_prompts"] =
        fault ? 0 : compare_templates(trials, ids, encoder.tokenizer(), server, work.found);
  // One row at a time, since the server keeps the keys and values of its last prompt.
  for (; done < trials.size(); ++done) {
    compare_answers(std::span(trials).subspan(done, 1), [&](const std::vector<GenerationRequest>& requests) {
      return std::vector<Ids>{Ids(1, server.likeliest_after(requests[0].prompt))};
    });
  }
  return result;
}

CheckResult run_in_fettle(const fs::path& file, const Network& network, std::vector<Trial>& trials,
                          const ConversionWork& work) {
  const fs::path folder = work.scratch / "restored";
  restore_model(file, network, work.model().folder, folder, [&] { work.checking(0, trials.size()); });
  InFettle restored(folder, work);
  compare_answers(trials, std::ref(restored));
  work.found.push_back(findings::gguf_checked_in_fettle());
  return {.runtime = "fettle"};
}

}  // namespace

CheckResult check_answers(const ConversionWork& work, const fs::path& file, const Network& network,
                          double allowed_misses) {
  const PromptEncoder encoder(work.model(), work.predictor.task(), work.predictor.config());
  std::vector<Trial> trials = trials_of(work.rows, encoder, network.context);
  add_answers(trials, work);
  const std::optional<fs::path> program = find_llama_server();
  CheckResult result =
      program ? run_in_llama_cpp(*program, file, trials, encoder, work) : run_in_fettle(file, network, trials, work);

  int64_t tokens = 0;
  int64_t misses = 0;
  for (const Trial& trial : trials) {
    tokens += std::ssize(trial.answer);
    misses += trial.misses;
  }
  result.rows = std::ssize(trials);
  result.unit = "tokens";
  result.agreement = 1 - static_cast<double>(misses) / static_cast<double>(tokens);
  result.details["tokens"] = tokens;
  result.details["same_answers"] = std::ranges::count(trials, 0, &Trial::misses);
  // One near tie is always allowed, as short answers have few tokens.
  const int64_t allowed = 1 + static_cast<int64_t>(allowed_misses * static_cast<double>(tokens));
  if (misses > allowed && result.shortfall.empty()) {
    result.shortfall = fill_in(TR("{misses} of {tokens} tokens differ, and the limit is {allowed}"),
                               {{"misses", misses}, {"tokens", tokens}, {"allowed", allowed}});
  }
  result.passed = result.shortfall.empty();
  return result;
}

}  // namespace fettle::gguf
