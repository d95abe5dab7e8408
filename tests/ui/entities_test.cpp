// Marking and mending entities in the window.

#include <QTableView>

#include "tests/ui/driver.h"
#include "ui/widgets/span_text.h"

using namespace fettle;
using namespace fettle::testing;
using namespace fettle::ui;

class EntitiesTest : public WindowDriver {
  Q_OBJECT

  enum Column { line, text, label };
  enum Tab { counts, lengths, found, suspects };

  void inspect(const std::string& first_rows = "") {
    const fs::path file = scratch->file("notes.jsonl", first_rows + read_file("resources/example/notes.jsonl"));
    open_config(3, {{"data", {{"train", file.string()}}}});
    go_to(Step::labels);
    EVENTUALLY(rows_of("inspected_rows") > 0 && shows("row_spans"));
    click_cell("inspected_rows", 0, text);
  }

  QString entities(int row = 0) const { return cell("inspected_rows", row, label); }
  SpanText* spans() const { return await<SpanText>("row_spans"); }

  /// Shortcuts, with spaces between them. Each goes to whatever has the focus by then.
  void keys(const QString& all) const {
    for (const QString& each : all.split(' ')) press(qPrintable(each));
  }

  /// From before one UTF-16 unit of the text to before another.
  void drag(int from, int to) const {
    const auto point = [this](int unit) {
      QTextCursor cursor(spans()->document());
      cursor.setPosition(unit);
      return spans()->cursorRect(cursor).center();
    };
    QWidget* viewport = spans()->viewport();
    QTest::mousePress(viewport, Qt::LeftButton, {}, point(from));
    QMouseEvent move(QEvent::MouseMove, point(to), viewport->mapToGlobal(point(to)), Qt::NoButton, Qt::LeftButton, {});
    QCoreApplication::sendEvent(viewport, &move);
    QTest::mouseRelease(viewport, Qt::LeftButton, {}, point(to));
  }

 private Q_SLOTS:
  void screenshots_of_files() {
    if (!qEnvironmentVariableIsSet("FETTLE_ENTITY_FILES")) QSKIP("FETTLE_ENTITY_FILES names none");
    keep_picture("welcome");
    for (const QString& file : qEnvironmentVariable("FETTLE_ENTITY_FILES").split(':')) {
      open_window();
      open_config(3, {{"data", {{"train", file.toStdString()}}}});
      const QString name = QFileInfo(file).baseName();
      keep_picture(name + "-data");
      go_to(Step::labels);
      click_tab("inspector_tabs", found);
      EVENTUALLY(shows("row_spans") && shows("phrase-untagged"));
      QTest::mouseClick(await("phrase-untagged")->findChild<QPushButton*>("show_rows"), Qt::LeftButton);
      keep_picture(name);
    }
  }

  void spans_are_edited_by_keyboard_and_undone() {
    inspect();
    QCOMPARE(entities(), "Marta Novak (person), Leeds (place), espresso machine (product)");
    QVERIFY(!shows("new_label"));
    const size_t colour_of_place = spans()->spans().at(1).colour;
    keys("Return Ctrl+Down");
    keep_picture("entities");
    key_in("pl\r");
    // None of these waits for the one before.
    keys("Ctrl+Down Del Ctrl+Down Ctrl+Shift+Right Ctrl+Shift+Right Return Home Shift+Right");
    key_in("greeting\r");
    EVENTUALLY(entities() == "Hello (greeting), Marta Novak (place), espresso machine leaks (product)");
    QCOMPARE(spans()->spans().at(1).colour, colour_of_place);  // Although the new type comes before it by name.
    keys("Escape");
    QCOMPARE(window->focusWidget(), find("inspected_rows"));
    keys("Ctrl+Z Ctrl+Z");
    EVENTUALLY(entities() == "Marta Novak (place), espresso machine (product)" && spans()->spans().size() == 2);
    click("restore");
    EVENTUALLY(spans()->spans().size() == 3);
  }

  void spans_are_edited_by_mouse_after_emoji_and_line_ends() {
    inspect(R"({"text": "🙂🙂\r\nAda Lovelace met Bob", "spans": [[4, 7, "person"], [4, 99, "place"]]})"
            "\n");
    QVERIFY(text_of("span_fault").contains("99"));
    drag(9, 16);
    EVENTUALLY(entities() == "Ada Lovelace (person)" && !shows("span_fault"));
    drag(24, 25);
    key_in("pe\r");
    EVENTUALLY(entities() == "Ada Lovelace (person), Bob (person)");
    drag(12, 12);
    click("delete_span");
    EVENTUALLY(entities() == "Bob (person)");

    EVENTUALLY(cell("label_counts", 4).startsWith("order"));
    click_cell("label_counts", 4);
    type("new_name", "date");
    EVENTUALLY(rows_of("label_counts") == 4);
    click("save_cleaned");
    answer_dialog(path("clean.conll"));
    EVENTUALLY(path_exists(scratch->path() / "clean.conll"));
    const QString cleaned = qt(read_file(scratch->path() / "clean.conll"));
    QVERIFY(cleaned.startsWith("🙂🙂\tO\nAda\tO\nLovelace\tO\nmet\tO\nBob\tB-person\n\n"));
    QVERIFY(cleaned.contains("48213\tB-date") && !cleaned.contains("B-order"));
  }

  void suspects_are_shown_in_their_text_and_accepted() {
    inspect();
    click_tab("inspector_tabs", suspects);
    click("quick_audit");
    EVENTUALLY(text_of("review_position").startsWith("Suspect 1 of") && shows("clear_filter") &&
               shows("suspect_spans"));
    QVERIFY(spans()->spans() == await<SpanText>("suspect_spans")->spans());
    keep_picture("entity-suspects");
    keys("C");
    QCOMPARE(window->focusWidget(), spans());
    const QString given = entities();
    keys("Escape A");
    EVENTUALLY(text_of("review_position").startsWith("Suspect 2 of") && entities() != given);
  }
};

QTEST_MAIN(EntitiesTest)
#include "entities_test.moc"
