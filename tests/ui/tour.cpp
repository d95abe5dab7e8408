// Not a test: `tour screenshots` saves every page, from real runs, and `tour benchmark` times the window.
// FETTLE_SCREENSHOTS names the folder for the pictures. FETTLE_TOUR_CONFIG names a config other than the example's.

#include <QHeaderView>
#include <QRegularExpression>
#include <QScrollArea>
#include <QSpinBox>
#include <QTextBrowser>

#include "core/base/text.h"
#include "tests/ui/window_timing.h"
#include "ui/models/format.h"
#include "ui/widgets/theme.h"

using namespace fettle;
using namespace fettle::testing;
using namespace fettle::ui;

namespace {

/// The captions on show that have less room than they need. For a user's own text that may be as intended.
QStringList clipped_texts(const QWidget* window) {
  QStringList texts;
  for (const QWidget* widget : window->findChildren<QWidget*>()) {
    if (!widget->isVisible()) continue;
    const auto lacks_room = [widget](const QString& text, int room) {
      return widget->fontMetrics().size(0, text).width() > room + 1;
    };
    if (const auto* label = qobject_cast<const QLabel*>(widget)) {
      if (!label->wordWrap() && lacks_room(label->text(), label->contentsRect().width())) texts << label->text();
    } else if (const auto* button = qobject_cast<const QPushButton*>(widget)) {
      if (button->sizeHint().width() > button->width() + 1) texts << button->text();
    } else if (const auto* box = qobject_cast<const QComboBox*>(widget)) {
      if (lacks_room(box->currentText(), box->width() - theme().size("gap") - theme().size("page")))
        texts << box->currentText();
    } else if (const auto* field = qobject_cast<const QLineEdit*>(widget)) {
      if (field->text().isEmpty() && lacks_room(field->placeholderText(), field->width() - theme().size("section")))
        texts << field->placeholderText();
    } else if (const auto* header = qobject_cast<const QHeaderView*>(widget)) {
      for (int section = 0; header->orientation() == Qt::Horizontal && section < header->count(); ++section) {
        const QString name = header->model()->headerData(section, Qt::Horizontal).toString();
        if (!header->isSectionHidden(section) && lacks_room(name, header->sectionSize(section) - theme().size("pad")))
          texts << name;
      }
    }
  }
  texts.removeAll(QString());
  return texts;
}

}  // namespace

class Tour : public WindowTiming {
  Q_OBJECT

  void shoot(const QString& name, QWidget* subject = nullptr) const {
    if (!qEnvironmentVariableIsSet("FETTLE_SCREENSHOTS")) qputenv("FETTLE_SCREENSHOTS", ".");
    keep_picture(language_ + '-' + name, /*dark=*/true, subject);
    if (language_ == "en") keep_picture(language_ + '-' + name, /*dark=*/false, subject);
    for (const QString& text : clipped_texts(subject != nullptr ? subject : window.get()))
      qInfo("%s-%s clips: %s", qPrintable(language_), qPrintable(name), qUtf8Printable(text));
  }

  /// Whether a label has one of the window's sentences, in the language of the tour.
  bool says(const char* name, const char* sentence) const {
    const QStringList parts = translated(sentence).split(QRegularExpression("%[0-9]"));
    return std::ranges::all_of(parts, [&](const QString& part) { return text_of(name).contains(part); });
  }

  bool has_data() const { return says("data_summary", "%1 rows to train on, %2 to validate with"); }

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

  void show_tokens() const {
    const QString before = text_of("row_label");
    click("as_tokens");
    EVENTUALLY(text_of("row_label") != before);
  }

  /// A real run may take longer than any test waits.
  void await_run(const std::function<bool()>& condition) const {
    QVERIFY(QTest::qWaitFor([&] { return condition() || shows("resume"); }, INT32_MAX) && condition());
  }

  void shoot_chat_setup(const QString& config) {
    window->open(config);
    EVENTUALLY(has_data());
    go_to(Step::labels);
    await("as_tokens");
    shoot("chat-turns");
    show_tokens();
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

  QString language_ = qEnvironmentVariable("FETTLE_TOUR_LANGUAGE", "en");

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
      await_run([&] { return says("run_status", "Completed"); });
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
    await_run([&] { return says("run_status", "Completed"); });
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
    EVENTUALLY(says("tuned_state", "%1 passages") && says("base_state", "%1 passages"));
    shoot("retrieval-try");
    window->open(folder + "/request.json");
    EVENTUALLY(has_data());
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
      EVENTUALLY(has_data());
      shoot(name + "-data");
      go_to(Step::labels);
      await("as_tokens");
      shoot(name + "-rows");
      show_tokens();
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
      EVENTUALLY(shows("result_views") || shows("mistake_kinds") || shows("answers"));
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

  /// FETTLE_TOUR_RUN names an ended run of a classifier.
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

  /// Needs GPUs, or the fake driver on LD_LIBRARY_PATH.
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

  void benchmark() { time_tables(); }
  void benchmark_long_run() { time_long_run(); }
};

QTEST_MAIN(Tour)
#include "tour.moc"
