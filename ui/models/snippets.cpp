#include "ui/models/snippets.h"

#include <QRegularExpression>

#include "core/base/text.h"
#include "core/config/config.h"
#include "core/tasks/registry.h"
#include "core/tasks/run_results.h"
#include "ui/models/format.h"

namespace fettle::ui {
namespace {

constexpr const char* urllib_script = R"(import json%1
from urllib.request import Request, urlopen

body = %2
request = Request(
    "%3",
    data=json.dumps(body).encode(),
    headers={"Content-Type": "application/json"%4},
)
with urlopen(request) as response:
    print(json.load(response)))";

constexpr const char* openai_script = R"(%1from openai import OpenAI  # pip install openai

client = OpenAI(base_url="%2/v1", api_key=%3)
stream = client.%4.create(
    model="fettle",
    %5,
    max_tokens=64,
    stream=True,
)
for chunk in stream:
    print(chunk.choices[0].%6 or "", end="", flush=True)
print())";

constexpr const char* token_in_python = R"(os.environ["FETTLE_SERVE_TOKEN"])";

/// One that JSON and Python read alike. What cannot be seen is escaped, so that no editor or terminal acts on it.
QString string_literal(const QString& text) {
  QString literal;
  for (const QChar letter : qt(to_text(text.toStdString()))) {
    const bool is_plain = letter == ' ' || letter.isSurrogate() || (letter.isPrint() && !letter.isSpace());
    literal += is_plain ? QString(letter) : QString::asprintf("\\u%04x", letter.unicode());
  }
  return literal;
}

QString as_shell_word(QString text) {
  static const QRegularExpression plain(R"(\A[\w./:@+-]+\z)");
  return plain.match(text).hasMatch() ? text : '\'' + text.replace('\'', R"('\'')") + '\'';
}

QString messages_literal(const SampleRequest& sample) {
  return R"([{"role": "user", "content": )" + string_literal(sample.text) + "}]";
}

/// The route, and a body that is both JSON and Python.
std::pair<QString, QString> route_and_body(const SampleRequest& sample) {
  const QString text = string_literal(sample.text);
  const QString second = string_literal(sample.second);
  if (sample.kind == "chat")
    return {"/v1/chat/completions", R"({"messages": )" + messages_literal(sample) + R"(, "max_tokens": 64})"};
  if (sample.kind == "text") return {"/v1/completions", R"({"prompt": )" + text + R"(, "max_tokens": 64})"};
  if (sample.ranks())
    return {"/rerank",
            R"({"query": )" + text + R"(, "texts": [)" + second + ", " + string_literal(sample.third) + "]}"};
  if (sample.kind == "embedding") return {"/embed", R"({"inputs": )" + text + R"(, "prompt_name": "query"})"};
  // Unlike /predict, this route also applies the model's thresholds and cut-off, and takes several masks.
  return {"/answer", R"({"inputs": )" + (sample.pairs ? '[' + text + ", " + second + ']' : text) + '}'};
}

QString sample_text(std::string_view cell) { return qt(excerpt(cell, 200)).simplified(); }

}  // namespace

SampleRequest SampleRequest::of(const RunFolder& run) {
  const TaskPointer task = task_of_model(ModelFolder(run.model()));
  if (task == nullptr) return {};
  switch (task->traits().writes) {
    case Writes::answers: return {"chat", false, "Hello, can you help me?"};
    case Writes::continuations: return {"text", false, "The first thing to know is"};
    case Writes::missing_words: return {"masks", false, "This is a good [MASK]."};
    case Writes::nothing: break;
  }
  SampleRequest sample{task->traits().name, Config::load(run.config()).has(options::pair_column), "Where is my order?",
                       "It is on its way.", "Returns are free."};
  Findings no_rows;
  collect(no_rows, [&] {
    const RunResults results = RunResults::load(run);
    if (results.rows() == 0) return;
    sample.text = sample_text(results.text(0));
    const auto given = [&](size_t row) { return sample_text(results.table.cell(row, RunResults::given_column)); };
    sample.second = sample.pairs ? sample_text(results.pair(0)) : given(0);
    // Another query's passage, so that there is something to put in order.
    for (size_t row = 1; sample.ranks() && row < results.rows(); ++row) {
      if (given(row) == sample.second) continue;
      sample.third = given(row);
      break;
    }
  });
  return sample;
}

QString curl_snippet(const SampleRequest& sample, const ServerAddress& server) {
  const auto [route, body] = route_and_body(sample);
  QStringList lines = {"curl " + as_shell_word(server.url + route), "-H 'Content-Type: application/json'"};
  if (server.needs_token) lines << R"(-H "Authorization: Bearer $FETTLE_SERVE_TOKEN")";
  lines << "-d " + as_shell_word(body);
  return lines.join(" \\\n  ");
}

// Each script is filled in by one call of `arg`, since a second would find any "%1" in the user's text.
QString python_snippet(const SampleRequest& sample, const ServerAddress& server) {
  if (const bool chats = sample.kind == "chat"; chats || sample.kind == "text") {
    return QString(openai_script)
        .arg(server.needs_token ? "import os\n" : "", server.url, server.needs_token ? token_in_python : R"("unused")",
             chats ? "chat.completions" : "completions",
             chats ? "messages=" + messages_literal(sample) : "prompt=" + string_literal(sample.text),
             chats ? "delta.content" : "text");
  }
  const auto [route, body] = route_and_body(sample);
  return QString(urllib_script)
      .arg(server.needs_token ? "\nimport os" : "", body, server.url + route,
           server.needs_token ? QString(R"(, "Authorization": "Bearer " + )") + token_in_python : QString());
}

QString serve_snippet(const QString& run, int port) {
  return "fettle serve " + as_shell_word(run) + " --port " + QString::number(port);
}

}  // namespace fettle::ui
