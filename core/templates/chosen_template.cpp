#include "core/templates/chosen_template.h"

#include "core/templates/chat_date.h"

namespace fettle {

Tokenizer with_chosen_template(const Tokenizer& tokenizer, const Config& request) {
  ChatFiles files = tokenizer.chat_files();
  if (const auto file = request.find(options::chat_template)) {
    Findings problems;
    collect(problems, [&] { files.replace_template(*file); });
    for (Finding& finding : problems) finding.option = options::chat_template.key;
    throw_if_errors(problems);
  }
  files.date = request.find(options::chat_date).value_or(files.date.empty() ? today() : files.date);
  parse_chat_date(files.date);
  return tokenizer.with(std::move(files));
}

void record_chat_date(const Tokenizer& tokenizer, Config& resolved) {
  if (reads_date(tokenizer.chat_files())) resolved.set_default(options::chat_date, tokenizer.chat_files().date);
}

}  // namespace fettle
