// The Use tab, and the first page's examples. Snippets are taken from the clipboard and run against the real server.

#include <QClipboard>
#include <QDesktopServices>
#include <QPlainTextEdit>
#include <QProcess>
#include <QSpinBox>
#include <csignal>
#include <random>
#include <set>

#include "core/base/text.h"
#include "tests/ui/driver.h"
#include "ui/models/snippets.h"
#include "ui/pages/use/use_tab.h"

using namespace fettle;
using namespace fettle::testing;
using namespace fettle::ui;

class UseTest : public WindowDriver {
  Q_OBJECT

  enum Tab { use = 4 };
  enum Language { curl, python, terminal };

  /// Would end a string, run a command or be filled in, if it were not kept as text.
  const QString awkward = R"(it's "%1" $(echo x) `echo y` \n \ <b>é 😀)";

  /// Its standard output; nothing if it fails.
  static std::optional<QString> output_of(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    if (!comes_true([&] { return process.state() == QProcess::NotRunning; }) || process.exitCode() != 0) {
      qInfo("%s", process.readAllStandardError().constData());
      return std::nullopt;
    }
    return process.readAllStandardOutput();
  }

  QString copy_snippet(Language language) const {
    await<QTabBar>("snippet_languages")->setCurrentIndex(language);
    click("copy_snippet");
    return QGuiApplication::clipboard()->text();
  }

  std::optional<QString> run_snippet(Language language) const {
    return output_of(language == python ? FETTLE_PYTHON : "sh", {"-c", copy_snippet(language)});
  }

  void train_and_use(const Json& more = Json::object()) {
    qputenv("no_proxy", "127.0.0.1");
    open_config(1, more);
    train();
    click_tab("run_tabs", use);
  }

  void start_server(int port = 0) const {
    await<QSpinBox>("server_port")->setValue(port);
    click("start_server");
    EVENTUALLY(text_of("server_state").startsWith("http://127.0.0.1:"));
  }

  /// The programs that the window has started with this command, and that still run.
  static std::vector<pid_t> started(const std::string& command) {
    std::vector<pid_t> found;
    const std::string children = read_file("/proc/thread-self/children");
    for (const std::string_view child : split(trim(children), ' ')) {
      failure_of([&] {
        if (read_file(fs::path("/proc") / child / "cmdline").find('\0' + command + '\0') != std::string::npos)
          found.push_back(static_cast<pid_t>(parse_integer(child).value()));
      });
    }
    return found;
  }

  /// Few rows of an example, with the tiny model that suits it.
  Json config_for(const std::string& example_file, const Json& data, bool decoder) const {
    const QStringList lines = qt(read_file("resources/example/" + example_file)).split('\n').mid(0, 21);
    Json config = {{"model", {{"name", fs::absolute("tests/fixtures/tiny-bert").string()}}}, {"data", data}};
    config["data"]["train"] = scratch->file(example_file, lines.join('\n').toStdString()).string();
    config["data"]["validation"] = 0.3;
    if (decoder) config["model"]["name"] = fs::absolute("tests/fixtures/tiny-llama").string();
    if (decoder) config["training"] = {{"samples", 0}, {"answered_rows", 0}};
    return config;
  }

  QStringList listed_files() const {
    QStringList names;
    for (int row = 0; row < rows_of("upload_files"); ++row) names << cell("upload_files", row);
    return names;
  }

  /// It ends on the Model page.
  void choose_task(const QString& name) const {
    go_to(Step::data);
    auto* task = await<QComboBox>("data.task");
    task->setCurrentIndex(task->findText(name));
    Q_EMIT task->activated(task->currentIndex());
    go_to(Step::model);
  }

  QUrl opened_;

 public Q_SLOTS:
  void open_url(const QUrl& url) { opened_ = url; }

