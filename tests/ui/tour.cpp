// Not a test: `tour screenshots` saves every page, from real runs, and `tour benchmark` times the window.
// FETTLE_SCREENSHOTS names the folder for the pictures. FETTLE_TOUR_CONFIG names a config other than the example's.

#include <QAbstractEventDispatcher>
#include <QElapsedTimer>
#include <QPlainTextEdit>
#include <QProcess>
#include <QScrollArea>
#include <QSpinBox>
#include <QTextBrowser>
#include <ctime>
#include <fstream>
#include <random>

#include "core/base/text.h"
#include "tests/ui/driver.h"
#include "ui/models/format.h"
#include "ui/plots/chart.h"
#include "ui/widgets/theme.h"

using namespace fettle;
using namespace fettle::testing;
using namespace fettle::ui;

class Tour : public WindowDriver {
  Q_OBJECT

  void shoot(const QString& name, QWidget* subject = nullptr) const {
    const QString stem = qEnvironmentVariable("FETTLE_SCREENSHOTS", ".") + '/' + language_ + '-' + name;
    for (const bool dark : {true, false}) {
      if (!dark && language_ != "en") return;
      theme().set_dark(dark);
      QTest::qWait(150);
      QVERIFY((subject != nullptr ? subject : window.get())->grab().save(stem + (dark ? "-dark.png" : "-light.png")));
    }
  }

  void shoot_setup(const QString& config) {
    shoot("start");
    go_to(Step::labels);
    shoot("labels-empty");
    window->open(config);
    EVENTUALLY(rows_of("rows") > 0);
    go_to(Step::devices);
    EVENTUALLY(shows("memory_bar") && shows("cpu_workers"));
    const QStringList names = {"data", "labels", "model", "devices", "train", "export"};
    for (int step = 0; step < names.size(); ++step) {
      go_to(static_cast<Step>(step));
      if (shows("export_kind")) find<QComboBox>("export_kind")->setCurrentText("Slurm");
      shoot(names[step]);
    }
    go_to(Step::train);
    QTest::keyClick(await("training.class_weights"), Qt::Key_End);
    shoot("weights");
    QTest::keyClick(await("training.class_weights"), Qt::Key_Home);
    go_to(Step::labels);
    click_cell("inspected_rows", 2, 1);
    for (int tab = 1; tab < 4; ++tab) {
      click_tab("inspector_tabs", tab);
      shoot("labels" + QString::number(tab));
    }
    click(shows("resume_review") ? "resume_review" : "quick_audit");
    EVENTUALLY(shows("review"));
    shoot("review");
    click("finish");
    shoot("review-paused");
  }

  void shoot_runs() {
    click("all_runs");
    EVENTUALLY(rows_of("run_table") == 2);
    click_cell("run_table", 0, RunList::state);
    click_cell("run_table", 1, RunList::state, Qt::ShiftModifier);
    shoot("runs");
    click("compare");
    EVENTUALLY(shows("compared_scores"));
    shoot("compare");
    click_cell("runs", 1, RunList::brief);
    EVENTUALLY(steps_done() > 0);
    shoot("completed");
    click_tab("run_tabs", 1);
    EVENTUALLY(shows("result_views"));
    shoot("results");
    click_tab("result_views", 2);
    shoot("threshold");
    click_tab("run_tabs", 2);
    QTest::keyClicks(await("try_text"), "I was charged twice for one order");
    EVENTUALLY(rows_of("scores") > 0 && text_of("words_for") != "–");
    shoot("try");
    click_tab("run_tabs", 3);
    EVENTUALLY(rows_of("slices") > 0 && !text_of("slice_heading").isEmpty());
    shoot("slices");
    click_tab("run_tabs", 4);
    await("convert_onnx");
    shoot("use");
    click_tab("run_tabs", 5);
    shoot("config");
    click_tab("run_tabs", 6);
    shoot("logs");
  }

  /// A real run may take longer than any test waits.
  void await_run(const std::function<bool()>& condition) const {
    QVERIFY(QTest::qWaitFor([&] { return condition() || shows("resume"); }, INT32_MAX) && condition());
  }

  void shoot_chat_setup(const QString& config) {
    window->open(config);
    EVENTUALLY(text_of("data_summary").contains("to train on"));
    go_to(Step::labels);
    await("as_tokens");
    shoot("chat-turns");
    click("as_tokens");
    EVENTUALLY(text_of("row_label").startsWith("Tokens"));
    shoot("chat-tokens");
    go_to(Step::model);
    EVENTUALLY(!text_of("model_state").isEmpty());
    for (const auto& [step, name] : {std::pair(Step::data, "data"), {Step::model, "model"}, {Step::train, "train"}}) {
      go_to(step);
      shoot(QString("chat-") + name);
    }
  }

