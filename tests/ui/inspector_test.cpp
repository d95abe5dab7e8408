// Looking at labels and mending them in the window.

#include <QClipboard>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QSplitter>
#include <QTableView>

#include "core/base/findings.h"
#include "tests/ui/driver.h"
#include "ui/models/language.h"

using namespace fettle;
using namespace fettle::testing;
using namespace fettle::ui;

class InspectorTest : public WindowDriver {
  Q_OBJECT

  enum Column { line, text, label, doubt, in_split };
  enum Tab { counts, lengths, found, suspects };

  int shown() const { return rows_of("inspected_rows"); }

  void inspect(const Json& more = Json::object()) {
    open_config(3, more);
    go_to(Step::labels);
    EVENTUALLY(shown() > 0);
  }

  QString reading(const char* name) const { return await<QPlainTextEdit>(name)->toPlainText(); }
  int current() const { return await<QTableView>("inspected_rows")->currentIndex().row(); }

  QString words_in(const char* name) const {
    QString words;
    for (const QLabel* part : await(name)->findChildren<QLabel*>()) words += part->text() + '\n';
    return words;
  }

  void audit() {
    click_tab("inspector_tabs", suspects);
    click("quick_audit");
    EVENTUALLY(text_of("review_position").startsWith("Suspect 1 of") && shown() < 300 && shows("clear_filter") &&
               find<QPushButton>("clear_filter")->text() == "Suspects");
  }

