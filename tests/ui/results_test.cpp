// What the window does with finished runs: results, trying a model, sweeps and comparisons.

#include <QClipboard>
#include <QDesktopServices>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSpinBox>
#include <QStandardItemModel>

#include "core/tasks/classification/analysis.h"
#include "tests/ui/driver.h"
#include "ui/models/language.h"
#include "ui/models/wording.h"
#include "ui/plots/chart.h"
#include "ui/widgets/tables.h"

using namespace fettle;
using namespace fettle::testing;
using namespace fettle::ui;

class ResultsTest : public WindowDriver {
  Q_OBJECT

  enum Tab { progress, results, try_it, where_it_fails, use, config, logs };
  enum View { most_confused, matrix, threshold, calibration, cutoff };

  /// A copy of the recorded run of format 1, among the window's runs. Each is a minute newer than the one before.
  RunFolder add_run(const std::string& name, const Json& settings = Json::object()) const {
    RunFolder run(runs_folder() / name);
    make_folder(runs_folder());
    fs::copy("tests/fixtures/format-1/run", run.path(), fs::copy_options::recursive);
    Json config = read_json(run.config());
    config.merge_patch(settings);
    write_json(run.config(), config);
    fs::last_write_time(run.config(), fs::file_time_type::clock::now() - std::chrono::minutes(100 - runs().size()));
    return run;
  }

  /// Makes it a completed run with ten rows for each label but the last `unused`. The model gets `right` of each ten
  /// right, and says the first label otherwise. With a negative `right` it says each label in turn.
  static void give_results(const RunFolder& run, int labels, int right, int unused = 0) {
    const auto name = [](int label) { return "a_label_with_a_long_name_" + std::to_string(label); };
    Json summary = read_json(run.summary());
    summary.update({{"status", "completed"}, {"labels", Json::array()}, {"validation_rows", 10 * (labels - unused)}});
    std::string table = "row,text,label,prediction";
    for (int label = 0; label < labels; ++label) {
      summary["labels"].push_back(name(label));
      table += ",score:" + name(label);
    }
    for (int row = 0; row < 10 * (labels - unused); ++row) {
      const int said = right < 0 ? row % labels : (row % 10 < right ? row / 10 : 0);
      table += '\n' + std::to_string(row) + ",text " + std::to_string(row) + ',' + name(row / 10) + ',' + name(said);
      for (int label = 0; label < labels; ++label) table += label == said ? ",1" : ",0";
    }
    write_file(run.predictions(), table + '\n');
    write_json(run.summary(), summary);
  }

  void open_results(const RunFolder& run) {
    open_window();
    window->open(qt(run.path().string()));
    click_tab("run_tabs", results);
  }

  QStringList column_of(const char* view, int column) const {
    QStringList cells;
    for (int row = 0; row < rows_of(view); ++row) cells << cell(view, row, column);
    return cells;
  }

  QStringList shown_headers(const char* name) const {
    const auto* table = await<QTableView>(name);
    QStringList headers;
    for (int column = 0; column < table->model()->columnCount(); ++column) {
      if (!table->isColumnHidden(column)) headers << table->model()->headerData(column, Qt::Horizontal).toString();
    }
    return headers;
  }

  QUrl opened_;

 public Q_SLOTS:
  void note_opened(const QUrl& url) { opened_ = url; }

 private Q_SLOTS:
  void a_confusion_leads_to_its_rows_and_into_the_inspector() {
    open_config(40, {{"training", {{"learning_rate", 0.003}}}});
    train();
    click_tab("run_tabs", results);
    EVENTUALLY(rows_of("label_scores") == 6 && rows_of("confusions") == 6);
    int column = 0;
    while (cell("confusions", 0, column).isEmpty()) ++column;
    click_cell("confusions", 0, column);
    QCOMPARE(rows_of("mistakes"), cell("confusions", 0, column).toInt());

    click_tab("result_views", threshold);
    EVENTUALLY(text_of("at_threshold").contains("from 0.50 up"));
    QTest::keyClick(find("thresholds"), Qt::Key_Left);
    QVERIFY(text_of("at_threshold").contains("from 0.4"));
    using namespace classification;
    const ScoredRows scored(RunResults::load(runs().at(0)));
    const std::vector<ThresholdPoint> curve = precision_recall(scored, 0);
    QVERIFY(curve.front().recall == 1 && curve.back().threshold == 1);
    for (const ThresholdPoint& point : curve) {
      const ConfusionCounts counted = counts_at(scored, 0, point.threshold);
      QVERIFY(point.precision == counted.precision() && point.recall == counted.recall());
    }
    click_tab("result_views", calibration);
    EVENTUALLY(find<Chart>("calibration")->point_count() > 2);

    const QString text = cell("mistakes", 0);
    click("inspect_row");
    EVENTUALLY(rows_of("inspected_rows") == 1 && cell("inspected_rows", 0, 1) == text);
  }

