// The window as a place to work in: its menus, what it remembers, and its background jobs.

#include <QClipboard>
#include <QHeaderView>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QProcess>
#include <QScopeGuard>
#include <QScrollBar>
#include <QTableView>
#include <QTextBlock>
#include <QTextBrowser>
#include <csignal>
#include <set>

#include "tests/ui/driver.h"
#include "ui/models/manual.h"
#include "ui/widgets/kept_sizes.h"
#include "ui/widgets/task_progress.h"

using namespace fettle;
using namespace fettle::testing;
using namespace fettle::ui;

namespace {

/// The process that was given `argument`; 0 if there is none.
pid_t process_with(const QString& argument) {
  for (const QString& pid : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
    QFile line("/proc/" + pid + "/cmdline");
    if (line.open(QIODevice::ReadOnly) && line.readAll().split('\0').contains(argument.toUtf8())) return pid.toInt();
  }
  return 0;
}

bool is_stopped(pid_t pid) {
  QFile status(QString("/proc/%1/status").arg(pid));
  return status.open(QIODevice::ReadOnly) && status.readAll().contains("State:\tT");
}

QList<QTextCharFormat> formats_in(const QTextDocument& page) {
  QList<QTextCharFormat> formats;
  for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
    for (const QTextLayout::FormatRange& range : block.textFormats()) formats << range.format;
  }
  return formats;
}

}  // namespace

class ShellTest : public WindowDriver {
  Q_OBJECT

  enum Tab { try_it = 2 };

  static fs::path state_file() { return SavedState::usual_file(); }
  static bool is_saved(const char* words) {
    return path_exists(state_file()) && qt(read_file(state_file())).contains(words);
  }
  QString draft() const { return window->findChild<QPlainTextEdit*>("draft_json")->toPlainText(); }
  bool has_data() const { return text_of("data_summary").contains("to train on"); }
  QString offered_name() const { return await<QFileDialog>({})->findChild<QLineEdit*>("fileNameEdit")->text(); }

  void start_with_state(const std::string& text) {
    window.reset();
    write_file(state_file(), text);
    restart();
  }

  /// Starts labelling the example, and freezes that command until `thaw`.
  void label_and_freeze(const char* out) {
    click_tab("run_tabs", try_it);
    click("label_file");
    answer_dialog(qt(example.string()));
    EVENTUALLY(offered_name() == "tickets-labelled.csv");
    answer_dialog(path(out));
    EVENTUALLY((frozen_ = process_with(path(out))) != 0);
    ::kill(frozen_, SIGSTOP);
    EVENTUALLY(is_stopped(frozen_));
  }

  void thaw() const {
    if (frozen_ != 0) ::kill(frozen_, SIGCONT);
  }

  pid_t frozen_ = 0;