  /// Sends the prompt of a row that the model did well on.
  void shoot_chat_results() {
    click_tab("run_tabs", 1);
    await("answers");
    auto* sets = window->findChild<QComboBox*>("scored_set");
    for (int set = 0; set < sets->count(); ++set) {
      sets->setCurrentIndex(set);
      Q_EMIT sets->activated(set);
      await("answers");
      shoot("chat-results" + (set == 0 ? QString() : QString::number(set)));
      qInfo("%s: %s", qPrintable(sets->currentText()), qPrintable(text_of("answers_heading")));
    }
    click_cell("answers", rows_of("answers") - 1);
    const QString prompt = await<QPlainTextEdit>("answer_prompt")->toPlainText();
    click_tab("run_tabs", 2);
    await<QPlainTextEdit>("chat_message")->setPlainText(prompt);
    find<QSpinBox>("chat_tokens")->setValue(96);
    click("chat_send");
    await_run([&] { return shows("chat_send"); });
    shoot("chat-try");
  }

  void shoot_shell() {
    press("Ctrl+J");
    shoot("jobs");
    press("Ctrl+Shift+K");
    type("setup_name", "Tickets, first try " + language_);
    shoot("setups");
    go_to(Step::train);
    press("Ctrl+K");
    QTest::keyClicks(await("palette_query"), "ba");
    shoot("palette");
    QTest::keyClick(find("palette_query"), Qt::Key_Escape);
    press("F1");
    EVENTUALLY(shows("manual_text") && !find<QTextBrowser>("manual_text")->document()->isEmpty());
    shoot("manual", find("manual"));
    find("manual")->close();
  }

  /// Runs the event loop until `done`, and gives the seconds that took. The longest stretch of work is kept.
  double time_until(const std::function<bool()>& done) {
    QElapsedTimer all;
    for (all.start(); !done() && all.elapsed() < 90000; QThread::msleep(1)) {
      QElapsedTimer turn;
      turn.start();
      QCoreApplication::processEvents();
      longest_ms_ = std::max(longest_ms_, turn.elapsed());
    }
    return static_cast<double>(all.elapsed()) / 1000;
  }

  static double kilobytes(const char* field) {
    QFile status("/proc/self/status");
    status.open(QIODevice::ReadOnly);
    return QString(status.readAll()).section(field, 1).simplified().section(' ', 0, 0).toDouble();
  }

  void time_editing(int rows) {
    const auto timed = [this](const char* what, const std::function<void()>& act, const std::function<bool()>& done) {
      QElapsedTimer acting;
      acting.start();
      act();
      longest_ms_ = acting.elapsed();
      const double seconds = time_until(done);
      qInfo("  %s: %.2f s, longest event %lld ms", what, seconds, longest_ms_);
    };
    auto* table = await<QAbstractItemView>("inspected_rows");
    auto* search = await<QLineEdit>("search");
    const auto last_label = [&] { return table->model()->index(rows - 1, 2).data().toString(); };
    timed(
        "search", [&] { search->setText("class 7"); }, [&] { return rows_of("inspected_rows") < rows; });
    timed(
        "clear", [&] { search->clear(); }, [&] { return rows_of("inspected_rows") == rows; });
    timed(
        "last row", [&] { QTest::keyClick(table, Qt::Key_End, Qt::ControlModifier); },
        [&] { return table->currentIndex().row() > 0; });
    timed(
        "select all",
        [&] {
          table->selectAll();
          window->repaint();
        },
        [] { return true; });
    await<QComboBox>("new_label")->setEditText("other");
    timed(
        "relabel all", [this] { find<QPushButton>("relabel")->click(); }, [&] { return last_label() == "other"; });
    timed(
        "undo", [this] { find<QPushButton>("undo")->click(); }, [&] { return last_label() != "other"; });
  }

