#include <random>

#include "core/base/text.h"
#include "core/data/python_literal.h"
#include "core/jinja/template.h"
#include "core/templates/chat_template.h"
#include "core/tokenizer/pipeline.h"
#include "core/tokenizer/stream_decoder.h"
#include "tests/support/checks.h"

using namespace fettle;
using namespace fettle::testing;

class TemplatesTest : public QObject {
  Q_OBJECT

  using Kind = jinja::Error::Kind;

  static std::optional<Kind> error_of(const std::string& source) {
    try {
      jinja::Template(source).render({});
      return std::nullopt;
    } catch (const jinja::Error& error) {
      return error.kind;
    }
  }

  static std::string repeated(std::string_view part, int times) {
    std::string all;
    while (times-- > 0) all += part;
    return all;
  }

  /// Like Llama 2's: marks for spaces, and a token for each byte. The ids from 256 are <s>, ▁, a, b, ▁a and ab.
  static Tokenizer byte_fallback_tokenizer() {
    Json vocabulary = Json::object();
    for (int byte = 0; byte < 256; ++byte) vocabulary[tokenizing::byte_token(static_cast<char>(byte))] = byte;
    for (const char* token : {"<s>", "▁", "a", "b", "▁a", "ab"}) vocabulary.emplace(token, vocabulary.size());
    const Scratch scratch;
    const Json model = {{"type", "BPE"}, {"vocab", vocabulary}, {"merges", Json::array({"▁ a", "a b"})}};
    scratch.file("tokenizer.json", to_text({{"model", model}}));
    scratch.file("tokenizer_config.json", R"({"tokenizer_class": "LlamaTokenizer"})");
    return Tokenizer(scratch.path());
  }

  const Tokenizer byte_level_{"tests/fixtures/tiny-llama"};
  const Tokenizer byte_fallback_ = byte_fallback_tokenizer();

 private Q_SLOTS:
  void each_limit_stops_a_template() {
    const auto growing = [](const std::string& start, const std::string& next) {
      return "{% set s = namespace(a=" + start + ") %}{% for i in range(99999) %}{% set s.a = " + next +
             " %}{% endfor %}";
    };
    QCOMPARE(
        error_of("{% macro f(n) %}{% if n %}{% set a = f(n - 1) or f(n - 1) %}{% endif %}{% endmacro %}{{ f(30) }}"),
        Kind::steps);
    QCOMPARE(error_of("{{ range(10 ** 9) }}"), Kind::steps);
    QCOMPARE(error_of(growing("[]", "[s.a, s.a] if i < 60 else s.a | tojson")).has_value(), true);
    QCOMPARE(error_of(growing("[]", "[s.a]")), Kind::depth);
    QCOMPARE(error_of(growing("[]", "[s.a].count")), Kind::depth);
    QCOMPARE(error_of("{{ " + repeated("(", 9999) + " }}" + repeated(")", 9999) + "}}"), Kind::depth);
    QCOMPARE(error_of("{{ a" + repeated(".b", 9999) + " }}"), Kind::depth);
    QCOMPARE(error_of(repeated("{% if 1 %}", 9999)), Kind::depth);
    QCOMPARE(error_of(growing("'x' * 99999", "s.a + 'x'")), Kind::memory);
    QCOMPARE(error_of("{% for i in range(999) %}{{ 'x' * 99 * 999 }}{% endfor %}"), Kind::output);
    QCOMPARE(error_of("{{ 9 ** 99 }}"), Kind::unsupported);
    QCOMPARE(error_of("{{ 1" + repeated(" + 1", 9999) + " }}"), std::nullopt);
  }

  void a_damaged_template_gives_tokens_or_a_finding() {
    std::vector<std::string> sources;
    for (const auto& entry : fs::directory_iterator("tests/fixtures/chat-templates"))
      sources.push_back(read_file(entry.path()));
    std::ranges::sort(sources);
    const Json messages = Json::parse(
        "[{\"role\": \"system\", \"content\": \"é\"}, {\"role\": \"user\", \"content\": \" a \"},"
        "{\"role\": \"assistant\", \"content\": \"b\", \"tool_calls\": [{\"function\": {\"name\": \"f\", "
        "\"arguments\": {\"x\": [1]}}}]}]");
    std::mt19937 random(1);
    int rendered = 0;
    for (int round = 0; round < 3000; ++round) {
      std::string source = sources[random() % sources.size()];
      for (size_t edits = 1 + random() % 2; edits > 0; --edits) {
        const std::string& other = sources[random() % sources.size()];
        const std::string part = other.substr(random() % other.size(), round % 12);
        const size_t at = random() % source.size();
        source.replace(at, random() % 6, part);
      }
      ChatFiles files;
      files.templates["default"].text = source;
      failure_of([&] {
        const RenderedChat chat = ChatTemplate(byte_level_.with(files)).encode(messages);
        rendered += chat.refusal ? 0 : 1;
        QCOMPARE(chat.trained.size(), chat.ids.size());
        for (const AnswerPlace& answer : chat.answers)
          QVERIFY(answer.text.begin <= answer.text.end && answer.text.end <= chat.text.size());
      });
    }
    QVERIFY2(rendered > 300 && rendered < 2700, qPrintable(QString::number(rendered)));
  }

