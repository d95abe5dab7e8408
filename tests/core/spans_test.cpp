// Entities are written in every form from seeded random sentences, and must be read back as they were.

#include <random>

#include "core/base/text.h"
#include "core/inspect/cleaned_copy.h"
#include "core/inspect/review.h"
#include "core/tables/records.h"
#include "core/tasks/token_classification/outputs/spans.h"
#include "core/unicode/unicode.h"
#include "tests/support/checks.h"

using namespace fettle;
using namespace fettle::testing;

namespace {

struct Entity {
  size_t first;
  size_t last;
  std::string type;
};

struct Sentence {
  std::string between(size_t first, size_t end) const {
    return join({words.begin() + static_cast<ptrdiff_t>(first), words.begin() + static_cast<ptrdiff_t>(end)}, " ");
  }

  std::vector<std::string> words;
  std::vector<Entity> entities;
};

using Sentences = std::vector<Sentence>;

Sentences random_sentences(unsigned seed) {
  static const std::vector<std::string> words = {"Ada",  "wrote", "naïve", "🙂", "𝔘nion",  "#", "#tag", "\"",  "O",
                                                 "it's", ",",     "=1",    "12",   "Москва", "[", "null", "a;b", "B"};
  static const std::vector<std::string> types = {"PER", "LOC", "creative-work"};
  std::mt19937 random(seed);
  Sentences all(40);
  for (Sentence& sentence : all) {
    sentence.words.resize(3 + random() % 10);
    for (std::string& word : sentence.words) word = words[random() % words.size()];
    for (size_t at = random() % 4; at < sentence.words.size(); at += 1 + random() % 5) {
      const size_t last = std::min<size_t>(at + random() % 3, sentence.words.size() - 1);
      sentence.entities.push_back({std::exchange(at, last), last, types[random() % types.size()]});
    }
    sentence.words.emplace_back(".");
  }
  return all;
}

/// `marks` are those of a single word, and of an entity's first, inner and last word.
std::vector<std::string> tags_of(const Sentence& sentence, std::string_view marks) {
  std::vector<std::string> tags(sentence.words.size(), "O");
  for (const Entity& entity : sentence.entities) {
    for (size_t word = entity.first; word <= entity.last; ++word) {
      const size_t place = word == entity.first ? size_t{word != entity.last} : 2 + size_t{word == entity.last};
      const bool needs_b = word == entity.first && word > 0 && tags[word - 1].ends_with(entity.type);
      tags[word] = (marks == "IIII" && needs_b ? 'B' : marks[place]) + ('-' + entity.type);
    }
  }
  return tags;
}

std::string written(const Sentences& sentences, std::string_view marks, std::string_view form) {
  std::string file = form == "csv" ? "sentence,word,tag\n" : (form == "2003" ? "-DOCSTART- -X- -X- O\n\n" : "");
  for (size_t number = 0; const Sentence& sentence : sentences) {
    const std::vector<std::string> tags = tags_of(sentence, marks);
    ++number;
    if (form == "lists") file += to_text({{"tokens", sentence.words}, {"ner_tags", tags}}) + '\n';
    if (form == "numbered") file += "# sent_id = " + std::to_string(number) + "\n# text = a b\n";
    for (size_t i = 0; i < tags.size(); ++i) {
      const std::string& word = sentence.words[i];
      if (form == "tabs") file += word + '\t' + tags[i] + "\r\n";
      if (form == "2003") file += word + (i % 2 == 0 ? " NN B-NP " : " VB O ") + tags[i] + '\n';
      if (form == "numbered") file += std::to_string(i + 1) + '\t' + word + '\t' + tags[i] + "\t-\n";
      if (form == "csv") file += csv_line({i == 0 ? "Sentence: " + std::to_string(number) : "", word, tags[i]});
    }
    if (form != "lists" && form != "csv") file += '\n';
  }
  return file;
}

/// Each text starts with two lines. `count` measures a text as a tool would.
std::string written_as_spans(const Sentences& sentences, const std::string& line_end,
                             const std::function<size_t(const std::string&)>& count) {
  std::string file;
  const std::string start = "One" + line_end + "two" + line_end;
  for (const Sentence& sentence : sentences) {
    Json spans = Json::array();
    for (const Entity& entity : sentence.entities) {
      const size_t end = count(start + sentence.between(0, entity.last + 1));
      spans.push_back({end - count(sentence.between(entity.first, entity.last + 1)), end, entity.type});
    }
    file += to_text({{"text", start + sentence.between(0, sentence.words.size())}, {"label", spans}}) + '\n';
  }
  return file;
}

QString spelled(const Sentences& sentences) {
  std::string lines;
  for (const Sentence& sentence : sentences) {
    for (const Entity& each : sentence.entities)
      lines += sentence.between(each.first, each.last + 1) + '/' + each.type + ' ';
    lines += '\n';
  }
  return QString::fromStdString(lines);
}

QString spelled(const Dataset& dataset) {
  std::string lines;
  for (const RowRef ref : dataset.train) {
    for (const Json& span :
         token_classification::with_quotes(dataset.task->given(dataset.target(ref)), dataset.text(ref)))
      lines += as_cell(span["text"]) + '/' + as_cell(span["label"]) + ' ';
    lines += '\n';
  }
  return QString::fromStdString(lines);
}

}  // namespace

