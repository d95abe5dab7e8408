// A table that is read in parts must be the table that is read whole.

#include <random>

#include "core/base/text.h"
#include "core/tables/streams/table_stream.h"
#include "core/tables/writers/table_writer.h"
#include "tests/support/checks.h"

using namespace fettle;
using namespace fettle::testing;

class StreamTest : public QObject {
  Q_OBJECT

  struct Read {
    std::vector<std::string> rows;  ///< Each with its line and its cells.
    size_t parts = 0;
    Findings findings;
  };

  static void add_rows(Read& read, const Table& table) {
    for (size_t row = 0; row < table.rows(); ++row) {
      std::string text = std::to_string(table.line(row));
      for (size_t column = 0; column < table.cell_count(row); ++column)
        text += '\x1F' + std::string(table.cell(row, column));
      read.rows.push_back(text);
    }
    ++read.parts;
    merge_findings(read.findings, table.findings);
  }

  static Read in_parts(const fs::path& file, size_t part_bytes) {
    Read read;
    const auto stream = stream_table(file, {{.every_row = true}, true, 0, part_bytes});
    while (const std::optional<TablePart> part = stream->next()) add_rows(read, part->table);
    return read;
  }

  static void compare_with_whole(const fs::path& file, size_t part_bytes, size_t fewest_parts = 3) {
    Read whole;
    add_rows(whole, read_table(file, {.every_row = true}));
    Read parts = in_parts(file, part_bytes);
    for (Read* read : {&whole, &parts}) std::ranges::sort(read->findings, {}, &Finding::code);
    QVERIFY(parts.parts >= fewest_parts);
    QCOMPARE(parts.rows.size(), whole.rows.size());
    for (size_t row = 0; row < whole.rows.size(); ++row) QCOMPARE(parts.rows[row].c_str(), whole.rows[row].c_str());
    QCOMPARE(text(parts.findings), text(whole.findings));
  }

  static std::string awkward_text(std::mt19937& random) {
    constexpr std::array pieces = {"parcel ", "late ", "café ", "😀", "\"", ",", ";",
                                   "\n",      "\r\n",  "\\",    "]", "}",  "'", "\t"};
    std::string cell = "my ";
    for (size_t count = random() % 9; count > 0; --count) cell += pieces.at(random() % pieces.size());
    return cell + " is here";
  }

