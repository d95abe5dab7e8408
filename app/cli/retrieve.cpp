#include <unistd.h>

#include <iomanip>
#include <iostream>

#include "app/cli/commands.h"
#include "app/cli/deferred_sigpipe.h"
#include "core/base/environment.h"
#include "core/base/line_reader.h"
#include "core/base/process.h"
#include "core/base/text.h"
#include "core/retrieve/findings.h"
#include "core/retrieve/retriever.h"

namespace fettle::cli {
namespace {

void print_typed_line(const char* type, const Json& fields) {
  Json line = {{"type", type}};
  line.update(fields);
  std::cout << to_text(line) << std::endl;
}

void print_results(const Json& results) {
  for (int rank = 0; const Json& result : results) {
    const std::string text = replace_all(with_line_feeds(excerpt(as_cell(result["text"]), 200)), "\n", " ");
    std::cout << std::setw(3) << ++rank << std::setw(9) << format_fixed(value_or(result, "score", 0.0), 3) << "  "
              << printable(excerpt(as_cell(result["id"]))) << "  " << printable(text) << '\n';
  }
}

/// Everything is a line of JSON on standard output, progress too, so that a program has only one stream to follow.
void answer_queries(const Arguments& arguments) {
  bool is_ready = false;
  double last_told = 0;
  const OnProgress on_progress = [&](const Progress& progress) {
    if (pending_stop_signal() != 0 || !std::cout) fail(findings::cancelled());
    if (is_ready || progress.activity != Progress::Activity::predicting || steady_seconds() - last_told < 0.5) return;
    last_told = steady_seconds();
    print_typed_line("progress", {{"done", progress.done}, {"total", progress.total}});
  };
  Predictor predictor(arguments.target, config_of(arguments), on_progress);
  Findings found;
  Retriever retriever(predictor, arguments.file, found);
  is_ready = true;
  print_typed_line("ready", {{"passages", retriever.passages()}, {"findings", found}});

  LineReader input(STDIN_FILENO);
  for (int64_t number = 0; std::cout && !input.ended();) {
    throw_if_stopped();
    const std::optional<std::string> line = input.next(0.1);
    if (!line) continue;
    const Json request = try_parse_json(*line);
    const Json query = value_or(request, "query", request);
    Json answer = {{"id", value_or<Json>(request, "id", ++number)}};
    if (query.is_string()) {
      answer.update(retriever.search(query.get<std::string>(), arguments.most_results));
    } else {
      answer["findings"] = Findings{findings::query_invalid({{"line", number}})};
    }
    print_typed_line(query.is_string() ? "results" : "error", answer);
  }
}

}  // namespace

ExitStatus retrieve(const Arguments& arguments, Console& console) {
  const DeferredSigpipe until_clean;
  hold_stop_signals();
  if (!arguments.query) {
    try {
      answer_queries(arguments);
    } catch (const Failure& failure) {
      print_typed_line("error", {{"findings", failure.findings()}});
      throw;
    }
    return ExitStatus::done;
  }
  Predictor predictor(arguments.target, config_of(arguments), console.on_progress());
  Findings found;
  Retriever retriever(predictor, arguments.file, found);
  Json answer = retriever.search(*arguments.query, arguments.most_results);
  console.clear();
  console.show(found);
  answer.update({{"passages", retriever.passages()}, {"findings", found}});
  arguments.json ? void(std::cout << to_text(answer, 2) << '\n') : print_results(answer["results"]);
  return ExitStatus::done;
}

}  // namespace fettle::cli