class SpansTest : public QObject {
  Q_OBJECT

  Dataset load(const fs::path& file, const Edits& edits = {}) {
    Config config;
    config.set(options::train, file.string());
    config.set(options::validation, 0);
    notes_.clear();
    Dataset dataset;
    fill_dataset(dataset, config, {edits, read_table}, notes_);
    return dataset;
  }

  Dataset read(const std::string& content, const Edits& edits = {}) {
    return load(scratch_.file("rows", content), edits);
  }

  Scratch scratch_;
  Findings notes_;

 private Q_SLOTS:
  void every_scheme_in_every_form_gives_the_same_entities() {
    for (unsigned seed = 0; seed < 5; ++seed) {
      const Sentences sentences = random_sentences(seed);
      for (const char* marks : {"BBII", "IIII", "SBIE", "UBIL", "SBME"}) {
        for (const char* form : {"tabs", "2003", "numbered", "csv", "lists"}) {
          const Dataset dataset = read(written(sentences, marks, form));
          const QString which = QString("%1 %2 %3: ").arg(seed).arg(marks, form);
          QCOMPARE(which + spelled(dataset), which + spelled(sentences));
          QCOMPARE(dataset.text(dataset.train.back()), sentences.back().between(0, sentences.back().words.size()));
          std::erase_if(notes_, [](const Finding& x) { return x.code == "apostrophes-unsure"; });
          QCOMPARE(which + codes(notes_), which);
        }
      }
    }
  }

  void spans_cover_the_same_words_however_a_tool_counts() {
    const auto points = [](const std::string& text) { return unicode::length(text); };
    const auto units = [](const std::string& text) { return static_cast<size_t>(QString::fromStdString(text).size()); };
    const std::vector<std::tuple<std::string, std::string, std::function<size_t(const std::string&)>>> tools = {
        {"", "\r\n", points},
        {"utf16", "\r\n", units},
        {"utf8", "\n", [](const std::string& text) { return text.size(); }},
        {"code_points_lf", "\r\n", [&](const std::string& text) { return points(with_line_feeds(text)); }},
        {"utf16_lf", "\r\n", [&](const std::string& text) { return units(with_line_feeds(text)); }},
        {"code_points_crlf", "\n", [&](const std::string& text) { return points(replace_all(text, "\n", "\r\n")); }}};
    for (unsigned seed = 0; seed < 5; ++seed) {
      const Sentences sentences = random_sentences(seed);
      for (const auto& [name, line_end, count] : tools) {
        const Dataset dataset = read(written_as_spans(sentences, line_end, count));
        QCOMPARE(spelled(dataset), spelled(sentences));
        QVERIFY(dataset.text(dataset.train[0]).starts_with("One" + line_end));
        QCOMPARE(codes(notes_), name.empty() ? "" : "offsets-converted");
        QVERIFY(name.empty() || notes_[0].args["counting"] == name);
      }
    }
  }