  void a_test_file_and_other_files_open_in_the_same_views() {
    const QString test =
        qt(scratch->file("test.csv", "message,team\nWhere is my box?,delivery\nA wrong bill,billing\n").string());
    open_config(3, {{"data", {{"test", test.toStdString()}}}});
    QVERIFY(text_of("data_summary").contains("2 to test on"));
    train();
    click_tab("run_tabs", results);
    EVENTUALLY(text_of("rows_accuracy") == "Accuracy on 2 rows" && shows("word_counts_accuracy"));
    QVERIFY(shows("offer_cross_validation") && !shows("inspect_row"));
    QTest::keyClick(await("scored_set"), Qt::Key_Up);
    EVENTUALLY(text_of("rows_accuracy") == "Accuracy on 30 rows" && shows("inspect_row"));

    click("score_file");
    answer_dialog(qt(scratch->file("other.csv", "message,team\nHello,sales\nA wrong bill,billing\n").string()));
    EVENTUALLY(shows("labels-not-of-model"));
    click("score_file");
    answer_dialog(qt(example.string()));
    EVENTUALLY(text_of("rows_accuracy") == "Accuracy on 300 rows" && shows("test-texts-leak"));
    QVERIFY(rows_of("label_scores") == 6 && !shows("labels-not-of-model"));

    window->open(qt(ScoredSet::all_of(runs().at(0)).back().folder.string()));
    EVENTUALLY(shows("scored_model") && text_of("rows_accuracy") == "Accuracy on 300 rows");
    type("scored_model", qt(runs().at(0).model().string()));
    type("scored_file", test);
    EVENTUALLY(text_of("rows_accuracy") == "Accuracy on 2 rows" && !shows("offer_cross_validation"));
    QVERIFY(
        find<QComboBox>("scored_set")->currentText().endsWith(qt(runs().at(0).path().filename().string()) + "/model"));
  }

  void a_column_that_was_wide_is_fitted_again() {
    QStandardItemModel model(1, 3);
    const std::unique_ptr<QTableView> view(fettle::ui::table_view(&model, "table", {}));
    view->show();
    fettle::ui::fit_columns(view.get(), {});
    const int fitted = view->columnWidth(0);
    fettle::ui::fit_columns(view.get(), {0});
    QVERIFY(view->columnWidth(0) > fitted);
    view->setColumnWidth(1, 2 * fitted);
    fettle::ui::fit_columns(view.get(), {});
    QCOMPARE(view->columnWidth(0), fitted);
  }

  void plain_text_is_not_taken_for_the_plain_recipe() {
    QVERIFY(fettle::ui::in_words(options::batch_size.help).contains("chat and plain text"));
  }

  void scores_of_several_labels_say_that_they_ignore_the_thresholds() {
    open_config(3, {{"data", {{"task", "multi_label"}}}});
    train();
    click_tab("run_tabs", results);
    EVENTUALLY(shows("scores-without-thresholds"));
  }

  void a_temperature_a_threshold_and_a_cutoff_are_applied() {
    open_config(60, {{"training", {{"learning_rate", 0.003}}}, {"data", {{"validation", example.string()}}}});
    train();
    const auto applied = [&](const char* key) {
      return read_json(runs().at(0).model() / "config.json")["fettle"].contains(key);
    };
    click_tab("run_tabs", results);
    click_tab("result_views", calibration);
    EVENTUALLY(text_of("calibration_errors").contains("with a temperature") && !applied("temperature"));
    click("apply_temperature");
    EVENTUALLY(applied("temperature"));
    click_tab("result_views", threshold);
    click("apply_threshold");
    EVENTUALLY(applied("thresholds") && text_of("thresholds_effect").contains("Accuracy"));
    click("reset_thresholds");
    EVENTUALLY(!applied("thresholds") && text_of("thresholds_effect").isEmpty());
    click_tab("result_views", cutoff);
    await<QSpinBox>("cutoff_accuracy")->setValue(60);
    EVENTUALLY(text_of("cutoff_outcome").startsWith("From a confidence of"));
    click("apply_cutoff");
    EVENTUALLY(applied("cutoff"));
  }