  void time_table(int rows) {
    const QStringList words = qt(read_file(example)).simplified().remove(',').remove('"').split(' ');
    const fs::path file = scratch->path() / (std::to_string(rows) + ".csv");
    std::ofstream out(file);
    std::mt19937 random(rows);
    out << "text,label\n";
    for (int row = 0; row < rows; ++row) {
      for (int word = 0; word < 16; ++word)
        out << words[static_cast<int>(random() % words.size())].toStdString() << ' ';
      out << ",class " << random() % 20 << '\n';
    }
    out.close();
    open_window();
    press("Ctrl+N");
    go_to(Step::model);
    type("model.name", path("model"));
    const double before = kilobytes("VmRSS:");
    longest_ms_ = 0;
    window->open(qt(file.string()));
    const double first = time_until([&] { return rows_of("rows") > 0; });
    go_to(Step::labels);
    const double counts = first + time_until([&] { return rows_of("inspected_rows") == rows; });
    click_tab("inspector_tabs", 1);
    const double lengths = counts + time_until([&] { return rows_of("token_lengths") > 0; });
    const auto size = static_cast<double>(fs::file_size(file));
    qInfo(
        "%d rows, %.0f MB: first rows %.2f s, counts %.2f s, token lengths %.2f s, memory %.2f of the file, longest "
        "event %lld ms",
        rows, size / 1e6, first, counts, lengths, 1024 * (kilobytes("VmHWM:") - before) / size, longest_ms_);
    time_editing(rows);
  }

  QString language_ = "en";
  qint64 longest_ms_ = 0;

 private Q_SLOTS:
  void screenshots() {
    const QString config = qEnvironmentVariable("FETTLE_TOUR_CONFIG", "resources/example/config.json");
    shoot_setup(config);
    for (const char* rate : {"1e-4", "2e-5"}) {
      go_to(Step::train);
      type("training.learning_rate", rate);
      click("start");
      await_run([&] { return steps_done() > 0 && 2 * steps_done() > find<QProgressBar>("run_progress")->maximum(); });
      if (runs().size() == 1) shoot("live");
      await_run([&] { return text_of("run_status") == "Completed"; });
    }
    shoot_runs();
    shoot_shell();
    const QString others = qEnvironmentVariable("FETTLE_TOUR_LANGUAGES", "de:es:zh_CN");
    for (const QString& language : others.split(':', Qt::SkipEmptyParts)) {
      language_ = language;
      open_window();
      press("Ctrl+N");
      window->findChild<QAction*>("language_" + language_)->trigger();
      QTest::qWait(300);
      shoot_setup(config);
      shoot_runs();
      shoot_shell();
    }
  }

  /// One run of a chat or language model, from Start on. FETTLE_TOUR_CONFIG may also be a data file, or an ended run.
  /// FETTLE_TOUR_KEEP names a new folder for a copy of the run.
  void screenshots_of_a_chat() {
    const QString config = qEnvironmentVariable("FETTLE_TOUR_CONFIG", "resources/example/chat.json");
    if (RunFolder(config.toStdString()).is_run()) {
      window->open(config);
    } else {
      shoot_chat_setup(config);
      click("start");
      await_run(
          [&] { return steps_done() > 0 && 3 * steps_done() > 2 * find<QProgressBar>("run_progress")->maximum(); });
      shoot("chat-live");
    }
    await_run([&] { return text_of("run_status") == "Completed"; });
    if (const auto kept = environment("FETTLE_TOUR_KEEP"))
      fs::copy(runs().at(0).path(), *kept, fs::copy_options::recursive);
    shoot("chat-completed");
    shoot_chat_results();
  }

  /// FETTLE_TOUR_RUN names an ended run of `resources/example/search.json`.
  void screenshots_of_retrieval() {
    const QString folder = qEnvironmentVariable("FETTLE_TOUR_RUN");
    window->open(folder);
    EVENTUALLY(steps_done() > 0);
    shoot("retrieval-progress");
    click_tab("run_tabs", 1);
    await("rankings");
    shoot("retrieval-results");
    click_tab("run_tabs", 2);
    QTest::keyClicks(await("search_query"), "nobody was in when you tried to deliver");
    click("search_send");
    EVENTUALLY(text_of("tuned_state").endsWith("passages") && text_of("base_state").endsWith("passages"));
    shoot("retrieval-try");
    window->open(folder + "/request.json");
    EVENTUALLY(text_of("data_summary").contains("to train on"));
    for (const auto& [step, name] :
         {std::pair(Step::data, "data"), {Step::labels, "queries"}, {Step::train, "train"}}) {
      go_to(step);
      shoot(QString("retrieval-") + name);
    }
  }

