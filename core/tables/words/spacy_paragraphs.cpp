// spaCy 2 nests documents, paragraphs, sentences and tokens. A token has its word in "orth" and its tag in "ner".

#include "core/tables/exports/cells.h"
#include "core/tables/words/sentences.h"

namespace fettle {

void unfold_spacy_paragraphs(Table& table) {
  const bool is_one_document = !table.find_column("paragraphs");
  const std::optional<size_t> nested = table.find_column(is_one_document ? "sentences" : "paragraphs");
  if (!nested || table.rows() == 0 || table.cell(0, *nested).find("\"orth\"") == std::string_view::npos) return;
  Table plain = table.without_rows();
  plain.typed.reset();
  plain.columns = {"tokens", "ner"};
  plain.reading["format"] = "spaCy " + table.reading.value("format", "");
  const auto add_sentences = [&](const Json& sentences, size_t row) {
    for (const Json& sentence : sentences) {
      Json words = Json::array();
      Json tags = Json::array();
      for (const Json& token : member(sentence, "tokens")) {
        words.push_back(member(token, "orth"));
        tags.push_back(member(token, "ner"));
      }
      plain.add_row({to_text(words), to_text(tags)}, table.line(row));
    }
  };
  for (size_t row = 0; row < table.rows(); ++row) {
    const Json list = try_parse_json(table.cell(row, *nested));
    if (!list.is_array()) continue;
    if (is_one_document) add_sentences(list, row);
    for (const Json& paragraph : list) add_sentences(member(paragraph, "sentences"), row);
  }
  table = std::move(plain);
}

}  // namespace fettle