  void a_cleaned_copy_reads_back_the_same() {
    const Sentences sentences = random_sentences(7);
    const Dataset dataset = read(written(sentences, "IIII", "lists"));
    for (const char* name : {"copy.conll", "copy.jsonl", "copy.csv"}) {
      write_cleaned_copy(dataset, 0, scratch_.path() / name);
      const Dataset copy = load(scratch_.path() / name);
      QCOMPARE(spelled(copy), spelled(sentences));
      for (const RowRef ref : dataset.train) QCOMPARE(copy.text(ref), dataset.text(ref));
    }
  }

  void an_edit_follows_its_words_when_the_file_is_saved_again() {
    const auto file = [](const std::string& text) {
      return to_text({{"text", text}, {"spans", Json::array()}}) + "\n" +
             R"({"text": "Ada", "spans": [[0, 3, "PER"]]})";
    };
    Edits edits;
    const Json span = {{"start", 8}, {"end", 14}, {"label", "CITY"}, {"text", "London"}};
    edits.rows[keys_of(read(file("Go\nnow\n\nLondon")).sources[0], 0, {0})[0]] = {Json::array({span}), ""};
    edits.rename("CITY", "LOC");
    edits.rename("PER", "LOC");
    edits.save(scratch_.path() / "edits.json");
    QCOMPARE(read_json(scratch_.path() / "edits.json")["format"].get<int>(), 2);
    for (const char* saved : {"Go\nnow\n\nLondon", "Go\r\nnow\r\n\r\nLondon", "   Go\nnow\n\nLondon "})
      QCOMPARE(spelled(read(file(saved), Edits::load(scratch_.path() / "edits.json"))), "London/LOC \nAda/LOC \n");
  }

  void damaged_files_are_refused_or_give_sound_spans() {
    const Sentences sentences = random_sentences(1);
    const Sentences few(sentences.begin(), sentences.begin() + 6);
    std::vector<std::string> files = {written_as_spans(few, "\r\n", unicode::length)};
    for (const char* form : {"tabs", "2003", "numbered", "csv", "lists"}) files.push_back(written(few, "SBIE", form));
    constexpr std::string_view harm = "\t\n\r ,\"[]{}-#0123456789OBI\xF0\x80";
    std::mt19937 random(3);  // NOLINT(cert-msc32-c,cert-msc51-cpp): the same on every run.
    size_t read_as_entities = 0;
    for (int round = 0; round < 600; ++round) {
      std::string file = files[random() % files.size()];
      for (size_t n = 1 + random() % 4; n > 0; --n)
        file.replace(random() % file.size(), random() % 3, 1, harm[random() % harm.size()]);
      Dataset dataset;
      if (!failure_of([&] { dataset = read(file); }).empty() || dataset.task->traits().name != "token_classification")
        continue;
      ++read_as_entities;
      review_dataset(dataset, {});
      for (const RowRef ref : dataset.train) {
        const token_classification::CodePoints points(dataset.text(ref));
        for (int32_t free = 0; const auto& span : token_classification::spans_of(dataset.target(ref))) {
          QVERIFY(std::exchange(free, span.end) <= span.start && span.start < span.end && span.end <= points.size());
          QCOMPARE(trim(points.between(span.start, span.end)), points.between(span.start, span.end));
          QVERIFY(span.type < std::ssize(dataset.task->labels()));
        }
      }
    }
    QVERIFY(read_as_entities > 300);
  }
};

QTEST_APPLESS_MAIN(SpansTest)
#include "spans_test.moc"