  /// FETTLE_TOUR_RUNS lists ended runs on preferences or masked text.
  void screenshots_of_stages() {
    for (const QString& folder : qEnvironmentVariable("FETTLE_TOUR_RUNS").split(':', Qt::SkipEmptyParts)) {
      const QString name = QFileInfo(folder).fileName();
      window->open(folder);
      EVENTUALLY(steps_done() > 0);
      click_tab("run_tabs", 0);
      shoot(name + "-progress");
      click_tab("run_tabs", 1);
      EVENTUALLY(shows("pairs") || shows("answers"));
      shoot(name + "-results");
      if (!shows("pairs")) {
        click_tab("run_tabs", 2);
        await<QPlainTextEdit>("fill_text")->setPlainText("My new [MASK] has not arrived, and I cannot [MASK] for it.");
        EVENTUALLY(rows_of("guesses") > 0);
        shoot(name + "-try");
      }
      click("next_stage");
      await("continues-from-run");
      shoot(name + "-next");
      window->open(folder + "/request.json");
      EVENTUALLY(text_of("data_summary").contains("to train on"));
      shoot(name + "-data");
      go_to(Step::labels);
      await("as_tokens");
      shoot(name + "-rows");
      click("as_tokens");
      EVENTUALLY(text_of("row_label").startsWith("Tokens"));
      shoot(name + "-tokens");
      click("as_tokens");
    }
  }

  /// FETTLE_TOUR_RUNS lists ended runs, or folders from `fettle evaluate --out`, with colons between them.
  void screenshots_of_results() {
    for (const QString& folder : qEnvironmentVariable("FETTLE_TOUR_RUNS").split(':', Qt::SkipEmptyParts)) {
      open_window();
      window->open(folder);
      EVENTUALLY(shows("run_tabs") || shows("scored_model"));
      if (shows("run_tabs")) click_tab("run_tabs", 1);
      const QString name = QFileInfo(folder).fileName();
      EVENTUALLY(shows("result_views") || shows("mistake_kinds"));
      shoot(name + "-first");
      if (!shows("result_views")) continue;
      QTest::keyClick(await("scored_set"), Qt::Key_Home);
      auto* views = await<QTabWidget>("result_views");
      for (int view = 0; view < views->count(); ++view) {
        if (!views->isTabVisible(view)) continue;
        views->setCurrentIndex(view);
        QTest::qWait(500);
        shoot(name + '-' + QString::number(view));
      }
    }
  }

  /// Needs GPUs, or the fake driver on LD_LIBRARY_PATH.
  void screenshots_of_a_run() {
    if (!qEnvironmentVariableIsSet("FETTLE_TOUR_RUN")) QSKIP("FETTLE_TOUR_RUN names no classifier's run.");
    window->open(qEnvironmentVariable("FETTLE_TOUR_RUN"));
    click_tab("run_tabs", 3);
    EVENTUALLY(rows_of("slices") > 0 && !text_of("slice_heading").isEmpty());
    shoot("slices");
    click_tab("run_tabs", 2);
    await<QPlainTextEdit>("try_text")->setPlainText(qEnvironmentVariable("FETTLE_TOUR_TEXT", "I was charged twice"));
    EVENTUALLY(!find<QPlainTextEdit>("try_text")->extraSelections().isEmpty());
    shoot("try");
  }

  /// FETTLE_TOUR_RUN names an ended run. It is converted into a temporary folder, and served on port 8000.
  void screenshots_of_use() {
    if (!qEnvironmentVariableIsSet("FETTLE_TOUR_RUN")) QSKIP("FETTLE_TOUR_RUN names no run.");
    shoot("start");
    click_tab("starts", 1);
    shoot("templates");
    window->open(qEnvironmentVariable("FETTLE_TOUR_RUN"));
    click_tab("run_tabs", 4);
    EVENTUALLY(shows("convert_onnx") || shows("convert_gguf"));
    shoot("use-at-first");
    const QString format = shows("convert_onnx") ? "onnx-int8" : "gguf-q8";
    click("convert_" + format);
    answer_dialog(path("converted"));
    await("cancel");
    shoot("use-converting");
    await("convert_" + format);
    click("start_server");
    await("open_server_page");
    shoot("use");
    await<QTabBar>("snippet_languages")->setCurrentIndex(1);
    // Only a Hub that was named, such as tests/support/mock_hub.py, is asked. Nothing is uploaded.
    if (!qEnvironmentVariableIsSet("HF_ENDPOINT")) qputenv("HF_HUB_OFFLINE", "1");
    type("upload_repository", "tickets");
    await("upload_files");
    shoot("use-upload");
    go_to(Step::data);
    click_tab("starts", 0);
    shoot("start-with-runs");
    click("config_example");
    EVENTUALLY(rows_of("rows") > 0);
    go_to(Step::exporting);
    await<QComboBox>("export_kind")->setCurrentText("Slurm");
    await("save_export");
    shoot("export");
  }

