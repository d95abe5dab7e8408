#include "core/convert/check_rows.h"

#include <numeric>

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/convert/findings.h"
#include "core/data/dialogue_rows.h"
#include "core/data/open_table.h"
#include "core/evaluate/evaluation.h"
#include "core/predict/answerer.h"
#include "core/predict/prompt_encoder.h"
#include "core/tasks/run_results.h"
#include "core/tasks/searching.h"

namespace fettle {
namespace {

bool reranks(const Predictor& predictor) {
  return ability<Searches>(predictor.task()) != nullptr && ability<Embeds>(predictor.task()) == nullptr;
}

/// A file may be sorted by topic, so they are not the first.
std::vector<size_t> drawn_rows(size_t rows, size_t most) {
  std::vector<size_t> drawn(rows);
  std::iota(drawn.begin(), drawn.end(), 0);
  seeded_shuffle(drawn, stream_seed(0, Stream::sample));
  drawn.resize(std::min(rows, most));
  std::ranges::sort(drawn);
  return drawn;
}

/// Reads some rows of a table as `fettle predict` would.
std::vector<CheckRow> rows_of_table(Predictor& predictor, const Table& table, const std::vector<size_t>& wanted,
                                    Findings& found) {
  const std::unique_ptr<Answerer> answerer = make_answerer(predictor, {});
  Source source{table, answerer->choose_columns(table), {}, {}};
  source.prompts = answerer->texts_of(source);
  append(found, answerer->findings());
  std::optional<DialogueLayout> layout;
  if (predictor.task().traits().generates())
    layout = DialogueLayout::of(table, source.columns, config_for_prompts(predictor.config(), predictor.model()));
  std::vector<CheckRow> rows;
  for (const size_t row : wanted) {
    if (row >= table.rows()) continue;
    if (!layout) {
      rows.push_back({std::string(source.text(row)), std::optional<std::string>(source.pair(row))});
    } else if (const ParsedDialogue parsed = read_dialogue(table, row, *layout); parsed.fault == DialogueFault::none) {
      rows.push_back({parsed.dialogue.prompt(), {}, parsed.dialogue});
    }
  }
  return rows;
}

/// Those that the run has stored, so that its data file need not be there. Only that file has whole dialogues.
std::vector<CheckRow> validation_rows(Predictor& predictor, const RunFolder& run, size_t most, Findings& found) {
  if (!path_exists(run.predictions())) return {};
  const RunResults results = RunResults::load(run);
  std::vector<CheckRow> rows;
  std::vector<size_t> in_source;
  for (const size_t row : drawn_rows(results.rows(), most)) {
    rows.push_back({std::string(results.text(row))});
    if (results.table.columns.back() == "text_pair") rows.back().pair = results.pair(row);
    // A reranker gets the query's own passage in every second row, and else another's.
    if (reranks(predictor))
      rows.back().pair = results.table.cell((row + rows.size() % 2) % results.rows(), RunResults::given_column);
    in_source.push_back(results.source_row(row));
  }
  if (Findings gone; predictor.task().traits().writes == Writes::answers)
    collect(gone, [&] { rows = rows_of_table(predictor, results.read_source(), in_source, found); });
  return rows;
}

std::vector<CheckRow> built_in_rows(bool pairs) {
  const std::string story =
      "The river rose for three days. By the fourth, the lower fields were under water, the road to the station was "
      "closed, and the school had become a shelter for everyone who lived below the old mill. Nobody was hurt, but "
      "most of the harvest was lost, and the council met that evening to ask how the wall could be rebuilt before "
      "winter.";
  const std::vector<std::string> texts = {"Hello",
                                          "What is the capital of France?",
                                          "My card has not arrived yet. How long does delivery usually take?",
                                          "The food was cold and the waiter was rude, but I loved the view.",
                                          "Write a short note that thanks a colleague for their help.",
                                          "On 3 March 2021, the United Nations in Geneva paid $1,250.75 for 14 chairs.",
                                          "Größe, naïveté, señor, 東京, Москва and 🙂 are all text.",
                                          "for i in range(10):\n    print(i * i)",
                                          "Explain why the sky is blue.",
                                          story,
                                          "WHY IS THE APP SO SLOW?!",
                                          "Which is larger, 9.11 or 9.9?"};
  std::vector<CheckRow> rows;
  for (size_t i = 0; i < texts.size(); ++i) {
    rows.push_back({texts[i]});
    if (pairs) rows.back().pair = texts[(i + i % 3) % texts.size()];
  }
  return rows;
}

}  // namespace

CheckRows choose_check_rows(Predictor& predictor, const fs::path& model_or_run, const fs::path& file, size_t most,
                            Findings& found) {
  const bool generates = predictor.task().traits().generates();
  CheckRows chosen;
  if (!file.empty()) {
    const Table table = open_table(file, predictor.read_options(), predictor.on_progress());
    chosen = {"file", rows_of_table(predictor, table, drawn_rows(table.rows(), most), found)};
  } else if (const std::optional<RunFolder> run = run_of_model(model_or_run)) {
    chosen = {"validation", validation_rows(predictor, *run, most, found)};
  }
  std::erase_if(chosen.rows, [](const CheckRow& row) { return trim(row.text).empty(); });
  if (chosen.rows.empty()) {
    if (!file.empty()) fail(findings::check_rows_missing({{"path", file.string()}}).in(file));
    const bool reads_pairs = predictor.was_trained_on_pairs().value_or(false) || reranks(predictor);
    chosen = {"built-in", built_in_rows(!generates && reads_pairs)};
    chosen.rows.resize(std::min(chosen.rows.size(), most));
    found.push_back(findings::check_rows_built_in({{"count", chosen.rows.size()}}));
  }
  for (CheckRow& row : chosen.rows) {
    if (generates && row.dialogue.messages.empty())
      row.dialogue.messages.push_back({{"role", "user"}, {"content", row.text}});
  }
  return chosen;
}

}  // namespace fettle