  void a_regression_shows_predicted_against_true() {
    std::string table = "text,other,score\n";
    for (int i = 0; i < 100; ++i) table += "parcel " + std::to_string(i) + ",late," + std::to_string(i / 7.0) + "\n";
    open_config(
        3,
        {{"data", {{"train", scratch->file("scores.csv", table).string()}, {"text", "text"}, {"text_pair", "other"}}}});
    train();
    click_tab("run_tabs", results);
    EVENTUALLY(await<Chart>("scatter")->point_count() == 10 + 2);
    QVERIFY(shows("headline_pearson") && text_of("interval_mae").contains("–"));
    QCOMPARE(cell("mistakes", 0, 3), "late");
    click_tab("run_tabs", try_it);
    QTest::keyClicks(await("try_text"), "parcel");
    EVENTUALLY(text_of("try_answer").contains('.'));
    QVERIFY(text_of("try_answer").section('.', 1).size() < 6);
  }

  void a_model_is_tried_and_its_curves_are_saved() {
    open_config(9);
    train();
    for (const char* name : {"chart.png", "chart.pdf", "chart.csv"}) {
      QTest::mouseClick(find("loss")->findChild<QPushButton*>("save_chart"), Qt::LeftButton);
      answer_dialog(path(name));
      EVENTUALLY(QFileInfo(path(name)).size() > 100);
    }
    click_tab("run_tabs", try_it);
    QTest::keyClicks(await("try_text"), "Where is my parcel?");
    EVENTUALLY(rows_of("scores") == 6 && cell("scores", 0).startsWith(text_of("try_answer")));
    EVENTUALLY(!find<QPlainTextEdit>("try_text")->extraSelections().isEmpty());
    QVERIFY(text_of("try_certainty").contains("onfidence"));
    // An emoji is one code point to the command, and two places to Qt.
    find<QPlainTextEdit>("try_text")->setPlainText("😀 parcel refund");
    QVERIFY(find<QPlainTextEdit>("try_text")->extraSelections().isEmpty());
    EVENTUALLY(!find<QPlainTextEdit>("try_text")->extraSelections().isEmpty());
    for (const QTextEdit::ExtraSelection& mark : find<QPlainTextEdit>("try_text")->extraSelections()) {
      QVERIFY(QStringList({"😀", "parcel", "refund"}).contains(mark.cursor.selectedText()));
      QVERIFY((text_of("words_for") + text_of("words_against")).contains(mark.cursor.selectedText()));
    }
    click("label_file");
    answer_dialog(qt(example.string()));
    answer_dialog(path("labelled.csv"));
    EVENTUALLY(text_of("labelled").startsWith("Saved to"));
    QCOMPARE(qt(read_file(scratch->path() / "labelled.csv")).count('\n'), 301);
    QVERIFY(read_file(scratch->path() / "labelled.csv").starts_with("message,team,prediction,confidence,unsure,"));
    click_tab("run_tabs", logs);
    QCOMPARE(find<QComboBox>("log_rank")->count(), 1);
  }

  void the_worst_group_comes_first_and_a_report_is_saved() {
    const RunFolder run = add_run("sliced");
    std::string table = "text,label,region\n";
    for (int row = 0; row < 100; ++row)
      table += "text " + std::to_string(row) + ",a," + (row % 10 < 5 ? "north" : "<b>south</b>") + '\n';
    Json settings = read_json(run.config());
    settings["data"] = {{"train", scratch->file("rows.csv", table).string()}, {"text", "text"}, {"label", "label"}};
    write_json(run.config(), settings);
    give_results(run, 10, 5);
    open_results(run);
    click_tab("run_tabs", where_it_fails);
    EVENTUALLY(rows_of("slices") == 4);
    QCOMPARE(QStringList({cell("slices", 0, 0), cell("slices", 0, 1), cell("slices", 0, 2), cell("slices", 0, 3)}),
             QStringList({"region", "<b>south</b>", "50", "10.0 %"}));
    EVENTUALLY(rows_of("slice_mistakes") == 45);
    click_cell("slices", 1);
    EVENTUALLY(rows_of("slice_mistakes") == 0 && text_of("slice_heading").contains("north"));

    QDesktopServices::setUrlHandler("file", this, "note_opened");
    click("report");
    auto* choices = await<QMenu>("report_choices");
    QTest::mouseClick(choices, Qt::LeftButton, {}, choices->actionGeometry(choices->actions().last()).center());
    answer_dialog(path("report.html"));
    EVENTUALLY(opened_ == QUrl::fromLocalFile(path("report.html")));
    QDesktopServices::unsetUrlHandler("file");
    QVERIFY(qt(read_file(scratch->path() / "report.html")).contains("text 15"));
  }

