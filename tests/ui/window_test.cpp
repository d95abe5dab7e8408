// Setting up a run in the window, and watching it.

#include <QCheckBox>
#include <QClipboard>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QProcess>
#include <QTableView>
#include <csignal>

#include "tests/ui/driver.h"
#include "ui/backend/host.h"
#include "ui/plots/chart.h"
#include "ui/widgets/device_panel.h"

using namespace fettle;
using namespace fettle::testing;
using namespace fettle::ui;

/// While it lives, the programs that the window starts see this many cards, less one once the file `lost` is there.
class FakeCards {
 public:
  FakeCards(int cards, const QString& lost) {
    qputenv("LD_LIBRARY_PATH", sibling_program("../fakes").c_str());
    qputenv("FAKE_CARDS", QByteArray(cards, '8'));
    qputenv("FAKE_LOST", lost.toUtf8());
  }
  ~FakeCards() { qputenv("LD_LIBRARY_PATH", libraries_); }
  Q_DISABLE_COPY_MOVE(FakeCards)

 private:
  QByteArray libraries_ = qgetenv("LD_LIBRARY_PATH");
};

class WindowTest : public WindowDriver {
  Q_OBJECT

 private Q_SLOTS:
  void from_choosing_a_file_to_a_finished_run() {
    QVERIFY(!find("start")->isEnabled());
    click("choose_file");
    answer_dialog(qt(example.string()));
    EVENTUALLY(text_of("data_summary") == "270 rows to train on, 30 to validate with · one of 6 labels per row");
    QCOMPARE(find<QComboBox>("data.text")->currentText(), "message");
    QCOMPARE(find<QComboBox>("data.label")->currentText(), "team");

    QTest::keyClick(find("data.label"), Qt::Key_Up);  // With the texts as labels, each label has one row.
    EVENTUALLY(find("validation-empty") != nullptr && !find("start")->isEnabled());
    QTest::keyClick(find("data.label"), Qt::Key_Down);
    EVENTUALLY(text_of("data_summary").contains("to train on"));

    go_to(Step::model);
    type("model.name", path("model"));
    go_to(Step::devices);
    EVENTUALLY(find("cpu_workers") != nullptr);
    QTest::keyClick(find("cpu_workers"), Qt::Key_Up);
    go_to(Step::train);
    type("training.epochs", "12");
    type("training.learning_rate", "0,003");
    click("start");

    EVENTUALLY(text_of("run_status") == "Completed");
    QCOMPARE(steps_done(), 108);
    QCOMPARE(find<Chart>("loss_chart")->point_count(), 108 + 12);
    QCOMPARE(find<Chart>("metric_chart")->point_count(), 2 * 12);
    QCOMPARE(window->findChildren<DevicePanel*>().size(), 2);
    QVERIFY(read_json(runs().at(0).summary())["metrics"]["accuracy"] > 0.3);
    QVERIFY(path_exists(runs().at(0).model() / "model.safetensors"));
  }

  void a_run_outlives_the_window_and_stops_and_resumes() {
    open_config(1000000);
    click("start");
    EVENTUALLY(steps_done() > 0 && text_of("readings").contains(" of "));
    const int before_closing = steps_done();

    open_window();
    window->resume();
    EVENTUALLY(text_of("run_status") == "Running" && steps_done() > before_closing);
    click("stop");
    EVENTUALLY(text_of("run_status") == "Stopped");
    const int stopped_at = steps_done();
    QCOMPARE(runs().at(0).checkpoint_steps().back(), stopped_at);

    click("resume");
    EVENTUALLY(text_of("run_status") == "Running" && steps_done() > stopped_at);
  }

  void a_killed_worker_is_shown_with_its_cause() {
    open_config(1000000);
    click("start");
    EVENTUALLY(steps_done() > 0);
    for (const Json& event : EventReader(runs().at(0).events()).read()) {
      if (event["type"] == "start") ::kill(event["workers"][0]["pid"], SIGKILL);
    }
    EVENTUALLY(text_of("run_status") == "Failed" && find("worker-killed") != nullptr && find("resume") != nullptr);
  }