 private Q_SLOTS:
  void search_bars_and_sorting_choose_the_rows() {
    inspect();
    QCOMPARE(shown(), 300);
    type("search", "JEANS in a longer");
    EVENTUALLY(shown() == 1);
    click("as_tokens");
    EVENTUALLY(reading("row_text").startsWith("[CLS] · do · you"));
    type("search", "");
    click_cell("label_counts", 0);
    EVENTUALLY(shown() == 50);
    QCOMPARE(cell("inspected_rows", 49, label), cell("label_counts", 0).section(':', 0, 0));
    click("clear_filter");
    EVENTUALLY(shown() == 300);

    QHeaderView* header = find<QTableView>("inspected_rows")->horizontalHeader();
    QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, QPoint(header->sectionViewportPosition(label) + 20, 8));
    EVENTUALLY(cell("inspected_rows", 0, label) == cell("inspected_rows", 49, label));
    click_tab("inspector_tabs", lengths);
    EVENTUALLY(rows_of("token_lengths") > 0);
    click_cell("token_lengths", 0);
    EVENTUALLY(shown() == cell("token_lengths", 0).section(": ", -1).toInt());
  }

  void a_finding_shows_its_rows() {
    const fs::path flawed =
        scratch->file("flawed.csv", read_file(example) + "Same,product\nSame,billing\nSame,returns\nSame,account\n");
    inspect({{"data", {{"train", flawed.string()}}}});
    click_tab("inspector_tabs", found);
    QTest::mouseClick(await("labels-conflict")->findChild<QPushButton*>("show_rows"), Qt::LeftButton);
    EVENTUALLY(shown() <= 4 && cell("inspected_rows", 1, text) == "Same");
  }

  void edits_are_undone_kept_and_trained_on() {
    const fs::path copy = scratch->file("tickets.csv", read_file(example));
    inspect({{"data", {{"train", copy.string()}}}});
    click_cell("inspected_rows", 0, text);
    type("new_label", "billing");
    EVENTUALLY(cell("inspected_rows", 0, label) == "billing");
    click("undo");
    EVENTUALLY(cell("inspected_rows", 0, label) == "product");
    click("redo");
    EVENTUALLY(cell("inspected_rows", 0, label) == "billing");
    click_cell("inspected_rows", 1, text);
    click("drop");
    EVENTUALLY(cell("label_counts", 5).startsWith("product"));
    click_cell("label_counts", 5);
    type("new_name", "billing");
    EVENTUALLY(rows_of("label_counts") == 5);

    click("save_cleaned");
    answer_dialog(path("clean.csv"));
    EVENTUALLY(path_exists(scratch->path() / "clean.csv"));
    const QString cleaned = qt(read_file(scratch->path() / "clean.csv"));
    QVERIFY(cleaned.count('\n') == 300 && !cleaned.contains(",product") && !cleaned.contains("outdoor wood"));
    QCOMPARE(read_file(copy), read_file(example));

    open_window();
    window->open(path("config.json"));
    EVENTUALLY(text_of("data_summary").contains("one of 5 labels"));
    train();
    QCOMPARE(read_json(runs().at(0).model() / "config.json")["id2label"].size(), 5);
  }

  void suspects_are_reviewed_with_one_key_each() {
    inspect();
    audit();
    const QString given = cell("inspected_rows", 0, label);
    for (const Qt::Key key : {Qt::Key_A, Qt::Key_K, Qt::Key_D}) QTest::keyClick(find("review"), key);
    EVENTUALLY(text_of("review_position").startsWith("Suspect 4 of") && cell("inspected_rows", 0, label) != given);
    go_to(Step::data);
    // The dropped row may have been on either side of the split.
    EVENTUALLY(text_of("data_summary").startsWith("269 rows to train on, 30") ||
               text_of("data_summary").startsWith("270 rows to train on, 29"));
  }

  void the_whole_text_is_read_and_copied_with_its_other_columns() {
    const QString essay = QString("A long complaint, ").repeated(100) + "the end";
    std::string table = "text,label,source\n\"" + essay.toStdString() + "\",angry,letter\n";
    for (int i = 0; i < 40; ++i) table += "note " + std::to_string(i) + (i % 2 == 0 ? ",angry,web\n" : ",calm,web\n");
    inspect({{"data", {{"train", scratch->file("notes.csv", table).string()}, {"text", "text"}, {"label", "label"}}}});
    EVENTUALLY(reading("row_text") == essay);
    QCOMPARE(reading("row_columns"), "source: letter");
    choose_from_menu("inspected_rows", 0, text, "copy_cell");
    QCOMPARE(QGuiApplication::clipboard()->text(), essay);
    choose_from_menu("inspected_rows", 2, text, "drop_rows");
    EVENTUALLY(text_of("row_facts").startsWith("Line 4 · dropped") && reading("row_text") == "note 1");
    choose_from_menu("label_counts", 0, 0, "copy");
    QCOMPARE(QGuiApplication::clipboard()->text(), "angry");
  }

  void text_has_most_of_the_width_and_dragged_sizes_come_back() {
    inspect();
    const auto header = [this] { return await<QTableView>("inspected_rows")->horizontalHeader(); };
    const auto side = [this] { return await<QSplitter>("inspector_panes")->sizes().at(1); };
    EVENTUALLY(header()->sectionSize(text) > header()->width() * 3 / 5);
    const int side_before = side();
    drag_by(await<QSplitter>("inspector_panes")->handle(1), {4, 100}, {-60, 0});
    EVENTUALLY(side() == side_before + 60);
    const int before = header()->sectionSize(text);
    drag_by(header()->viewport(), {header()->sectionViewportPosition(label) - 1, 8}, {-100, 0});
    QCOMPARE(header()->sectionSize(text), before - 100);
    Q_EMIT header()->customContextMenuRequested({8, 8});
    auto* menu = await<QMenu>("column_menu");
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().at(0)).center());
    restart();
    EVENTUALLY(shown() == 300 && header()->sectionSize(text) == before - 100 && !header()->isSectionHidden(in_split));
    QVERIFY(std::abs(side() - side_before - 60) <= 2);
  }

  void labelling_from_the_keyboard_moves_on() {
    inspect();
    click_cell("inspected_rows", 0, text);
    for (const char* start : {"bil", "ret"}) {
      key_in(start);
      QTest::keyClick(window->focusWidget(), Qt::Key_Return);
    }
    QCOMPARE(current(), 2);
    QTest::keyClick(window->focusWidget(), Qt::Key_Delete);
    QCOMPARE(current(), 3);
    EVENTUALLY(cell("inspected_rows", 2, in_split) == "dropped");
    QCOMPARE(cell("inspected_rows", 0, label), "billing");
    QCOMPARE(cell("inspected_rows", 1, label), "returns");

    key_in("acc");
    window->open(qt(scratch->file("other.csv", read_file(example) + "One more,billing\n").string()));
    EVENTUALLY(rows_of("rows") == 301);
    go_to(Step::labels);
    QCOMPARE(await<QComboBox>("new_label")->currentText(), "");
  }

  void the_card_and_the_table_follow_each_other() {
    inspect();
    audit();
    QCOMPARE(current(), 0);
    QVERIFY(cell("inspected_rows", 0, doubt).section(' ', 0, 0).toDouble() >= 50);
    QVERIFY(text_of("review_doubt").contains(cell("inspected_rows", 0, doubt)));
    click("keep");
    QCOMPARE(current(), 1);
    click_cell("inspected_rows", 5, text);
    QVERIFY(text_of("review_position").startsWith("Suspect 6 of"));
    QCOMPARE(reading("suspect_text"), cell("inspected_rows", 5, text));
  }

  void a_review_and_merges_outlast_finish_and_a_restart() {
    inspect();
    click_cell("label_counts", 5);
    type("new_name", cell("label_counts", 0).section(':', 0, 0));
    EVENTUALLY(rows_of("label_counts") == 5);
    audit();
    const int listed = shown();
    click_cell("inspected_rows", 13, text);
    click("finish");
    const QString stopped = QString("You stopped at suspect 14 of %1.").arg(listed);
    QCOMPARE(text_of("review_position"), stopped);
    finish_background_work();
    QCoreApplication::processEvents();
    restart();
    EVENTUALLY(text_of("review_position") == stopped);
    click("resume_review");
    EVENTUALLY(text_of("review_position").startsWith("Suspect 14 of") && shown() == listed && current() == 13);
    click_tab("inspector_tabs", counts);
    QCOMPARE(rows_of("label_counts"), 5);

    const fs::path kept = fs::directory_iterator(SavedState::usual_file().parent_path() / "audits")->path();
    write_file(kept, "{\"suspects\": [{\"row\"");
    restart();
    EVENTUALLY(shows("state-damaged") && shown() == 300 && !path_exists(kept));
  }

  void an_empty_inspector_offers_to_choose_a_file() {
    go_to(Step::labels);
    click("choose_labelled_file");
    answer_dialog(qt(example.string()));
    EVENTUALLY(rows_of("rows") == 300);
  }

  void findings_name_options_and_leave_the_users_text_alone() {
    window->open(qt(scratch->file("gaps.csv", read_file(example) + "No label yet,\n").string()));
    QVERIFY(
        words_in("unlabelled-rows").remove(QRegularExpression("[\"“”]")).contains("set Unlabelled rows to Skip them"));
    QCOMPARE(in_words("Write it like training.seed=1, or keep {loss}."),
             "Write it like training.seed=1, or keep {loss}.");
    QVERIFY(message_of(findings::file_missing({{"path", "data.task"}})).contains("data.task"));
    Finding of_earlier_release = findings::file_missing({{"path", "data.csv"}});
    of_earlier_release.args.erase("path");
    QCOMPARE(message_of(of_earlier_release), qt(of_earlier_release.message));
  }

  void no_finding_or_help_shows_a_key_in_any_language() {
    static const QRegularExpression key(
        R"(\b(data|model|training|hardware)\.(?!safetensors)[a-z_.]*[a-z]\b(?!=)|_label\b)");
    QStringList texts;
    for (const char* language : {"de", "es", "zh_CN", "en"}) {
      choose_language(language);
      for (const FindingKind* kind : FindingKind::all()) texts << in_words(kind->message) << in_words(kind->fix);
      for (const OptionSpec* option : all_options()) texts << in_words(option->help);
    }
    QVERIFY(texts.size() > 1000);
    QCOMPARE(texts.filter(key).join('\n'), "");
  }

  void every_finding_of_the_libraries_can_be_translated() {
    const QRegularExpression declaration("FETTLE_FINDING\\(\\w+,\\s*\"([^\"]+)");
    QStringList codes;
    for (const auto& entry : fs::recursive_directory_iterator("core")) {
      if (!entry.path().string().ends_with("findings.h")) continue;
      for (auto found = declaration.globalMatch(qt(read_file(entry.path()))); found.hasNext();)
        codes << found.next().captured(1);
    }
    QVERIFY(codes.size() > 500);
    codes.removeIf([](const QString& code) { return FindingKind::find(code.toStdString()) != nullptr; });
    QCOMPARE(codes.join(' '), "");
  }

  void the_metric_precision_is_not_named_like_the_option() {
    choose_language("de");
    const auto restore = qScopeGuard([] { choose_language("en"); });
    QCOMPARE(metric_name("precision"), "Präzision");
    QCOMPARE(metric_name("accuracy"), "Genauigkeit");
  }

  void templates_devices_and_automatic_fields_say_what_they_mean() {
    click_tab("starts", 1);
    EVENTUALLY(text_of("reviews_settings").contains("Model: roberta-large · Maximum length: 512"));
    open_config(3, {{"hardware", {{"devices", "cpu,cpu"}}}});
    EVENTUALLY(text_of("start_text").endsWith("2 CPU workers"));
    QCOMPARE(await<QComboBox>("data.task")->currentText(), "Auto: Single-label");
    go_to(Step::model);
    EVENTUALLY(await<QLineEdit>("model.max_length")->placeholderText() == "Auto: 64");
    go_to(Step::train);
    QCOMPARE(await<QComboBox>("training.best_metric")->currentText(), "Auto: " + metric_name("f1_macro"));
  }

  void class_weights_are_typed_into_a_table() {
    open_config(3);
    go_to(Step::train);
    const auto weights = [this] {
      return Json::parse(reading("draft_json").toStdString())["training"]["class_weights"];
    };
    QTest::keyClick(await("training.class_weights"), Qt::Key_Down);
    QVERIFY(weights() == "balanced");
    QTest::keyClick(await("training.class_weights"), Qt::Key_Down);
    QCOMPARE(rows_of("weights"), 6);
    const auto enter = [this](int row, const char* weight) {
      click_cell("weights", row, 2);
      key_in(weight);
      QTest::keyClick(window->focusWidget(), Qt::Key_Return);
    };
    enter(1, "2.5");
    EVENTUALLY(weights()[cell("weights", 1).toStdString()] == 2.5);
    enter(2, "0");
    EVENTUALLY(shows("option-invalid"));
  }
};

QTEST_MAIN(InspectorTest)
#include "inspector_test.moc"