  void decoding_follows_tokenizers() {
    QCOMPARE(byte_fallback_.decode(std::array{256, 260, 259, 0xC3, 0xA9, 257, 9999}), "<s> abé ");
    QCOMPARE(byte_fallback_.decode(std::array{256, 260, 259}, Specials::skip), "ab");
    QCOMPARE(byte_fallback_.decode(std::array{0xC3, 0xA9, 0xFF, 258}), "\uFFFD\uFFFD\uFFFDa");
    const std::string text = "<|im_start|> naïve\n\t字🙂";
    QCOMPARE(byte_level_.decode(byte_level_.encode_bare(text).ids), text);
  }

  void streamed_text_adds_up_to_the_decoded_text() {
    std::mt19937 random(2);
    for (int round = 0; round < 2000; ++round) {
      const Tokenizer& tokenizer = round % 2 == 0 ? byte_level_ : byte_fallback_;
      std::vector<int32_t> ids = tokenizer.encode_bare("a 🙂ab <s> é<|im_end|> a").ids;
      for (int changes = round % 5; changes > 0; --changes) {
        const auto id = static_cast<int32_t>(random() % (tokenizer.size() + 2));
        ids[random() % ids.size()] = id;
      }
      StreamDecoder decoder(tokenizer);
      std::string streamed;
      for (const int32_t id : ids) {
        const std::string piece = decoder.push(id);
        QCOMPARE(try_parse_json(to_text(piece)).get<std::string>(), piece);
        streamed += piece;
      }
      QCOMPARE(streamed + decoder.finish(), tokenizer.decode(ids, Specials::skip));
    }
  }

  void a_token_is_marked_if_it_has_a_byte_in_a_range() {
    const std::vector<std::string> words = {"a", "b", " ", " the", "ing", "\n", "1", "<s>", "<|im_end|>"};
    std::mt19937 random(3);
    for (int round = 0; round < 1000; ++round) {
      const Tokenizer& tokenizer = round % 2 == 0 ? byte_level_ : byte_fallback_;
      std::string text = "b";
      for (int i = 0; i < 12; ++i) text += words[random() % words.size()];
      std::array<size_t, 4> edges{};
      for (size_t& edge : edges) edge = 1 + random() % text.size();
      std::ranges::sort(edges);
      const std::array<ByteRange, 2> ranges = {{{edges[0], edges[1]}, {edges[2], edges[3]}}};
      const MarkedIds tokens = tokenizer.encode_bare(text, ranges);
      std::vector<uint8_t> expected;
      size_t at = 0;
      for (const std::string& piece : tokenizer.pieces(tokens.ids)) {
        const auto overlaps = [&](ByteRange range) {
          return std::max(range.begin, at) < std::min(range.end, at + piece.size());
        };
        expected.push_back(std::ranges::any_of(ranges, overlaps) ? 1 : 0);
        at += piece.size();
      }
      QCOMPARE(at, text.size());
      QVERIFY2(tokens.marked == expected, qPrintable(testing::text({text, edges})));
    }
  }

  void a_list_that_python_printed_is_read() {
    const std::string printed = "[{'a': \"it's \\\"so\\\"\", 'b': '\\xe9\\U0001f642\\n\\''} {'c': [True, None, 1.5]}]";
    QCOMPARE(text(parse_json_or_python(printed)),
             "[{\"a\":\"it's \\\"so\\\"\",\"b\":\"é🙂\\n'\"},{\"c\":[true,null,1.5]}]");
    for (size_t length = 0; length < printed.size(); ++length)
      QVERIFY(parse_json_or_python(printed.substr(0, length)).is_discarded());
  }
};

QTEST_GUILESS_MAIN(TemplatesTest)
#include "templates_test.moc"