 private Q_SLOTS:
  void a_file_is_opened_and_saved_from_the_keyboard_and_found_again() {
    const QString data = qt(scratch->file("orders.csv", read_file(example)).string());
    go_to(Step::model);
    type("model.name", path("model"));
    press("Ctrl+O");
    answer_dialog(data);
    EVENTUALLY(has_data());
    press("Ctrl+5");
    QTest::keyClicks(await("training.epochs"), "4");
    find("training.epochs")->setFocus();
    press("Ctrl+S");
    QCOMPARE(offered_name(), "orders-config.json");
    QCOMPARE(find<QFileDialog>({})->directory().path(), qt(scratch->path().string()));
    answer_dialog("orders-config.json");
    EVENTUALLY(text_of("start_text").startsWith("Saved to"));
    const auto saved = [&] { return Config::load(scratch->path() / "orders-config.json"); };
    QVERIFY(saved().value(options::epochs) == 4);
    type("training.batch_size", "4");
    press("Ctrl+S");
    EVENTUALLY(saved().value(options::batch_size) == 4);

    press("Ctrl+N");
    restart();
    auto* bar = window->menuBar();
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->actionGeometry(bar->actions().first()).center());
    const QList<QAction*> recent = window->findChildren<QAction*>("recent_file");
    QCOMPARE(recent.size(), 2);
    QVERIFY(recent[0]->text().endsWith("orders-config.json") && recent[1]->text().endsWith("orders.csv"));
    QTest::keyClick(await<QMenu>({}), Qt::Key_Escape);
    command("recent orders-config");
    EVENTUALLY(has_data() && draft().contains("\"batch_size\": 4"));
  }

  void the_palette_leads_to_every_option_data() {
    QTest::addColumn<QString>("task");
    QTest::addColumn<QString>("model");
    QTest::addColumn<QString>("file");
    QTest::addRow("labels") << "single_label"
                            << "tiny-bert"
                            << "tickets.csv";
    QTest::addRow("entities") << "token_classification"
                              << "tiny-bert"
                              << "notes.jsonl";
    QTest::addRow("search") << "embedding"
                            << "tiny-bert"
                            << "help.jsonl";
    QTest::addRow("reranking") << "reranking"
                               << "tiny-bert"
                               << "help.jsonl";
    QTest::addRow("plain text") << "language_modeling"
                                << "tiny-bert"
                                << "helpdesk-inbox.csv";
    QTest::addRow("chat") << "chat"
                          << "tiny-llama"
                          << "replies.jsonl";
    QTest::addRow("preference") << "preference"
                                << "tiny-llama"
                                << "pairs.jsonl";
  }

  void the_palette_leads_to_every_option() {
    QFETCH(QString, task);
    QFETCH(QString, model);
    QFETCH(QString, file);
    using namespace options;
    std::map<const OptionSpec*, QString> task_of = {{&offsets, "token_classification"},
                                                    {&rerank_depth, "reranking"},
                                                    {&mask_share, "language_modeling"},
                                                    {&dpo_beta, "preference"}};
    const auto give = [&](const QString& name, std::initializer_list<const OptionSpec*> own) {
      for (const OptionSpec* option : own) task_of[option] = name;
    };
    give("chat", {&chat_template, &chat_date, &system_turns, &answered_rows, &samples, &lora_targets, &quantization,
                  &save_precision, &shard_megabytes});
    give("embedding",
         {&pooling, &query_prompt, &passage_prompt, &similarity_scale, &validation_passages, &hard_negatives});
    const Json other = {
        {"model", {{"name", fs::absolute("tests/fixtures/" + model.toStdString()).string()}}},
        {"data",
         {{"train", fs::absolute("resources/example/" + file.toStdString()).string()}, {"task", task.toStdString()}}}};
    open_config(3, task == "single_label" ? Json::object() : other);
    go_to(Step::devices);
    await("cpu_workers");
    for (const OptionSpec* option : all_options()) {
      if ((task_of.contains(option) ? task_of[option] : "single_label") != task) continue;
      command(option->key);
      // Devices are chosen on cards, and a table of this format has no use for some fields.
      if (option == &options::worker_devices) continue;
      const bool splits = option == &options::group_column || option == &options::time_column;
      QWidget* field = find(option == &options::train ? "change_file" : splits ? "split_by" : option->key);
      QVERIFY2(field != nullptr, option->key);
      QVERIFY2(!field->isEnabled() || field->hasFocus() || field->isAncestorOf(window->focusWidget()), option->key);
      EVENTUALLY(!field->visibleRegion().isEmpty());
    }
  }

  void the_palette_does_what_buttons_and_menus_do() {
    open_config(3);
    command("save cleaned");
    QCOMPARE(offered_name(), "tickets-cleaned.csv");
    find<QFileDialog>({})->reject();
    QVERIFY(shows("inspected_rows"));
    command("no such thing");
    QCOMPARE(rows_of("palette_list"), 0);
    QTest::keyClick(find("palette_query"), Qt::Key_Escape);
    QVERIFY(!shows("palette_list") && shows("inspected_rows"));
    command("about fettle");
    QCOMPARE(await<QLabel>("version")->text(), "Fettle " FETTLE_VERSION);
  }

  void every_path_field_has_browse() {
    open_config(3);
    for (const OptionSpec* option : all_options()) {
      auto* field = window->findChild<QLineEdit*>(option->key);
      if (field != nullptr && (option->type == OptionType::path || option->type == OptionType::path_or_fraction))
        QVERIFY2(field->findChild<QAction*>("browse") != nullptr, option->key);
    }
    command("data.validation");
    press("Alt+Down");
    answer_dialog(qt(scratch->file("held out.csv", read_file(example)).string()));
    EVENTUALLY(text_of("data_summary").startsWith("300 rows to train on, 300 to validate"));
  }

  void rows_are_copied() {
    open_config(3);
    EVENTUALLY(rows_of("rows") == 300);
    choose_from_menu("rows", 1, 1, "copy_cell");
    QCOMPARE(QGuiApplication::clipboard()->text(), cell("rows", 1, 1));
    click_cell("rows", 0, 1);
    press("Ctrl+A");
    press("Ctrl+C");
    EVENTUALLY(QGuiApplication::clipboard()->text().count('\n') == 299);
    QVERIFY(QGuiApplication::clipboard()->text().startsWith("2\t" + cell("rows", 0, 1) + '\t'));
  }

  void the_manual_opens_and_its_links_lead_on_and_back() {
    press("F1");
    auto* text = await<QTextBrowser>("manual_text");
    const auto top = [text] { return text->cursorForPosition({40, 16}).block().text(); };
    EVENTUALLY(text->toPlainText().startsWith("User guide"));
    QTextCursor link = text->document()->find("held out");
    link.setPosition(link.selectionStart() + 2);
    text->setTextCursor(link);
    QTest::mouseClick(text->viewport(), Qt::LeftButton, {}, text->cursorRect(link).center());
    EVENTUALLY(top() == "Split and sample");
    click("left");
    EVENTUALLY(text->toPlainText().startsWith("User guide") && text->verticalScrollBar()->value() > 0);
    type("manual_search", "START OVER");
    QCOMPARE(text->textCursor().selectedText(), "Start over");
  }

  void a_finished_download_of_libtorch_is_said_to_be_unpacked() {
    TaskProgress shown;
    const auto text_at = [&](int done) {
      shown.show_progress({{"activity", "downloading"}, {"subject", "LibTorch"}, {"done", done}, {"total", 9}});
      return shown.findChild<QLabel*>("task_text")->text();
    };
    QVERIFY(text_at(8).startsWith("Downloading LibTorch"));
    QVERIFY(text_at(9).startsWith("Unpacking LibTorch"));
    QCOMPARE(shown.findChild<QProgressBar*>()->maximum(), 0);
  }

  void every_link_and_picture_of_the_manual_is_there() {
    std::map<QString, std::unique_ptr<QTextDocument>> pages;
    for (const ManualPage& page : manual_pages())
      pages[page.file] = typeset_manual(page.file, {window->font(), {}, {}, {}, 100, 1});
    for (const QString& file : QDir("docs").entryList({"*.md"}))
      QVERIFY2(pages.contains(file), qPrintable(file + " is missing from manual_pages()"));
    for (const auto& [file, page] : pages) {
      QVERIFY2(!page->isEmpty(), qPrintable(file + " is missing from docs/"));
      for (const QTextCharFormat& format : formats_in(*page)) {
        if (format.isImageFormat())
          QVERIFY2(format.toImageFormat().width() > 0, qPrintable(format.toImageFormat().name()));
        const QUrl link(format.anchorHref());
        if (link.isEmpty() || !link.isRelative()) continue;
        const auto target = pages.find(link.path().isEmpty() ? file : link.fileName());
        QVERIFY2(
            target != pages.end() && (!link.hasFragment() || heading_for(*target->second, link.fragment()).isValid()),
            qPrintable(file + ": " + link.toString()));
      }
    }
  }

  void all_is_as_it_was_after_a_restart() {
    window->resize(1200, 560);
    open_config(3);
    go_to(Step::exporting);
    QTest::keyClick(await("export_kind"), Qt::Key_Down);
    go_to(Step::labels);
    click_tab("inspector_tabs", 1);
    drag_by(find<QSplitter>("shell")->handle(1), {0, 100}, {-20, 0});
    const int sidebar = find<QSplitter>("shell")->sizes().first();
    QVERIFY(sidebar < 220);
    const QString before = draft();

    restart();
    EVENTUALLY(rows_of("inspected_rows") == 300);
    QCOMPARE(draft(), before);
    QCOMPARE(window->height(), 560);
    QCOMPARE(find<QSplitter>("shell")->sizes().first(), sidebar);
    QCOMPARE(find<QTabWidget>("inspector_tabs")->currentIndex(), 1);
    QCOMPARE(window->findChild<QComboBox*>("export_kind")->currentText(), "torchrun");
  }

  void a_dragged_column_keeps_its_width() {
    open_config(3);
    EVENTUALLY(rows_of("rows") == 300);
    QHeaderView* header = find<QTableView>("rows")->horizontalHeader();
    keep_sizes(header, "test");
    const int dragged = header->sectionSize(0) + 40;
    drag_by(header->viewport(), {header->sectionSize(0) - 1, 8}, {40, 0});
    header->resizeSection(0, 30);
    EVENTUALLY(header->sectionSize(0) == dragged);
  }

  void a_killed_window_has_lost_nothing() {
    window.reset();
    QProcess other;
    other.start(qt(sibling_program("fettle-gui").string()),
                {qt(scratch->file("config.json", R"({"training": {"epochs": 17}})").string())});
    EVENTUALLY(is_saved("\"epochs\":17"));
    other.kill();
    other.waitForFinished();
    restart();
    QVERIFY(draft().contains("\"epochs\": 17"));
  }

  void a_run_s_page_comes_back_unless_the_run_is_gone() {
    fs::copy("tests/fixtures/format-1/run", scratch->path() / "run", fs::copy_options::recursive);
    window->open(path("run"));
    click_tab("run_tabs", 3);
    restart();
    QCOMPARE(await<QTabWidget>("run_tabs")->currentIndex(), 3);
    window->findChild<QAction*>("language_de")->trigger();
    EVENTUALLY(cell("steps", 0) == "Daten" && steps_done() > 0);
    QCOMPARE(find<QTabWidget>("run_tabs")->currentIndex(), 3);
    window.reset();
    fs::remove_all(scratch->path() / "run");
    restart();
    finish_background_work();
    QCoreApplication::processEvents();
    QVERIFY(shows("choose_file"));
  }

  void state_of_the_first_format_is_read() {
    start_with_state(read_file("tests/fixtures/window-1/window.json"));
    QCOMPARE(await<QLineEdit>("training.epochs")->text(), "7");
    command("small batches");
    QVERIFY(draft().contains("\"batch_size\": 4"));
  }

  void state_that_cannot_be_used_is_set_aside_data() {
    QTest::addColumn<QString>("content");
    QTest::addColumn<QString>("code");
    QTest::newRow("empty") << ""
                           << "state-damaged";
    QTest::newRow("cut off") << qt(read_file("tests/fixtures/window-1/window.json")).left(60) << "state-damaged";
    QTest::newRow("a list") << "[1]"
                            << "state-damaged";
    QTest::newRow("no values") << R"({"format": 1, "values": 3})"
                               << "state-damaged";
    QTest::newRow("deep") << QString(100000, '[') << "state-damaged";
    QTest::newRow("newer") << R"({"format": 2, "values": {}})"
                           << "state-newer";
  }

  void state_that_cannot_be_used_is_set_aside() {
    QFETCH(QString, content);
    QFETCH(QString, code);
    start_with_state(content.toStdString());
    EVENTUALLY(shows(code) && shows("choose_file"));
    QCOMPARE(qt(read_file(state_file().parent_path() / "window.aside-1.json")), content);
    restart();
    QVERIFY(!shows(code));
  }

  void values_of_the_wrong_shape_do_no_harm() {
    for (const Json& odd : Json::parse(R"([7, "x", [[], 1e99], {"config": 1, "page": "run", "file": []}])")) {
      Json values;
      for (const char* key : {"draft", "previous_draft", "setups/a", "place", "jobs", "recent", "geometry",
                              "panes/sidebar", "tabs/inspector_tabs", "export/kind", "export/image"})
        values[key] = odd;
      start_with_state(to_text({{"format", 1}, {"values", values}}));
      EVENTUALLY(shows("setup-unreadable"));
      command("keep by name");
      QCOMPARE(rows_of("setup_table"), 1);
    }
  }

  void starting_over_can_be_undone() {
    open_config(3);
    const QString before = draft();
    press("Ctrl+N");
    QVERIFY(shows("choose_file") && !draft().contains("max_steps"));
    press("Ctrl+Z");
    EVENTUALLY(has_data());
    QCOMPARE(draft(), before);
    command("start over");
    restart();
    click("undo_start_over");
    QCOMPARE(draft(), before);
  }

  void set_ups_are_kept_by_name() {
    for (const int steps : {3, 5}) {
      open_config(steps);
      EVENTUALLY(draft().contains("\"max_steps\": " + QString::number(steps)));
      press("Ctrl+Shift+K");
      type("setup_name", QString("R&D / %1 steps").arg(steps));
    }
    restart();
    QCOMPARE(rows_of("setup_table"), 2);
    click_cell("setup_table", 0);
    click("open_setup");
    QVERIFY(draft().contains("\"max_steps\": 3"));
    command("previous set-up");
    QVERIFY(draft().contains("\"max_steps\": 5"));
    press("Ctrl+Shift+K");
    click_cell("setup_table", 0);
    click("delete_setup");
    click("confirm");
    EVENTUALLY(rows_of("setup_table") == 1 && cell("setup_table", 0) == "R&D / 5 steps");
  }

  void a_file_is_labelled_whatever_page_is_open() {
    open_config(3);
    train();
    label_and_freeze("labelled.csv");
    window->open("tests/fixtures/format-1/run");
    EVENTUALLY(text_of("run_status") == "Stopped");
    window->findChild<QAction*>("language_de")->trigger();
    EVENTUALLY(cell("steps", 0) == "Daten" && text_of("running_job").contains("tickets.csv"));
    click("jobs");
    await("cancel");
    thaw();
    EVENTUALLY(text_of("job_result").contains(path("labelled.csv")) && !shows("running_job"));
    QCOMPARE(qt(read_file(scratch->path() / "labelled.csv")).count('\n'), 301);
    click("clear_jobs");
    EVENTUALLY(shows("no_jobs"));
  }

  void empty_pages_lead_to_what_fills_them() {
    press("Ctrl+J");
    click("go_to_labels");
    EVENTUALLY(shows("choose_labelled_file"));
    go_to(Step::devices);
    click("data_for_estimate");
    EVENTUALLY(!shows("memory_summary"));

    // A cache that holds a model's tokenizer, but not its weights.
    const fs::path cached = scratch->path() / "models--owner--tiny";
    const std::string commit(40, 'a');
    for (const char* folder : {"refs", "snapshots"}) fs::create_directories(cached / folder);
    write_file(cached / "refs" / "main", commit);
    fs::rename(scratch->path() / "model", cached / "snapshots" / commit);
    QVERIFY(fs::remove(cached / "snapshots" / commit / "model.safetensors"));
    qputenv("HF_HUB_CACHE", scratch->path().c_str());
    qputenv("HF_HUB_OFFLINE", "1");
    const auto restore = qScopeGuard([] {
      for (const char* name : {"HF_HUB_CACHE", "HF_HUB_OFFLINE"}) qunsetenv(name);
    });
    open_config(3, {{"model", {{"name", "owner/tiny"}}}});
    go_to(Step::devices);
    EVENTUALLY(shows("model_for_estimate") && !shows("data_for_estimate"));
  }

  void the_keyboard_follows_to_the_open_page() {
    open_config(3);
    train();
    click_tab("run_tabs", try_it);
    EVENTUALLY(shows("try_text") && find("try_text")->hasFocus());
    click_cell("runs", 0, RunList::brief);
    QVERIFY(find("runs")->hasFocus());
    press("Ctrl+2");
    QTest::keyClick(window->focusWidget(), 't');  // With which the run's name starts.
    QVERIFY(shows("inspected_rows") && !find("runs")->hasFocus());
  }

  void an_audit_goes_on_through_a_change_of_language() {
    open_config(3);
    command("quick audit");
    press("Ctrl+J");
    window->findChild<QAction*>("language_de")->trigger();
    EVENTUALLY(cell("steps", 0) == "Daten" && text_of("job_result").contains("300"));
  }

  void a_job_is_cancelled_without_waiting_and_a_failed_one_says_why() {
    open_config(3);
    train();
    label_and_freeze("labelled.csv");
    click("cancel");
    QCOMPARE(process_with(path("labelled.csv")), frozen_);
    thaw();
    EVENTUALLY(process_with(path("labelled.csv")) == 0);
    QVERIFY(!path_exists(scratch->path() / "labelled.csv"));
    click("label_file");
    answer_dialog(qt(example.string()));
    answer_dialog(path("labelled.txt"));
    EVENTUALLY(shows("output-invalid"));
    click("jobs");
    QVERIFY(await("job")->findChild<QWidget*>("output-invalid") != nullptr);
  }

  void closing_waits_for_a_job_and_a_crash_is_reported() {
    open_config(3);
    train();
    label_and_freeze("labelled.csv");
    EVENTUALLY(is_saved("\"running\""));
    const std::string at_the_crash = read_file(state_file());
    press("Ctrl+Q");
    click("stay_open");
    press("Ctrl+Q");
    click("close_when_done");
    EVENTUALLY(shows("job_title"));
    thaw();
    EVENTUALLY(!window->isVisible());
    QVERIFY(path_exists(scratch->path() / "labelled.csv"));
    restart();
    QVERIFY(text_of("job_result").startsWith("Saved to"));

    start_with_state(at_the_crash);
    await("run_tabs");
    click("jobs");
    EVENTUALLY(shows("job-interrupted"));
  }
};

QTEST_MAIN(ShellTest)
#include "shell_test.moc"