 private Q_SLOTS:
  void a_server_is_started_asked_and_stopped() {
    train_and_use();
    QVERIFY(qt(read_file(runs().at(0).predictions())).contains(await<QLineEdit>("snippet_text")->text()));
    start_server();
    const QString url = text_of("server_state");
    QDesktopServices::setUrlHandler("http", this, "open_url");
    click("open_server_page");
    QDesktopServices::unsetUrlHandler("http");
    QCOMPARE(opened_, QUrl(url));
    await<QLineEdit>("snippet_text")->setText(awkward);
    const Json answer = try_parse_json(run_snippet(curl).value_or("").toStdString());
    QCOMPARE(answer.at("scores").size(), 6);
    QVERIFY(run_snippet(python).value_or("").contains("'prediction': '" + qt(as_cell(answer["prediction"]))));
    QCOMPARE(copy_snippet(terminal),
             "fettle serve " + qt(runs().at(0).path().string()) + " --port " + url.section(':', -1));

    go_to(Step::data);
    click_cell("runs", 0, RunList::brief);
    click_tab("run_tabs", use);
    EVENTUALLY(text_of("server_state") == url);
    click("stop_server");
    await("start_server");
    QVERIFY(started("serve").empty() && !shows("findings"));
    QVERIFY(copy_snippet(curl).contains("127.0.0.1:PORT/") && copy_snippet(terminal).endsWith("--port 0"));

    start_server(QUrl(url).port());
    ::kill(started("serve").at(0), SIGKILL);
    await("server-ended");
    start_server();
    QCOMPARE(started("serve").size(), 1);
    window.reset();
    QVERIFY(started("serve").empty());
    open_window();
  }

  void a_model_is_converted_and_uploaded() {
    QProcess hub;
    hub.start(FETTLE_PYTHON, {"tests/support/mock_hub.py"});
    EVENTUALLY(hub.canReadLine());
    const QByteArray endpoint = hub.readLine().trimmed();
    QVERIFY(endpoint.startsWith("http://127.0.0.1:"));
    const auto restore = qScopeGuard([&hub, before = qgetenv("HF_ENDPOINT")] {
      before.isEmpty() ? qunsetenv("HF_ENDPOINT") : qputenv("HF_ENDPOINT", before);
      qunsetenv("HF_TOKEN");
      hub.terminate();
      hub.waitForFinished();
    });
    qputenv("HF_ENDPOINT", endpoint);
    qputenv("HF_TOKEN", "hf_test");

    train_and_use();
    click("convert_onnx");
    QVERIFY(shows("convert_onnx-int8") && !shows("convert_gguf"));
    answer_dialog(path("as onnx"));
    EVENTUALLY(text_of("onnx_outcome").endsWith("100 % of 30 answers agree"));
    const Json report = read_json(scratch->path() / "as onnx/conversion.json");
    QVERIFY(text_of("onnx_outcome").startsWith(size_in_words(report["bytes"].get<uint64_t>())));
    QCOMPARE(text_of("onnx_check").startsWith("Checked in ONNX Runtime"), report["check"]["runtime"] != "fettle");
    click("convert_onnx-int8");
    answer_dialog(path("cancelled"));
    click("cancel");
    EVENTUALLY(started("convert").empty());
    QVERIFY(!path_exists(scratch->path() / "cancelled") && !shows("onnx-int8_outcome"));
    restart();
    await("onnx_outcome");

    QVERIFY(!shows("upload"));
    type("upload_repository", "tickets");
    EVENTUALLY(text_of("upload_summary").endsWith("tester/tickets, which is private."));
    EVENTUALLY(!await("upload")->visibleRegion().isEmpty());
    QVERIFY(listed_files().contains("model.safetensors") && !listed_files().contains("predictions.csv"));
    click("upload_public");
    QVERIFY(!shows("upload"));
    click("list_upload");
    EVENTUALLY(text_of("upload_summary").endsWith("which anyone can read."));
    QVERIFY(!shows("upload-repository-exists"));
    click("upload_public");
    QTest::keyClick(await("upload_source"), Qt::Key_Down);
    click("list_upload");
    await("upload");
    QVERIFY(listed_files().contains("model.onnx"));
    click("upload");
    EVENTUALLY(text_of("uploaded") == "Uploaded to " + endpoint + "/tester/tickets");
    click("list_upload");
    await("upload-repository-exists");
    QVERIFY(text_of("upload_summary").endsWith("which is private."));
    qputenv("HF_TOKEN", "hf_wrong");
    click("list_upload");
    await("upload-refused");
    QVERIFY(!find("upload")->isEnabled());

    const fs::path model = runs().at(0).model();
    fs::last_write_time(model / "config.json", fs::file_time_type::clock::now());
    restart();
    await("onnx_outdated");
    fs::remove_all(model);
    restart();
    await("model_absent");
    window->findChild<UseTab*>()->offer_fetch(button("Fetch", "fetch_stand_in"));
    QVERIFY(shows("fetch_stand_in") && !shows("model_absent"));
  }