  static std::string plain_rows(const std::string& header, const std::string& row) {
    std::string table = header;
    while (table.size() < 80'000) table += row;
    return table;
  }

 private Q_SLOTS:
  void delimited_text_is_the_same_wherever_it_is_cut() {
    const Scratch scratch;
    for (unsigned seed = 0; seed < 12; ++seed) {
      std::mt19937 random(seed);
      const std::string separator(1, ",;\t"[seed % 3]);
      const std::string end = seed % 2 == 0 ? "\n" : "\r\n";
      const std::string header = "id" + separator + "text" + separator + "label" + end;
      std::string table = (seed % 4 == 1 ? "Tickets of May" + end : "") + header;
      for (int row = 0; row < 2500; ++row) {
        table += std::to_string(row) + separator + '"' + replace_all(awkward_text(random), "\"", "\"\"") + '"';
        table += (random() % 200 == 0 ? "" : separator + "ab"[row % 2]) + end;
        if (random() % 300 == 0) table += random() % 2 == 0 ? end : header;
      }
      if (seed % 5 == 2) table.resize(table.size() - end.size());
      if (seed % 5 == 3) table += "1" + separator + "caf\xE9" + separator + "a" + end;
      if (seed % 5 == 4) {
        const QString wide = QChar(0xFEFF) + QString::fromStdString(table);
        table.assign(reinterpret_cast<const char*>(wide.utf16()), 2 * wide.size());
      }
      compare_with_whole(scratch.file("table.csv", table), 1 + random() % 400);
      if (QTest::currentTestFailed()) QFAIL(qPrintable(QString("seed %1").arg(seed)));
    }
  }

  void json_is_the_same_wherever_it_is_cut() {
    const Scratch scratch;
    for (unsigned seed = 0; seed < 8; ++seed) {
      std::mt19937 random(seed);
      std::vector<std::string> rows;
      for (int row = 0; row < 1500; ++row) {
        Json value = {{"id", row}, {"text", awkward_text(random)}, {"tags", {"a", {{"b", nullptr}}}}};
        if (random() % 400 == 0) value["key" + std::to_string(row)] = 0.5;
        rows.push_back(to_text(seed % 4 == 3 ? Json::array({row, value["text"], "some more words in each row"}) : value,
                               seed < 4 ? -1 : 1));
      }
      const std::string table = seed % 2 == 0 ? join(rows, "\n") : "\n[" + join(rows, ",\n") + "]\n\n";
      compare_with_whole(scratch.file("table.json", table), 1 + random() % 400);
      if (QTest::currentTestFailed()) QFAIL(qPrintable(QString("seed %1").arg(seed)));
    }
  }

  void a_given_file_is_the_same_in_parts() {
    if (!qEnvironmentVariableIsSet("FETTLE_STREAMED_FILE")) QSKIP("FETTLE_STREAMED_FILE names no table.");
    const fs::path file = qgetenv("FETTLE_STREAMED_FILE").toStdString();
    const Findings refusal = failure_of([&] { read_table(file, {.every_row = true}); });
    QCOMPARE(
        codes(failure_of([&] { refusal.empty() ? compare_with_whole(file, 5000, 1) : void(in_parts(file, 5000)); })),
        codes(refusal));
  }

  void what_goes_wrong_late_in_a_file_is_named_with_its_line() {
    const Scratch scratch;
    const std::string table = plain_rows("text\tlabel\n", "my parcel is late\ta\nwhere is my refund\tb\n");
    const Findings found = in_parts(scratch.file("a.tsv", table + "\"an open quote\ta\nand a 5\"\tb\n"), 500).findings;
    QCOMPARE(codes(found), "quoting-unsure");
    QCOMPARE(found[0].lines.at(0), std::ranges::count(table, '\n') + 1);

    const std::string lines = plain_rows("", "{\"text\": \"my parcel is late\"}\n");
    const Findings broken =
        failure_of([&] { in_parts(scratch.file("a.jsonl", lines + "{\"text\": 'a'}\n" + lines), 500); });
    QCOMPARE(codes(broken), "row-not-json");
    QCOMPARE(broken[0].lines.at(0), std::ranges::count(lines, '\n') + 1);
    const fs::path cut = scratch.file("a.json", plain_rows("[", "{\"text\": \"my parcel is late\"},\n"));
    QCOMPARE(codes(failure_of([&] { in_parts(cut, 500); })), "table-damaged");
  }

  void a_key_that_comes_late_is_a_column_and_widens_its_type() {
    const Scratch scratch;
    const std::string lines = plain_rows("", "{\"text\": \"late\", \"n\": 1, \"id\": 2, \"k\": 3}\n");
    const fs::path file = scratch.file("a.jsonl", lines + R"({"text": "a", "n": 1.5, "id": "x", "last": true})");
    const auto stream = stream_table(file, {{.every_row = true}, true, 0, 500});
    std::vector<std::pair<std::string, ColumnType>> found;
    for (const TypedColumn& column : stream->survey(*stream->next(), [] {}))
      found.emplace_back(column.name, column.type);
    QVERIFY(found == decltype(found)({{"text", ColumnType::text},
                                      {"n", ColumnType::real},
                                      {"id", ColumnType::text},
                                      {"k", ColumnType::integer},
                                      {"last", ColumnType::flag}}));
  }

  void a_workbook_gives_back_any_text() {
    const Scratch scratch;
    std::mt19937 random(1);
    std::vector<std::string> texts = {"=1+1", " <a>&amp; ", "_x0041_", "_x005F_x0041_", "bell\x07", "007"};
    while (texts.size() < 300) texts.push_back(awkward_text(random));
    const auto writer = make_workbook_writer(scratch.path() / "a.xlsx", {{"text"}, {"label"}});
    for (size_t first = 0; first < texts.size(); first += 100) {
      writer->write(
          {100, [&](size_t row, size_t column) {
             return TypedCell{TypedCell::Type::text, column == 0 ? std::string_view(texts[first + row]) : "a"};
           }});
    }
    const std::string too_long(40'000, 'a');
    QCOMPARE(codes(failure_of([&] {
               writer->write({1, [&](size_t, size_t) { return TypedCell{TypedCell::Type::text, too_long}; }});
             })),
             "workbook-cell-too-long");
    writer->finish();
    const Table table = read_table(scratch.path() / "a.xlsx");
    QCOMPARE(table.rows(), texts.size());
    for (size_t row = 0; row < texts.size(); ++row)
      QCOMPARE(std::string(table.cell(row, 0)).c_str(), texts[row].c_str());
    QCOMPARE(
        codes(failure_of([&] { make_workbook_writer(scratch.path() / "b.xlsx", std::vector<TypedColumn>(17'000)); })),
        "workbook-too-large");
  }

  void a_workbook_goes_on_in_another_sheet() {
    const Scratch scratch;
    const auto writer = make_workbook_writer(scratch.path() / "a.xlsx", {{"text"}});
    const size_t first_sheet = (1 << 20) - 1;
    writer->write({first_sheet + 2, [&](size_t row, size_t) {
                     return row < first_sheet ? TypedCell()
                                              : TypedCell{TypedCell::Type::text, row == first_sheet ? "one" : "two"};
                   }});
    QCOMPARE(codes(writer->finish()), "workbook-continued");
    const Table rest = read_table(scratch.path() / "a.xlsx", {.sheet = "Sheet2"});
    QVERIFY(rest.rows() == 2 && rest.columns[0] == "text" && rest.cell(0, 0) == "one");
  }

  void names_become_distinct_and_given_ones_stay() {
    QCOMPARE(join(distinct_names({"", "a", "a", "a_2", "0", "a"}), " ").c_str(), "0_2 a a_3 a_2 0 a_4");
  }
};

QTEST_APPLESS_MAIN(StreamTest)
#include "stream_test.moc"
