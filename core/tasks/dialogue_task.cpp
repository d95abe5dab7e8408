#include "core/tasks/dialogue_task.h"

#include "core/base/text.h"
#include "core/data/token_cache.h"
#include "core/tasks/dialogue_findings.h"
#include "core/templates/chosen_template.h"

namespace fettle {
namespace {

/// What the token file keeps of each row, so that cached tokens give the same findings as new ones.
enum RowFact : size_t { whole_length, answer_is_cut, lacks_end_token, lacks_turns, row_facts };
constexpr const char* facts_array = "chat_facts";

struct EncodedRow {
  std::vector<Encoding> sequences;
  std::array<int32_t, row_facts> facts{};
  std::optional<TemplateRefusal> refusal;
};

EncodedRow encode_dialogue_row(const DialogueTask& task, const ChatTemplate& chat_template,
                               const std::vector<Dialogue>& dialogues, const Truncation& truncation) {
  EncodedRow row;
  for (RenderedChat& rendered : task.render(chat_template, dialogues)) {
    if (rendered.refusal && rendered.refusal->kind == TemplateRefusal::Kind::limit) fail(rendered.refusal->finding);
    const Json& messages = dialogues[row.sequences.size()].messages;
    const auto length = static_cast<int32_t>(rendered.ids.size());
    row.facts[whole_length] = std::max(row.facts[whole_length], length);
    if (chat_template.shorten(rendered, truncation)) row.facts[answer_is_cut] = 1;
    if (!rendered.left_out.empty() || rendered.tools_left_out) row.facts[lacks_turns] = 1;
    for (const AnswerPlace& answer : rendered.answers) {
      if (!answer.ended && is_answer(messages[answer.message])) row.facts[lacks_end_token] = 1;
    }
    // The sequence before it must not seem to predict its first token.
    if (!row.sequences.empty() && !rendered.trained.empty()) rendered.trained[0] = 0;
    row.sequences.push_back({std::move(rendered.ids), std::move(rendered.trained), length > truncation.max_length});
    if (!row.refusal) row.refusal = std::move(rendered.refusal);
  }
  return row;
}

/// By the source, and by whether the system turn is the cause.
using RefusedRows = std::map<std::pair<size_t, bool>, std::map<size_t, std::string>>;

Findings describe_refusals(const Dataset& dataset, const RefusedRows& refused) {
  Findings found;
  for (const auto& [key, said] : refused) {
    const auto [source, is_system_turn] = key;
    std::vector<size_t> rows;
    for (const auto& entry : said) rows.push_back(entry.first);
    Finding finding = dataset.sources[source].table.finding(
        is_system_turn ? findings::system_turn_refused : findings::dialogues_refused, rows,
        {{"said", said.begin()->second}});
    found.push_back(is_system_turn ? std::move(finding).mended_by(options::system_turns.key, "merge")
                                   : std::move(finding).about(options::chat_template.key));
  }
  return found;
}

ExampleStore encode_dialogues(const DialogueTask& task, const Dataset& dataset, const ChatTemplate& chat_template,
                              const Truncation& truncation, const OnProgress& on_progress) {
  const std::vector<RowRef> refs = dataset.used_rows();
  TokenRows tokens;
  Ragged<int32_t> facts;
  RefusedRows refused;
  const auto encode = [&](size_t i) {
    return encode_dialogue_row(task, chat_template,
                               task.dialogues_in(dataset.sources[refs[i].source], dataset.row(refs[i])), truncation);
  };
  const auto take = [&](size_t i, const EncodedRow& row) {
    tokens.add(row.sequences[0].ids, row.sequences[0].types, row.sequences[0].truncated);
    for (const Encoding& further : std::span(row.sequences).subspan(1))
      tokens.add_sequence(further.ids, further.types, further.truncated);
    facts.add(row.facts);
    if (!row.refusal && std::ranges::none_of(row.sequences, [](const Encoding& own) { return own.ids.empty(); }))
      return;
    const bool is_system_turn = row.refusal && row.refusal->kind == TemplateRefusal::Kind::system_turn;
    refused[{refs[i].source, is_system_turn}][dataset.row(refs[i])] =
        row.refusal ? excerpt(row.refusal->message, 200) : "\"\"";
  };
  tokenize_in_rounds(refs.size(), 128, encode, take, on_progress);
  throw_if_errors(describe_refusals(dataset, refused));
  ExampleStore store = std::move(tokens).finish();
  store.add(facts_array, std::move(facts));
  return store;
}

/// An error for a split in which nothing is left to predict.
void require_answers(const Dataset& dataset, const TokenTable& tokens, Findings& found) {
  int64_t place = 0;
  for (const std::vector<RowRef>* split : {&dataset.train, &dataset.validation}) {
    int64_t trained = 0;
    std::vector<size_t> rows;
    for (const RowRef ref : *split) {
      trained += tokens.trained_count(place++);
      rows.push_back(dataset.row(ref));
    }
    if (rows.empty() || trained > 0) continue;
    const Table& table = dataset.sources[split->front().source].table;
    return found.push_back(table.finding(findings::answers_all_lost, rows).about(options::max_length.key));
  }
}

}  // namespace

fs::path DialogueTask::tokenize(const Dataset& dataset, const Tokenizer& tokenizer, const Truncation& truncation,
                                const OnProgress& on_progress) const {
  const ChatTemplate chat_template(tokenizer);
  Digest key = token_cache_key(tokenizer, truncation);
  key.add_field(traits().name + " 1").add_field(chat_template.fingerprint());
  for (const RowRef ref : dataset.used_rows()) {
    for (const Dialogue& dialogue : dialogues_in(dataset.sources[ref.source], dataset.row(ref)))
      key.add_field(to_text(dialogue.messages)).add_field(to_text(dialogue.tools));
  }
  return cached_tokens(key, [&] { return encode_dialogues(*this, dataset, chat_template, truncation, on_progress); });
}

RowEncoder DialogueTask::encoder(const Tokenizer& tokenizer) const {
  return
      [this, chat_template = ChatTemplate(tokenizer)](const Source& source, size_t row, const Truncation& truncation) {
        return encode_dialogue_row(*this, chat_template, dialogues_in(source, row), truncation).sequences;
      };
}

Findings DialogueTask::review_tokens(const Dataset& dataset, const fs::path& tokens, const Tokenizer& tokenizer,
                                     const BackboneSpec& decoder, int64_t max_length) const {
  const ExampleStore store = ExampleStore::load(tokens);
  const TokenTable table(store);
  const RaggedView<int32_t> facts = store.array<int32_t>(facts_array);
  Findings found = review_truncation(dataset, max_length, [&](RowRef /*ref*/, int64_t place) {
    return table.truncated(place) && facts[place][answer_is_cut] == 0;
  });
  int64_t longest = 0;
  for (int64_t place = 0; place < facts.rows(); ++place)
    longest = std::max<int64_t>(longest, facts[place][whole_length]);
  const auto report = [&](RowFact fact, const FindingKind& kind, const OptionSpec& option, const Json& args) {
    const auto by_source =
        rows_by_source(dataset, [&](RowRef /*ref*/, int64_t place) { return facts[place][fact] != 0; });
    for (size_t source = 0; source < by_source.size(); ++source) {
      if (by_source[source].empty()) continue;
      found.push_back(dataset.sources[source].table.finding(kind, by_source[source], args).about(option.key));
      if (fact == answer_is_cut && longest <= decoder.max_length()) found.back().change[option.key] = longest;
    }
  };
  report(answer_is_cut, findings::answers_cut_off, options::max_length,
         {{"max_length", max_length}, {"longest", longest}});
  report(lacks_end_token, findings::end_token_dropped, options::chat_template, Json::object());
  report(lacks_turns, findings::turns_left_out, options::chat_template, Json::object());
  require_answers(dataset, table, found);
  if (tokenizer.chat_files().templates.empty())
    found.push_back(findings::plain_template_used().about(options::chat_template.key));
  return found;
}

void DialogueTask::record_choices(const Tokenizer& tokenizer, Config& resolved) const {
  record_chat_date(tokenizer, resolved);
}

OptionList dialogue_options() {
  using namespace options;
  return {&label_columns, &unlabelled, &pair_column, &chat_template, &chat_date, &system_turns, &answered_rows};
}

}  // namespace fettle