  void snippets_work_for_every_task_data() {
    QTest::addColumn<QString>("file");
    QTest::addColumn<QString>("data");
    QTest::addColumn<bool>("decoder");
    QTest::addColumn<QString>("field");
    QTest::newRow("chat") << "replies.jsonl"
                          << "{}" << true << "/choices/0/message/content";
    if (!qEnvironmentVariableIsSet("FETTLE_SLOW")) return;
    QTest::newRow("preference") << "pairs.jsonl"
                                << "{}" << true << "/choices/0/message/content";
    QTest::newRow("text") << "articles.jsonl"
                          << R"({"task": "language_modeling"})" << true << "/choices/0/text";
    QTest::newRow("masks") << "articles.jsonl"
                           << R"({"task": "language_modeling"})" << false << "/masks/0/0/token";
    QTest::newRow("several labels") << "reviews.csv"
                                    << R"({"label": "topics"})" << false << "/scores/price";
    QTest::newRow("scores") << "reviews.csv"
                            << R"({"label": "stars", "task": "regression"})" << false << "/prediction";
    QTest::newRow("pairs") << "reviews.csv"
                           << R"({"text": "review", "text_pair": "topics", "label": "stars"})" << false
                           << "/prediction";
    QTest::newRow("entities") << "notes.jsonl"
                              << "{}" << false << "/prediction";
    QTest::newRow("embedding") << "help.jsonl"
                               << "{}" << false << "/0/0";
    QTest::newRow("reranking") << "help.jsonl"
                               << R"({"task": "reranking"})" << false << "/1/score";
  }

  void snippets_work_for_every_task() {
    QFETCH(QString, file);
    QFETCH(QString, data);
    QFETCH(bool, decoder);
    QFETCH(QString, field);
    qputenv("FETTLE_SERVE_TOKEN", "kept-out-of-snippets");
    const auto restore = qScopeGuard([] { qunsetenv("FETTLE_SERVE_TOKEN"); });
    train_and_use(config_for(file.toStdString(), Json::parse(data.toStdString()), decoder));
    start_server();
    await(decoder ? "convert_gguf" : "convert_onnx");
    const Json answer = try_parse_json(run_snippet(curl).value_or("").toStdString());
    const Json::json_pointer at(field.toStdString());
    QVERIFY2(answer.contains(at), qPrintable(text(answer)));
    const std::optional<QString> printed = run_snippet(python);
    QVERIFY(printed && !copy_snippet(python).contains("kept-out-of-snippets"));
    // Python prints the text that a decoder writes, and else the whole answer in its own spelling.
    if (decoder) QCOMPARE(*printed, qt(as_cell(answer[at])) + '\n');
    if (!decoder) QVERIFY2(printed->front() == text(answer).front(), qPrintable(*printed));
    QCOMPARE(shows("snippet_second"), data.contains("text_pair") || data.contains("reranking"));
  }

