#include "core/templates/chat_template.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/config/options.h"
#include "core/templates/answer_finder.h"
#include "core/templates/chat_date.h"
#include "core/templates/findings.h"
#include "core/templates/plain_template.h"

namespace fettle {
namespace {

Finding finding_for(const jinja::Error& error, const fs::path& file) {
  using enum jinja::Error::Kind;
  const std::string text = excerpt(error.what(), 300);
  const auto stopped = [&](const char* unit) {
    return findings::template_too_costly({{"line", error.line}, {"limit", text}, {"unit", unit}});
  };
  Finding finding = findings::template_refuses({{"said", text}});
  if (error.kind == syntax) finding = findings::template_invalid({{"line", error.line}, {"detail", text}});
  if (error.kind == unsupported) finding = findings::template_unsupported({{"line", error.line}, {"name", text}});
  if (error.kind == steps) finding = stopped(TR("steps"));
  if (error.kind == depth) finding = stopped(TR("levels of nesting"));
  if (error.kind == memory) finding = stopped(TR("bytes of memory"));
  if (error.kind == output) finding = stopped(TR("bytes of text"));
  // Within tokenizer_config.json, the template's lines are not the file's.
  const bool has_lines = file.extension() != ".json" && error.line > 0;
  return std::move(finding)
      .in(file, has_lines ? std::vector<int64_t>{error.line} : std::vector<int64_t>())
      .about(options::chat_template.key);
}

Json without_system_turns(const Json& messages) {
  Json others = Json::array();
  std::copy_if(messages.begin(), messages.end(), std::back_inserter(others),
               [](const Json& message) { return value_or(message, "role", Json()) != "system"; });
  return others;
}

}  // namespace

std::vector<int32_t> named_end_ids(const Tokenizer& tokenizer, const ChatFiles& files) {
  std::vector<int32_t> ids;
  if (const std::optional<int32_t> own = tokenizer.id_for("eos_token")) ids.push_back(*own);
  for (const int32_t id : files.end_ids) {
    if (id < tokenizer.size() && std::ranges::count(ids, id) == 0) ids.push_back(id);
  }
  return ids;
}

struct ChatTemplate::State {
  explicit State(const Tokenizer& given) : tokenizer(given), files(given.chat_files()) {
    const bool is_default = files.templates.empty();
    throw_if_errors(files.problems);
    if (files.date.empty()) files.date = today();
    files.end_ids = named_end_ids(tokenizer, tokenizer.chat_files());
    if (is_default && files.end_ids.empty()) fail(findings::end_token_absent().about(options::model_name.key));
    if (is_default) files.templates["default"].text = plain_template(tokenizer, files.end_ids[0]);
    if (!files.templates.contains("default")) {
      std::vector<std::string> names;
      for (const auto& named : files.templates) names.push_back(excerpt(named.first));
      fail(findings::template_not_default({{"names", names}}).about(options::chat_template.key));
    }
    add_finder("default");
  }

  void add_finder(const std::string& name) {
    const ChatFiles::Source& source = files.templates.at(name);
    try {
      const auto added =
          finders.emplace(name, AnswerFinder({source.text, tokenizer, files.date}, tokenizer, files.end_ids));
      files.end_ids = added.first->second.end_ids();
    } catch (const jinja::Error& error) {
      unusable.emplace(name, finding_for(error, source.file));
    }
  }

  /// Runs `work` with the template that `apply_chat_template` would choose, and turns an error into a refusal.
  template <class Work>
  RenderedChat attempt(const Json& messages, const Json& tools, const Work& work) const {
    using Kind = TemplateRefusal::Kind;
    const std::string name = !tools.is_null() && files.templates.contains("tool_use") ? "tool_use" : "default";
    RenderedChat refused;
    if (unusable.contains(name)) {
      refused.refusal = {Kind::limit, unusable.at(name).message, unusable.at(name)};
      return refused;
    }
    try {
      return work(finders.at(name), messages);
    } catch (const jinja::Error& error) {
      const bool is_raised = error.kind == jinja::Error::Kind::raised;
      const Kind kind =
          is_raised ? Kind::raised : (error.kind == jinja::Error::Kind::failed ? Kind::failed : Kind::limit);
      refused.refusal = {kind, error.what(), finding_for(error, files.templates.at(name).file)};
    }
    const Json others = without_system_turns(messages);
    const bool may_be_system =
        refused.refusal->kind != Kind::limit && !others.empty() && others.size() < messages.size();
    if (may_be_system && !attempt(others, tools, work).refusal) refused.refusal->kind = Kind::system_turn;
    return refused;
  }

  Tokenizer tokenizer;
  ChatFiles files;  ///< With the plain template, the date and all end tokens filled in.
  std::map<std::string, AnswerFinder> finders;
  std::map<std::string, Finding> unusable;  ///< A template for tools stands in the way only of dialogues with tools.
};

ChatTemplate::ChatTemplate(const Tokenizer& tokenizer) {
  const auto state = std::make_shared<State>(tokenizer);
  if (state->unusable.contains("default")) fail(state->unusable.at("default"));
  if (state->files.templates.contains("tool_use")) state->add_finder("tool_use");
  state_ = state;
}

RenderedChat ChatTemplate::encode(const Json& messages, const Json& tools) const {
  RenderedChat chat = state_->attempt(
      messages, tools, [&](const AnswerFinder& finder, const Json& turns) { return finder.find(turns, tools); });
  std::vector<ByteRange> ranges;
  for (const AnswerPlace& answer : chat.answers) {
    if (value_or(messages[answer.message], "weight", Json()) != 0) ranges.push_back(answer.text);
  }
  std::ranges::sort(ranges, {}, &ByteRange::begin);
  MarkedIds tokens = state_->tokenizer.encode_bare(chat.text, ranges);
  chat.ids = std::move(tokens.ids);
  chat.trained = std::move(tokens.marked);
  return chat;
}

RenderedChat ChatTemplate::prompt(const Json& messages, const Json& tools) const {
  RenderedChat chat = state_->attempt(messages, tools, [&](const AnswerFinder& finder, const Json& turns) {
    RenderedChat asked;
    asked.text = finder.renderer().render(turns, tools, true).text;
    return asked;
  });
  chat.ids = state_->tokenizer.encode_bare(chat.text).ids;
  chat.trained.resize(chat.ids.size());
  return chat;
}

bool ChatTemplate::shorten(RenderedChat& chat, const Truncation& truncation) const {
  const int64_t surplus = std::ssize(chat.ids) - truncation.max_length;
  if (surplus <= 0) return false;
  int64_t head = chat.ids[0] == state_->tokenizer.id_for("bos_token") ? 1 : 0;  // Some models fall apart without it.
  if (truncation.keep != Keep::tail) head = truncation.max_length / (truncation.keep == Keep::both ? 4 : 1);
  const auto lost = chat.trained.begin() + head;
  const bool takes_answer = std::count(lost, lost + surplus, 1) > 0;
  chat.trained.erase(lost, lost + surplus);
  chat.ids.erase(chat.ids.begin() + head, chat.ids.begin() + head + surplus);
  return takes_answer;
}

const std::vector<int32_t>& ChatTemplate::end_ids() const { return state_->files.end_ids; }

std::string ChatTemplate::fingerprint() const {
  Json parts = {{"end_ids", end_ids()}, {"date", reads_date(state_->files) ? state_->files.date : ""}};
  for (const auto& [name, source] : state_->files.templates) parts["templates"][name] = source.text;
  return to_text(parts);
}

ChatFiles ChatTemplate::files_to_save() const { return state_->files; }

}  // namespace fettle