  /// The example, with a second column that could hold the labels.
  void screenshots_of_readings() {
    const std::string tickets = read_file(example);
    std::string table;
    for (size_t line = 0; const std::string_view row : split(trim(tickets), '\n')) {
      table +=
          std::string(row) + (line == 0 ? ",priority" : std::array{",normal", ",low", ",high"}.at(line % 3)) + '\n';
      ++line;
    }
    window->open(qt(scratch->file("inbox.csv", table).string()));
    await("reading_1");
    shoot("readings");
  }

  void screenshots_of_gpus() {
    window->open(qEnvironmentVariable("FETTLE_TOUR_CONFIG", "resources/example/config.json"));
    EVENTUALLY(rows_of("rows") > 0);
    go_to(Step::devices);
    EVENTUALLY(shows("time_estimates") && shows("cpu_workers"));
    shoot("gpus");
    go_to(Step::model);
    EVENTUALLY(!cell("catalogue", 0, 6).isEmpty());
    shoot("gpus-model");
  }

  /// FETTLE_TOUR_SEARCH names the folder of a completed search.
  void screenshots_of_a_search() {
    if (!qEnvironmentVariableIsSet("FETTLE_TOUR_SEARCH")) QSKIP("FETTLE_TOUR_SEARCH is not set");
    window->open(qEnvironmentVariable("FETTLE_TOUR_SEARCH"));
    await("search_verdict");
    shoot("search");
    await("study_tabs")->findChild<QScrollArea*>()->ensureWidgetVisible(await("trials"));
    shoot("search-trials");
    click("use_winner");
    click("search_values");
    for (QScrollArea* area : window->findChildren<QScrollArea*>()) {
      if (area->isAncestorOf(await("enqueue"))) area->ensureWidgetVisible(await("enqueue"));
    }
    shoot("search-form");
  }

  /// Needs no download.
  void screenshots_of_the_shell() {
    open_config(3);
    command("quick audit");
    await("review");
    shoot_shell();
    press("Ctrl+O");
    shoot("dialog", await<QFileDialog>({}));
  }

  void screenshots_of_setup() {
    shoot_setup(qEnvironmentVariable("FETTLE_TOUR_CONFIG", "resources/example/config.json"));
  }

  void benchmark() {
    window.reset();
    QElapsedTimer start;
    start.start();
    open_window();
    window->grab();
    qInfo("window made and painted in %lld ms", start.elapsed());
    for (const int rows : {100000, 1000000}) time_table(rows);
  }

  void benchmark_long_run() {
    // A real run is stopped, and a million steps are then written for it while its lock is held.
    open_config(2000000);
    click("start");
    EVENTUALLY(steps_done() > 0);
    click("stop");
    EVENTUALLY(text_of("run_status") == "Stopped");
    open_window();
    const std::clock_t idle = std::clock();
    QEventLoop loop;
    QTimer::singleShot(5000, &loop, &QEventLoop::quit);
    loop.exec();
    qInfo("idle: %.2f %% of a core", 100.0 * static_cast<double>(std::clock() - idle) / CLOCKS_PER_SEC / 5);

    const RunFolder run = runs().at(0);
    const std::optional<Descriptor> alive = run.try_lock();
    std::ofstream events(run.events(), std::ios::app);
    const std::vector<Json> past = EventReader(run.events()).read();
    Json step = *std::ranges::find_if(past, [](const Json& event) { return event["type"] == "step"; });
    events << to_text(past.front()) << '\n';
    int written = 0;
    const auto write = [&](int count) {
      for (int i = 0; i < count; ++i) {
        step["step"] = ++written;
        step["loss"] = 2 / std::log(written + 2.0) + 0.1 * std::sin(written);
        events << to_text(step) << '\n';
      }
      events.flush();
    };
    write(1000000);
    longest_ms_ = 0;
    window->open(qt(run.path().string()));
    const double opened = time_until([&] { return steps_done() == written; });
    qInfo("a million steps open in %.2f s, longest event %lld ms", opened, std::exchange(longest_ms_, 0));
    for (int turn = 0; turn < 20; ++turn) {
      write(20);
      time_until([&] { return steps_done() == written; });
    }
    qInfo("live: longest event %lld ms", longest_ms_);
  }
};

QTEST_MAIN(Tour)
#include "tour.moc"