  /// The shell and Python themselves read the snippets. A function of each stands in for the request, and prints it.
  void any_text_stays_one_string() {
    std::mt19937 random(7);
    const QStringList pieces = {"'",         "\"",     "\\",
                                "\n",        "\r",     "\t",
                                "$(exit 1)", "`",      "%1",
                                "%4",        "{}",     "é",
                                "😀",         "\x1b[m", QString(1, QChar(0)),
                                " ",         "!",      "\"\"\"",
                                "@",         "\u2028", "\u202e\u202c",
                                "\u00a0",    "\x7f",   "\\u0041"};
    QString shell = "curl() { printf '%s\\n' \"$5\"; }\n";
    QString script =
        "import io, urllib.request\nurllib.request.urlopen = lambda request: "
        "print(request.data.decode(), end=' ') or io.StringIO('0')\n";
    std::vector<Json> expected;
    for (int turn = 0; turn < 200; ++turn) {
      SampleRequest sample{"single_label", true};
      for (int piece = 0; piece < 12; ++piece)
        (piece < 6 ? sample.text : sample.second) += pieces[static_cast<int>(random() % pieces.size())];
      shell += curl_snippet(sample, {"http://127.0.0.1:1"}) + '\n';
      script += python_snippet(sample, {"http://127.0.0.1:1"}) + '\n';
      expected.push_back({{"inputs", Json::array({sample.text.toStdString(), sample.second.toStdString()})}});
    }
    for (const auto& [program, code] : {std::pair("sh", shell), {FETTLE_PYTHON, script}}) {
      const fs::path file = scratch->file("code", code.toStdString());
      const QStringList lines = output_of(program, {qt(file.string())}).value_or("").split('\n', Qt::SkipEmptyParts);
      QCOMPARE(lines.size(), std::ssize(expected));
      for (int turn = 0; const QString& line : lines)
        QCOMPARE(text(try_parse_json(line.left(line.lastIndexOf('}') + 1).toStdString())), text(expected[turn++]));
    }
  }

  void every_task_has_an_example_on_the_first_page() {
    qputenv("HF_HUB_OFFLINE", "1");
    const auto restore = qScopeGuard([] { qunsetenv("HF_HUB_OFFLINE"); });
    std::set<QString> tasks;
    for (const QString name : {"config", "several-labels", "scores", "entities", "search", "reranking", "chat",
                               "preference", "plain-text", "labelling"}) {
      click(name + "_example");
      EVENTUALLY(text_of("data_summary").contains("to train on"));
      tasks.insert(await<QComboBox>("data.task")->currentText().section(": ", -1));
      press("Ctrl+N");
    }
    QCOMPARE(tasks.size(), options::task.choices.size());
  }

  void the_model_follows_the_task_until_one_is_picked() {
    qputenv("HF_HUB_OFFLINE", "1");
    const auto restore = qScopeGuard([] { qunsetenv("HF_HUB_OFFLINE"); });
    QString rows = "question,answer\n";
    for (int row = 0; row < 20; ++row) rows += QString("Where is room %1?,Room %1 is up the stairs.\n").arg(row);
    window->open(qt(scratch->file("faq.csv", rows.toStdString()).string()));
    EVENTUALLY(text_of("data_summary").contains("dialogues"));
    go_to(Step::model);
    EVENTUALLY(await<QLineEdit>("model.name")->text().contains("SmolLM2"));
    for (const auto& [task, model] : {std::pair("Embeddings", "/all-MiniLM-L6-v2"),
                                      {"Reranking", "/ms-marco-MiniLM-L6-v2"},
                                      {"Plain text", "/SmolLM2-135M"}}) {
      choose_task(task);
      EVENTUALLY(await<QLineEdit>("model.name")->text().endsWith(model));
    }
    click_cell("catalogue", 0);
    choose_task("Reranking");
    go_to(Step::data);
    EVENTUALLY(text_of("data_summary").contains("queries"));
    go_to(Step::model);
    QVERIFY(await<QLineEdit>("model.name")->text().endsWith("/all-MiniLM-L6-v2"));
  }

  void the_settings_of_an_example_stay_with_it() {
    qputenv("HF_HUB_OFFLINE", "1");
    const auto restore = qScopeGuard([] { qunsetenv("HF_HUB_OFFLINE"); });
    click("chat_example");
    EVENTUALLY(text_of("data_summary").contains("dialogues"));
    window->open(qt(scratch->file("mine.csv", read_file(example)).string()));
    EVENTUALLY(text_of("data_summary").contains("labels"));
    go_to(Step::model);
    EVENTUALLY(await<QLineEdit>("model.name")->text().contains("MiniLM"));
    go_to(Step::train);
    const QString config = await<QPlainTextEdit>("draft_json")->toPlainText();
    QVERIFY2(config.contains("mine.csv") && !config.contains("epochs") && !config.contains("lora"), qPrintable(config));
  }
};

QTEST_MAIN(UseTest)
#include "use_test.moc"