  void a_sweep_goes_on_without_the_window_and_is_compared() {
    open_config(9, {{"data", {{"validation", example.string()}}}});
    go_to(Step::train);
    type("sweep_values", "1e-3, 3e-3");
    type("sweep_seeds", "1, 2");
    click("enqueue");
    EVENTUALLY(shows("run_table"));
    window.reset();
    const auto done = [](const RunFolder& run) { return path_exists(run.summary()) && !run.has_live_supervisor(); };
    EVENTUALLY(std::ranges::count_if(runs(), done) == 4);

    open_window();
    click("all_runs");
    EVENTUALLY(rows_of("run_table") == 4);
    click_cell("run_table", 0, RunList::state);
    click_cell("run_table", 3, RunList::state, Qt::ShiftModifier);
    click("compare");
    EVENTUALLY(rows_of("compared_scores") == 4 && rows_of("compared_groups") == 2 && rows_of("compared_configs") == 4);
    EVENTUALLY(find<Chart>("loss_chart")->point_count() == 4 * 9);
    QVERIFY(cell("compared_scores", 1, 2).contains("interval") && cell("compared_groups", 0, 1).contains("±"));
    QVERIFY(column_of("compared_scores", 0).contains("Learning rate 0.003, Seed 2"));
    QCOMPARE(shown_headers("compared_configs"), QStringList({"Name", "Learning rate", "Seed"}));
  }

  void runs_are_named_by_what_differs_and_are_filtered() {
    click("all_runs");
    click("set_up_run");
    EVENTUALLY(!shows("no_runs"));
    add_run("a");
    add_run("b", {{"training", {{"learning_rate", 2e-5}}}});
    add_run("c", {{"training", {{"learning_rate", 2e-5}, {"seed", 7}}}});
    add_run("d");
    RunNotes{"text cleaned", ""}.save(add_run("e", {{"model", {{"name", "org/other"}}}}));
    click("all_runs");
    EVENTUALLY(rows_of("run_table") == 5 && !cell("run_table", 4, RunList::duration).isEmpty());
    QCOMPARE(column_of("run_table", RunList::name),
             QStringList({"text cleaned", "rows · model (2)", "Seed 7", "Learning rate 2e-5", "rows · model"}));
    QCOMPARE(shown_headers("run_table"), QStringList({"Name", "Status", "Macro F1", "Model", "Data", "Duration",
                                                      "Started", "Note", "Learning rate", "Seed"}));
    type("run_filter", "ROWS 2e-5");
    QCOMPARE(column_of("run_table", RunList::name), QStringList({"Seed 7", "Learning rate 2e-5"}));
    type("run_filter", "nothing like it");
    click("clear_run_filter");
    EVENTUALLY(rows_of("run_table") == 5);
  }

  void a_run_has_a_menu_in_the_table_and_in_the_sidebar() {
    const RunFolder first = add_run("a");
    add_run("b", {{"training", {{"batch_size", 4}}}});
    click("all_runs");
    EVENTUALLY(rows_of("run_table") == 2);
    choose_from_menu("run_table", 0, RunList::state, "copy");
    EVENTUALLY(QGuiApplication::clipboard()->text().startsWith("Batch size 4\tStopped\t0.077\tmodel\trows\t"));
    choose_from_menu("run_table", 0, RunList::state, "rename_run");
    auto* editor = find("run_table")->findChild<QLineEdit*>();
    QTest::keyClicks(editor, "Small batches");
    QTest::keyClick(editor, Qt::Key_Return);
    EVENTUALLY(cell("runs", 0, RunList::brief).startsWith("Small batches\n"));
    choose_from_menu("run_table", 0, RunList::state, "open_run");
    EVENTUALLY(text_of("run_name") == "Small batches");
    click_tab("run_tabs", config);
    QVERIFY(column_of("run_settings", 1).contains("2 CPU workers"));

    choose_from_menu("runs", 1, RunList::brief, "copy_path");
    QCOMPARE(QGuiApplication::clipboard()->text(), qt(first.path().string()));
    choose_from_menu("runs", 1, RunList::brief, "trash_runs");
    click("confirm");
    EVENTUALLY(rows_of("runs") == 1 && !path_exists(first.path()));
  }

