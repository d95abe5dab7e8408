// Searches and cross-validations, started and read in the window.

#include "core/search/study.h"
#include "core/training/queue_runner.h"
#include "tests/ui/driver.h"
#include "ui/plots/chart.h"

using namespace fettle;
using namespace fettle::testing;
using namespace fettle::ui;

class StudiesTest : public WindowDriver {
  Q_OBJECT

  static Study only_study() { return Study::load(*fs::directory_iterator(studies_folder())); }

 private Q_SLOTS:
  void a_search_outlives_the_window_and_plots_its_trials() {
    open_config(12, {{"training", {{"learning_rate", 3e-3}}}});
    go_to(Step::train);
    type("search_trials", "3");
    click("search_values");
    type("search_training.batch_size", "8..x");
    click("start_search");
    EVENTUALLY(shows("search-invalid"));
    type("search_training.batch_size", "8, 32");
    click("start_search");
    EVENTUALLY(rows_of("trials") == 3);
    keep_picture("search-live");
    window.reset();
    EVENTUALLY(only_study().status() == RunStatus::completed);

    restart();
    EVENTUALLY(text_of("search_verdict").contains("default settings"));
    QCOMPARE(rows_of("studies"), 1);
    QCOMPARE(await<Chart>("plot_training.learning_rate")->point_count(), 3);
    QCOMPARE(await<Chart>("plot_training.batch_size")->point_count(), 3);
    keep_picture("search");
    const Json best = only_study().answer().at("best");
    click("use_winner");
    EVENTUALLY(shows("training.learning_rate"));
    QCOMPARE(await<QLineEdit>("training.learning_rate")->text().toDouble(),
             best.at("settings").at("training.learning_rate").get<double>());
    keep_picture("train");
    click_cell("studies", 0);
    click("open_winner");
    EVENTUALLY(text_of("run_status") == "Completed");
  }

  void a_run_with_few_rows_offers_cross_validation() {
    open_config(4, {{"data", {{"folds", 2}}}});
    train();
    click_tab("run_tabs", 1);
    click("offer_cross_validation");
    EVENTUALLY(text_of("study_status") == "Completed");
    QCOMPARE(only_study().answer().at("rows").get<int>(), 300);
    const auto names_all_rows = [](const QLabel* words) { return words->isVisible() && words->text().contains("300"); };
    EVENTUALLY(std::ranges::any_of(await("study_tabs")->findChildren<QLabel*>(), names_all_rows));
    keep_picture("folds");
    click_tab("study_tabs", 1);
    QCOMPARE(cell("trials", 1), "Fold 2");
  }

  void folds_can_be_stopped_and_resumed() {
    open_config(1'000'000);
    go_to(Step::train);
    type("data.folds", "3");
    click("start_folds");
    EVENTUALLY(rows_of("trials") == 3 && only_study().steps() > 0);
    for (int round = 0; round < 2; ++round) {
      click("stop_study");
      EVENTUALLY(text_of("study_status") == "Stopped");
      const int64_t steps = only_study().steps();
      QCOMPARE(only_study().run_of(only_study().trials[0]).checkpoint_steps().back(), steps);
      if (round == 1) break;
      click("resume_study");
      EVENTUALLY(only_study().steps() > steps);
    }
    click("trash_study");
    click("confirm");
    EVENTUALLY(!shows("studies") && !queue_has_runner());
  }

  void rows_are_held_out_by_a_column() {
    std::string table = "text,label,customer\n";
    for (int row = 0; row < 100; ++row)
      table +=
          "my parcel " + std::to_string(row) + (row % 2 == 0 ? ",late,c" : ",lost,c") + std::to_string(row / 14) + '\n';
    open_config(
        1,
        {{"data", {{"train", scratch->file("rows.csv", table).string()}, {"label", "label"}, {"validation", 0.15}}}});
    auto* box = await<QComboBox>("split_by");
    for (const char* choice : {"Group: customer", "Time: customer"}) {
      box->setCurrentIndex(box->findText(choice) - 1);
      QTest::keyClick(box, Qt::Key_Down);
      if (choice[0] == 'G') EVENTUALLY(text_of("data_summary").contains(QRegularExpression(" 1[46] to validate")));
    }
    EVENTUALLY(shows("times-unreadable"));
    keep_picture("split");
  }
};

QTEST_MAIN(StudiesTest)
#include "studies_test.moc"