  void a_finding_appears_beside_its_field_with_its_fix() {
    open_config(3);
    go_to(Step::train);
    type("training.batch_size", "many");
    EVENTUALLY(find("option-invalid") != nullptr && !find("start")->isEnabled());
    type("training.batch_size", "8");
    go_to(Step::model);
    type("model.max_length", "999");
    EVENTUALLY(find("max-length-too-large") != nullptr && find("mend") != nullptr);
    click("start");
    EVENTUALLY(find("start")->isEnabled() && shows("mend"));
    QVERIFY(runs().empty());
    click("mend");
    QCOMPARE(find<QLineEdit>("model.max_length")->text(), "64");
    click("start");
    EVENTUALLY(text_of("run_status") == "Completed");
  }

  void gpu_panels_show_only_real_readings_data() {
    QTest::addColumn<int>("cards");
    for (const int cards : {1, 2, 8}) QTest::addRow("%d", cards) << cards;
  }

  void gpu_panels_show_only_real_readings() {
    QFETCH(int, cards);
    const FakeCards fake(cards, path("lost"));
    Json devices;
    Host host;
    connect(host.run({{"devices"}}, &host), &FettleCommand::answered, this,
            [&](const Json& answer) { devices = answer["devices"]; });
    EVENTUALLY(!devices.is_null());
    devices.erase(cards);  // The CPU.
    for (int rank = 0; rank < cards; ++rank) devices[rank]["rank"] = rank;

    // Only a real card can train, so the fake's readings are added to a recorded run.
    const RunFolder run(scratch->path() / "run");
    fs::copy("tests/fixtures/format-1/run", run.path(), fs::copy_options::recursive);
    const std::optional<Descriptor> alive = run.try_lock();  // An ended run shows a summary instead.
    Json start = EventReader(run.events()).read().at(0);
    start["workers"] = devices;
    const auto record = [&] {
      write_file(run.events(),
                 to_text(start) + '\n' + to_text(EventLog::make("devices", {{"devices", devices}})) + '\n');
      window->open(path("run"));
    };
    const auto readings = [&] {
      QStringList texts;
      for (const DevicePanel* panel : window->findChildren<DevicePanel*>()) {
        if (panel->isVisible()) texts << panel->findChild<QLabel*>("readings")->text().simplified();
      }
      return texts;
    };
    record();
    EVENTUALLY(readings().size() == cards);
    QVERIFY(readings()[0].startsWith("1.0 GB of 12.0 GB · 68 °C · 151 W · "));
    QVERIFY(cards == 1 || (readings()[1].contains("69 °C") && !readings()[1].contains(" W")));
    devices.back() = {{"rank", cards - 1}};
    record();
    EVENTUALLY(readings().size() == cards && readings().back() == "No reading");
  }

  void gpus_are_chosen_and_one_that_disappears_is_no_longer_offered() {
    const FakeCards fake(2, path("lost"));
    go_to(Step::devices);
    QVERIFY(await<QCheckBox>("cuda:0")->isChecked() && find<QCheckBox>("cuda:1")->isChecked() &&
            !find<QCheckBox>("cpu")->isChecked());
    QVERIFY(text_of("cuda:0_detail").startsWith("11.0 GB of 12.0 GB free"));
    click("cuda:1");
    QVERIFY(find<QCheckBox>("cuda:0")->isChecked() && !find<QCheckBox>("cuda:1")->isChecked());
    scratch->file("lost", "");
    go_to(Step::data);
    go_to(Step::devices);
    EVENTUALLY(!shows("cuda:1") && shows("cuda:0"));
  }

  void the_time_on_each_number_of_gpus_is_estimated() {
    const FakeCards fake(2, path("lost"));
    open_config(7, {{"hardware", {{"devices", "auto"}}}});
    go_to(Step::devices);
    EVENTUALLY(rows_of("time_estimates") == 2 && shows("devices-enough"));
    QVERIFY(cell("time_estimates", 0).startsWith("GPU 0 (chosen): "));
    QVERIFY(cell("time_estimates", 1).startsWith("GPU 0 + 1: ") && cell("time_estimates", 1).contains(" ms a step"));
    QVERIFY(await<QCheckBox>("cuda:0")->isChecked() && !find<QCheckBox>("cuda:1")->isChecked());

    click_cell("time_estimates", 1);
    QVERIFY(find<QCheckBox>("cuda:1")->isChecked());
    EVENTUALLY(cell("time_estimates", 1).contains("(chosen)") && !shows("devices-enough"));
    click("automatic_devices");
    EVENTUALLY(cell("time_estimates", 0).contains("(chosen)") && !find<QCheckBox>("cuda:1")->isChecked());
    click("cpu");
    EVENTUALLY(!shows("time_estimates"));
  }