  void a_comparison_gives_its_verdict_data() {
    QTest::addColumn<int>("right");
    QTest::addColumn<QString>("verdict");
    QTest::addRow("better") << 9 << R"("Seed 7" is better than "rows · model".)";
    QTest::addRow("same") << 5 << R"("Seed 7" and "rows · model" cannot be told apart.)";
    QTest::addRow("worse") << 1 << R"("rows · model" is better than "Seed 7".)";
  }

  void a_comparison_gives_its_verdict() {
    QFETCH(int, right);
    QFETCH(QString, verdict);
    give_results(add_run("a"), 6, 5);
    give_results(add_run("b", {{"training", {{"seed", 7}}}}), 6, right);
    click("all_runs");
    EVENTUALLY(rows_of("run_table") == 2);
    click_cell("run_table", 0, RunList::state);
    click_cell("run_table", 1, RunList::state, Qt::ShiftModifier);
    choose_from_menu("run_table", 0, RunList::state, "compare_runs");
    EVENTUALLY(rows_of("compared_scores") == 2);
    QVERIFY2(text_of("verdict").startsWith(verdict), qPrintable(text_of("verdict")));
  }

  void fifteen_classes_fit_below_the_headline_scores_and_more_open_on_pairs() {
    const RunFolder run = add_run("a");
    give_results(run, 15, 8, 1);
    open_results(run);
    const auto* table = await<QTableView>("confusions");
    QCOMPARE(window->size(), QSize(1280, 720));
    EVENTUALLY(table->verticalScrollBar()->maximum() == 0 && table->horizontalScrollBar()->maximum() == 0);
    QCOMPARE(text_of("headline_accuracy"), "81.4 %");  // 10 + 13 × 8 of 140.
    QVERIFY(text_of("commonest_accuracy") == "7.1 %" && !shows("no-better-than-guessing"));
    QCOMPARE(cell("label_scores", 14, 4), "No rows");
    find<QTableView>("label_scores")->sortByColumn(4, Qt::DescendingOrder);
    QCOMPARE(cell("label_scores", 14, 4), "No rows");

    give_results(run, 40, 7);
    open_results(run);
    click_cell("confused_pairs", 0);
    QCOMPARE(rows_of("mistakes"), 3);
    QVERIFY(rows_of("confused_pairs") == 39 && !shows("confusions"));
  }

  void a_model_that_only_guesses_is_flagged_above_the_charts() {
    const RunFolder run = add_run("a");
    give_results(run, 6, 0);
    window->open(qt(run.path().string()));
    const auto top_of = [&](const char* name) { return await(name)->mapTo(window.get(), QPoint()).y(); };
    EVENTUALLY(top_of("no-better-than-guessing") < top_of("loss") && top_of("one-class-predicted") < top_of("loss"));
    QVERIFY(cell("runs", 0, RunList::brief).contains("Learnt nothing"));
    QVERIFY(text_of("readings").contains("peak memory 356 MB"));
    const auto [lowest, highest] = find<Chart>("metric_chart")->value_range();
    QVERIFY(lowest > -0.03 && highest < 1.03);
    click_tab("run_tabs", results);
    EVENTUALLY(shows("headline_accuracy") && shows("no-better-than-guessing"));

    give_results(run, 10, -1);  // Its macro F1 is five times the guess's.
    open_results(run);
    EVENTUALLY(shows("headline_accuracy") && shows("no-better-than-guessing"));
  }

  void an_ended_run_shows_the_score_of_its_saved_model() {
    const RunFolder run = add_run("a");
    Json summary = read_json(run.summary());
    summary["metrics"]["accuracy"] = 0.625;
    write_json(run.summary(), summary);
    window->open(qt(run.path().string()));
    EVENTUALLY(text_of("progress_accuracy") == "62.5 %");
  }

