// How dialogues become tokens, and what the template and the length limit do to them.

#include "core/base/text.h"
#include "core/data/dialogue_rows.h"
#include "core/data/token_cache.h"
#include "core/tasks/chat/chat.h"
#include "core/tasks/chat/findings.h"
#include "core/templates/chat_template.h"

namespace fettle::chat {
namespace {

/// What the token file keeps of each row, so that cached tokens give the same findings as new ones.
enum RowFact : size_t { whole_length, answer_is_cut, lacks_end_token, lacks_turns, row_facts };
constexpr const char* facts_array = "chat_facts";

struct EncodedDialogue {
  Encoding tokens;
  std::array<int32_t, row_facts> facts{};
  std::optional<TemplateRefusal> refusal;
};

EncodedDialogue encode_dialogue(const ChatTemplate& chat_template, const Dialogue& dialogue,
                                const Truncation& truncation) {
  RenderedChat rendered = chat_template.encode(dialogue.messages, dialogue.tools);
  if (rendered.refusal && rendered.refusal->kind == TemplateRefusal::Kind::limit) fail(rendered.refusal->finding);
  std::array<int32_t, row_facts> facts{};
  facts[whole_length] = static_cast<int32_t>(rendered.ids.size());
  facts[answer_is_cut] = chat_template.shorten(rendered, truncation) ? 1 : 0;
  facts[lacks_turns] = !rendered.left_out.empty() || rendered.tools_left_out ? 1 : 0;
  for (const AnswerPlace& answer : rendered.answers) {
    if (!answer.ended && is_answer(dialogue.messages[answer.message])) facts[lacks_end_token] = 1;
  }
  return {{std::move(rendered.ids), std::move(rendered.trained), facts[whole_length] > truncation.max_length},
          facts,
          std::move(rendered.refusal)};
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

ExampleStore encode_dialogues(const Dataset& dataset, const ChatTemplate& chat_template, const Truncation& truncation,
                              const OnProgress& on_progress) {
  const std::vector<RowRef> refs = dataset.used_rows();
  TokenRows tokens;
  Ragged<int32_t> facts;
  RefusedRows refused;
  const auto encode = [&](size_t i) {
    return encode_dialogue(chat_template, dialogue_of(dataset.sources[refs[i].source], dataset.row(refs[i])),
                           truncation);
  };
  const auto take = [&](size_t i, const EncodedDialogue& row) {
    tokens.add(row.tokens.ids, row.tokens.types, row.tokens.truncated);
    facts.add(row.facts);
    if (!row.refusal && !row.tokens.ids.empty()) return;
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

fs::path Chat::tokenize(const Dataset& dataset, const Tokenizer& tokenizer, const Truncation& truncation,
                        const OnProgress& on_progress) const {
  const ChatTemplate chat_template(tokenizer);
  Digest key = token_cache_key(tokenizer, truncation);
  key.add_field("chat 1").add_field(chat_template.fingerprint());
  for (const RowRef ref : dataset.used_rows()) {
    const Dialogue dialogue = dialogue_of(dataset.sources[ref.source], dataset.row(ref));
    key.add_field(to_text(dialogue.messages)).add_field(to_text(dialogue.tools));
  }
  return cached_tokens(key, [&] { return encode_dialogues(dataset, chat_template, truncation, on_progress); });
}

RowEncoder Chat::encoder(const Tokenizer& tokenizer) const {
  return [chat_template = ChatTemplate(tokenizer)](const Source& source, size_t row, const Truncation& truncation) {
    return encode_dialogue(chat_template, dialogue_of(source, row), truncation).tokens;
  };
}

Findings Chat::review_tokens(const Dataset& dataset, const fs::path& tokens, const Tokenizer& tokenizer,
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

}  // namespace fettle::chat
