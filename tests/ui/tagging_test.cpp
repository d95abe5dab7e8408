// The window with a model that tags entities: its results, and trying it.

#include <QPlainTextEdit>
#include <QTableView>

#include "tests/ui/driver.h"
#include "ui/widgets/span_text.h"
#include "ui/widgets/theme.h"

using namespace fettle;
using namespace fettle::testing;
using namespace fettle::ui;

class TaggingTest : public WindowDriver {
  Q_OBJECT

  enum Tab { progress, results, try_it };

  /// The tiny model learns these by heart.
  const std::string taught =
      "my O\ncard B-thing\n\nthe O\norder B-thing\nnumber I-thing\n\nit O\nwas O\ntoday B-time\n\nmy O\nrefund O\n\n"
      "\U0001F600 O\nthe O\ncard B-thing\n\n";
  /// One mistake of each kind, in the order of the rows: spurious, wrong boundary, wrong type and missed.
  const std::string held =
      "my O\ncard O\n\nthe O\norder B-thing\nnumber O\n\nit O\nwas O\ntoday B-thing\n\nmy O\nrefund B-time\n\n";

  void check_results() const {
    click_tab("run_tabs", results);
    EVENTUALLY(rows_of("mistakes") == 4 && shows("no-better-than-guessing"));
    for (int row = 0; const char* kind : {"Spurious", "Wrong boundary", "Wrong type", "Missed"})
      QCOMPARE(cell("mistakes", row++, 1), kind);
    const auto* table = find<QTableView>("mistakes");
    QVERIFY(table->columnWidth(1) >= table->fontMetrics().horizontalAdvance("Wrong boundary") + theme().size("page"));
    click_cell("mistake_kinds", 3);
    EVENTUALLY(rows_of("mistakes") == 1);
    QCOMPARE(cell("mistakes", 0), "the order number");
    QCOMPARE(find<SpanText>("mistake_given")->spans().at(0).end, 9);
    QCOMPARE(find<SpanText>("mistake_predicted")->spans().at(0).end, 16);
    click("all_mistakes");
    click_cell("label_scores", cell("label_scores", 0) == "time" ? 0 : 1);
    EVENTUALLY(text_of("mistakes_heading") == "Mistakes · time · 2");
  }

  void check_trying() const {
    click_tab("run_tabs", try_it);
    auto* field = await<QPlainTextEdit>("try_text");
    field->insertPlainText(qt("\U0001F600"));
    QTest::keyClicks(field, " the card");
    EVENTUALLY(field->extraSelections().size() == 1 && field->extraSelections()[0].cursor.selectedText() == "card");
    QCOMPARE(cell("try_list", 0, 1), "thing");
    QCOMPARE(find<SpanText>("try_entities")->spans().at(0).start, 6);
    field->clear();
    EVENTUALLY(rows_of("try_list") == 0);
  }

 private Q_SLOTS:
  void mistakes_are_sorted_and_typed_entities_are_marked() {
    open_config(80, {{"model", {{"name", fs::absolute("tests/fixtures/tiny-bert").string()}, {"dropout", 0}}},
                     {"data",
                      {{"train", scratch->file("taught.conll", taught).string()},
                       {"validation", scratch->file("held.conll", held).string()}}},
                     {"training", {{"learning_rate", 0.01}, {"eval_every", 80}}}});
    train();
    check_results();
    check_trying();
  }
};

QTEST_MAIN(TaggingTest)
#include "tagging_test.moc"