  void an_axis_stays_within_what_its_values_can_be() {
    for (const double value : {0.0, 1.0}) {
      const Curve flat{{1, 2}, {value, value}};
      Chart chart("x", "y");
      chart.set_value_limits(-1, 1);
      chart.show_series({{"", &flat, Series::Look::marked}});
      const auto [lowest, highest] = chart.value_range();
      QVERIFY(lowest > -0.03 && lowest < value && value < highest && highest < 1.03);
    }
  }

  void damaged_predictions_get_a_finding() {
    const RunFolder run = add_run("a");
    const QString sound = qt(read_file(run.predictions()));
    for (const QString& damaged :
         {QString(), QString("\x01\x02 no table"), sound.left(sound.size() / 2), sound.section('\n', 0, 4),
          QString(sound).replace("0.15756406", "what"), QString(sound).replace(",product,", ",produce,")}) {
      write_file(run.predictions(), damaged.toStdString());
      open_results(run);
      EVENTUALLY(shows("results-damaged"));
    }
    fs::remove(run.predictions());
    open_results(run);
    EVENTUALLY(shows("no_results") && !shows("results-damaged") && shows("clone_for_results"));
  }

  void german_has_one_number_format() {
    const auto back = qScopeGuard([] { choose_language("en"); });
    choose_language("de");
    open_results(add_run("a"));
    EVENTUALLY(text_of("headline_f1_macro") == "0,077");
    click_tab("run_tabs", config);
    EVENTUALLY(column_of("run_settings", 1).contains("0,002"));
    QCOMPARE(size_in_words(uint64_t{47} << 29), "23,5 GB");
    QCOMPARE(duration_in_words(2.5), "2,5 s");
    QCOMPARE(short_number(2.5e-5), "2,5e-5");
    const Json args = {{"free", "23.5 GB"}, {"count", 12000}, {"rate", 0.5}, {"label", "1.5"}, {"line", 12000}};
    QCOMPARE(qt(fill_in("{free} {count} {rate} {label} {line}", with_local_numbers(args))),
             "23,5 GB 12.000 0,5 1.5 12000");
  }

  void a_clone_is_automatic_again_and_has_the_current_edits() {
    open_config(3, {{"model", {{"revision", "v1"}}}});
    train();
    go_to(Step::labels);
    EVENTUALLY(rows_of("inspected_rows") == 300);
    click_cell("inspected_rows", 0, 1);
    type("new_label", "billing");
    EVENTUALLY(path_exists(scratch->path() / "config.edits.json"));

    open_window();
    window->open(qt(runs().at(0).path().string()));
    click("clone");
    EVENTUALLY(shows("clone-edits-newer"));
    const auto draft = [&] { return try_parse_json(await<QPlainTextEdit>("draft_json")->toPlainText().toStdString()); };
    QCOMPARE(text(draft()["training"]), R"({"max_steps":3})");
    QCOMPARE(qt(draft()["data"].value("edits", "")), path("config.edits.json"));
    go_to(Step::model);
    type("model.name", "other/model");
    go_to(Step::train);
    QCOMPARE(text(draft()["model"]), R"({"name":"other/model"})");
  }

  void a_run_is_noted_cloned_and_moved_to_the_trash() {
    open_config(7);
    train();
    open_window();
    click("all_runs");
    EVENTUALLY(rows_of("run_table") == 1);
    click_cell("run_table", 0, RunList::note);
    QTest::keyClick(find("run_table"), Qt::Key_F2);
    auto* editor = find("run_table")->findChild<QLineEdit*>();
    QTest::keyClicks(editor, "<b>first</b> try");
    EVENTUALLY(!cell("run_table", 0, RunList::duration).isEmpty());  // The row changes under the editor.
    QTest::keyClick(editor, Qt::Key_Return);
    EVENTUALLY(RunNotes::load(runs().at(0)).note == "<b>first</b> try");
    click("clone_selected");
    EVENTUALLY(await<QPlainTextEdit>("draft_json")->toPlainText().contains("\"max_steps\": 7"));

    const fs::path name = runs().at(0).path().filename();
    click("all_runs");
    click_cell("run_table", 0, RunList::state);
    click("trash");
    click("confirm");
    EVENTUALLY(!shows("run_table") && runs().empty());
    QVERIFY(path_exists(scratch->path() / "Trash/files" / name / "summary.json"));
  }
};

QTEST_MAIN(ResultsTest)
#include "results_test.moc"