  void the_plan_follows_the_options() {
    open_config(7);
    go_to(Step::devices);
    EVENTUALLY(shows("memory_bar"));
    const QString here = text_of("memory_summary");
    type("other_cards", "2 x 12 GB");
    EVENTUALLY(text_of("memory_summary") != here && text_of("memory_summary").contains("GB that a device"));
    go_to(Step::train);
    EVENTUALLY(text_of("planned_steps").startsWith("Steps: 7.") && find<Chart>("schedule")->point_count() == 7);
    type("training.batch_size", "4");
    click("save_config");
    answer_dialog(path("saved.json"));
    EVENTUALLY(path_exists(scratch->path() / "saved.json"));
    QCOMPARE(Config::load(scratch->path() / "saved.json")[options::batch_size], 4);
  }

  void a_template_and_an_imported_config_fill_the_form() {
    click_tab("starts", 1);
    click("long-documents");
    EVENTUALLY(window->findChild<QPlainTextEdit*>("draft_json")->toPlainText().contains("longformer"));
    window->open(
        qt(scratch->file("ds.json", R"({"zero_optimization": {"stage": 2}, "gradient_clipping": 0.5})").string()));
    EVENTUALLY(await<QPlainTextEdit>("draft_json")->toPlainText().contains("\"zero2\""));
  }

  void an_export_gives_the_same_run_as_the_window() {
    open_config(5);
    go_to(Step::exporting);
    click("save_export");
    answer_dialog(path("for the cluster"));
    EVENTUALLY(text_of("export_note").startsWith("Saved to"));
    click("copy_export");
    QVERIFY(!QGuiApplication::clipboard()->text().isEmpty());
    train();
    fs::rename(scratch->path() / "for the cluster", scratch->path() / "moved");
    qputenv("FETTLE", sibling_program("fettle").c_str());
    QCOMPARE(QProcess::execute(path("moved/run.sh"), {"--out", path("moved/run")}), 0);
    QCOMPARE(read_file(RunFolder(scratch->path() / "moved/run").model() / "model.safetensors"),
             read_file(runs().at(0).model() / "model.safetensors"));
  }

  void the_language_is_switched_and_the_draft_stays() {
    open_config(5);
    window->findChild<QAction*>("language_de")->trigger();
    EVENTUALLY(cell("steps", 0) == "Daten" && text_of("data_summary").contains("270"));
    QCOMPARE(find<QComboBox>("data.task")->itemText(1), "Ein Label");
    QVERIFY(window->minimumSizeHint().width() <= 1280);

    go_to(Step::train);
    type("training.batch_size", "viele");
    const QList<QLabel*> lines = await("option-invalid")->findChildren<QLabel*>();
    QVERIFY(std::ranges::any_of(lines, [](const QLabel* line) { return line->text().contains("eine ganze Zahl"); }));
  }

  void a_header_is_not_clipped() {
    open_config(3);
    EVENTUALLY(rows_of("rows") > 0);
    QHeaderView* header = find<QTableView>("rows")->horizontalHeader();
    const auto ink = [header] {
      const QImage image = header->grab({0, 0, header->sectionSize(0), header->height() - 2}).toImage();
      int pixels = 0;
      for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) pixels += image.pixel(x, y) != image.pixel(0, 0) ? 1 : 0;
      }
      return pixels;
    };
    const int fitted = ink();
    QVERIFY(fitted > 0);
    header->resizeSection(0, 200);
    QCOMPARE(ink(), fitted);
  }

  void a_run_of_the_first_format_opens() {
    window->open("tests/fixtures/format-1/run");
    EVENTUALLY(text_of("run_status") == "Stopped");
    QVERIFY(steps_done() > 0);
    QVERIFY(find<Chart>("metric_chart")->point_count() > 0);
    QVERIFY(window->minimumSizeHint().width() <= 1280 && window->minimumSizeHint().height() <= 720);
  }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
