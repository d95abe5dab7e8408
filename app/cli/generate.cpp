// The ways of `fettle predict` that only a chat or language model has: one prompt, and a stream.

#include <unistd.h>

#include <iostream>

#include "app/cli/commands.h"
#include "app/cli/deferred_sigpipe.h"
#include "app/cli/findings.h"
#include "core/base/line_reader.h"
#include "core/base/process.h"
#include "core/predict/generation_findings.h"
#include "core/predict/live_chat.h"
#include "core/predict/predictor.h"

namespace fettle::cli {
namespace {

void print_json_line(const Json& line) { std::cout << to_text(line) << std::endl; }

void check_prompt_arguments(const Arguments& arguments) {
  const auto refuse = [](const char* detail) { fail(findings::usage({{"detail", detail}})); };
  if (arguments.prompt.has_value() == !arguments.file.empty()) refuse("Give either FILE or --prompt");
  if (!arguments.prompt && arguments.file != "-") refuse("--stream needs - for FILE, or --prompt");
  if (!arguments.out.empty() || arguments.keep_columns) refuse("--keep-columns and --out need a FILE of prompts");
  if (arguments.answering.explain) refuse("--explain needs a classifier and a FILE");
  arguments.answering.generation.check();
}

/// Until standard input has ended and all is answered, or nobody reads the answers.
void stream_answers(LiveChat& chat, TextGenerator& generator, bool reads_input) {
  constexpr size_t most_unfinished = 512;  // Further lines wait in the pipe.
  LineReader input(STDIN_FILENO);
  generator.watch([&] {
    throw_if_stopped();
    chat.poll();
    for (size_t taken = 0; reads_input && std::max(chat.unfinished(), taken) < most_unfinished; ++taken) {
      const std::optional<std::string> line = input.next(0);
      if (!line) break;
      chat.take(try_parse_json(*line));
    }
    return !std::cout || (generator.idle() && (!reads_input || input.ended()));
  });
}

/// The reader of a stream learns in it why it ends.
void end_stream(const Arguments& arguments, const Findings& errors) {
  if (arguments.stream) print_json_line({{"type", "error"}, {"id", nullptr}, {"findings", errors}});
}

ExitStatus answer_prompts(const Arguments& arguments, Console& console) {
  check_prompt_arguments(arguments);
  const GenerationOptions& options = arguments.answering.generation;
  const Predictor predictor(arguments.target, config_of(arguments), console.on_progress());
  const Config config = config_for_prompts(predictor.config(), predictor.model());
  const PromptEncoder encoder(predictor.model(), predictor.task(), config);
  std::optional<GenerationRequest> request;
  if (arguments.prompt) request = request_in_line(*arguments.prompt, 1, encoder, options, config);

  hold_stop_signals();
  TextGenerator generator(predictor, encoder.tokenizer());
  try {
    if (arguments.stream) {
      bool failed = false;
      LiveChat chat(encoder, generator, config, options, [&](const Json& line) {
        failed = failed || line["type"] == "error";
        print_json_line(line);
      });
      if (request) chat.take(*arguments.prompt);
      stream_answers(chat, generator, !request);
      return request && failed ? ExitStatus::failed : ExitStatus::done;
    }
    const Answer answer = generator.answer_all({*request}, [&](size_t) { console.on_progress()({}); })[0];
    if (const std::optional<Finding> error = answer.error()) fail(*error);
    console.show(encoder.warnings());
    console.show(generator.worker().warnings());
    print_json_line(answer.to_json());
    if (answer.completion.finish == FinishReason::length) console.show(findings::answers_cut({{"count", 1}}));
  } catch (const Failure& failure) {
    end_stream(arguments, failure.findings());
    return report_failure(failure.findings(), arguments, console);
  }
  return ExitStatus::done;
}

}  // namespace

ExitStatus generate(const Arguments& arguments, Console& console) {
  const DeferredSigpipe until_clean;
  try {
    return answer_prompts(arguments, console);
  } catch (const Failure& failure) {
    end_stream(arguments, failure.findings());
    throw;
  }
}

}  // namespace fettle::cli
