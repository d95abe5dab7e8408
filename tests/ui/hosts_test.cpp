// Training on another machine from the window, against a real sshd. FETTLE_SLOW=1 adds the longer tests.

#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTreeWidget>

#include "core/base/runtime.h"
#include "core/base/text.h"
#include "core/hosts/host_list.h"
#include "core/runs/host_link.h"
#include "core/search/study.h"
#include "tests/ui/driver.h"
#include "tests/ui/mock_host.h"
#include "tests/ui/ssh_host.h"
#include "ui/shell/application.h"

#define SLOW_TEST \
  if (!qEnvironmentVariableIsSet("FETTLE_SLOW")) QSKIP("FETTLE_SLOW=1 runs it")
#define REQUIRE_UP(host)                                  \
  if ((host).needs_root()) QSKIP("This host needs root"); \
  QVERIFY((host).is_up())

using namespace fettle;
using namespace fettle::testing;
using namespace fettle::ui;

class HostsTest : public WindowDriver {
  Q_OBJECT

  enum Tab { progress, results, try_it, slices, use, config, logs };

  bool is_chosen(const QString& name) const { return shows(name) && find<QPushButton>(name)->isChecked(); }

  void add_host(const QString& name) const {
    go_to(Step::devices);
    type("new_host", name);
    EVENTUALLY(is_chosen("machine_" + name));
  }

  void choose_lab() const {
    add_host("lab");
    EVENTUALLY(text_of("machine_state").startsWith("Connected"));
  }

  /// The host's folder of the only run.
  static RunFolder run_there() { return RunFolder(HostLink::load(runs().at(0)).value().folder); }

  /// A run that cannot be heard must never be said to have ended.
  void await_status(const QString& wanted) const {
    QStringList seen;
    EVENTUALLY((seen << text_of("run_status")).last() == wanted);
    QVERIFY2(!seen.contains("Failed") && !seen.contains("Interrupted"), qPrintable(wanted));
  }

  void try_a_text() const {
    click_tab("run_tabs", try_it);
    QTest::keyClicks(await("try_text"), "my parcel is late");
    EVENTUALLY(rows_of("scores") == 6);
  }

  void cut_and_catch_up(SshHost& lab, bool silently) const {
    lab.call(silently ? "cut" : "stop");
    await_status("Not connected");
    QVERIFY(text_of("link_words").startsWith("No connection to lab") && !shows("resume"));
    EVENTUALLY(cell("runs", 0, RunList::brief).endsWith("Not connected · lab"));
    keep_picture("host-not-connected");
    const int heard = steps_done();
    click("stop");
    EVENTUALLY(text_of("link_words").contains("told to stop"));
    QVERIFY(run_there().has_live_supervisor());

    lab.call(silently ? "restore" : "start");
    await_status("Stopped");
    QVERIFY(steps_done() > heard);
    QCOMPARE(steps_done(), run_there().checkpoint_steps().back());
    QCOMPARE(read_file(runs().at(0).events()), read_file(run_there().events()));
  }

  /// Runs one of these tests again, from a folder in which Fettle finds no LibTorch.
  void repeat_without_libtorch(bool has_worker = true) const {
    const fs::path bin = scratch->path() / "laptop" / "bin";
    make_folder(bin);
    for (const char* program : {"fettle", "hosts_test"}) fs::copy_file(sibling_program(program), bin / program);
    if (has_worker) fs::create_symlink(sibling_program("fettle-worker"), bin / "fettle-worker");
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    variables.remove("FETTLE_TORCH_DIR");
    variables.insert("FETTLE_BUILD", SshHost::build().c_str());
    variables.insert("FETTLE_TEST_LAPTOP", "1");
    QProcess laptop;
    laptop.setProcessEnvironment(variables);
    laptop.setProcessChannelMode(QProcess::MergedChannels);
    laptop.start((bin / "hosts_test").c_str(), {QTest::currentTestFunction()});
    QVERIFY(laptop.waitForFinished(-1));
    QVERIFY2(laptop.exitStatus() == QProcess::NormalExit && laptop.exitCode() == 0, laptop.readAll().constData());
  }

  static Json fake_cards() {
    return {{"LD_LIBRARY_PATH", (SshHost::build() / "fakes").string()}, {"FAKE_CARDS", "88"}};
  }

  /// One round, or as many as FETTLE_ROUNDS says.
  static int rounds() { return qEnvironmentVariable("FETTLE_ROUNDS", "1").toInt(); }

  /// Until the commands that the window has started have ended, and it has shown what came of them.
  void settle() const {
    for (int calm = 0; calm < 3; QTest::qWait(15)) {
      finish_background_work();
      const std::string own = std::to_string(QCoreApplication::applicationPid());
      QFile children(qt("/proc/" + own + "/task/" + own + "/children"));
      calm = children.open(QFile::ReadOnly) && !children.readAll().isEmpty() ? 0 : calm + 1;
    }
  }

  /// Trains here, and then shows every tab of mangled copies of that run, with mangled answers in Try it.
  void train_and_mangle(const char* name, Json config) {
    config.emplace("hardware.devices", "cpu");
    config.emplace("training.max_steps", 2);
    const fs::path run = scratch->path() / name;
    printed_by({"train", scratch->file("real.json", to_text(config)).c_str(), "--out", run.c_str()});
    QCOMPARE(status_of(RunFolder(run)), RunStatus::completed);
    const bool searches = config.value("data.task", "") == "embedding";
    const char* command = searches ? "retrieve" : "predict";
    const Json question = searches                       ? Json{{"id", 1}, {"query", "card"}}
                          : config.contains("data.task") ? Json("my card [MASK]")
                                                         : Json{{"text", "my card"}, {"explain", true}};
    const std::string answer =
        printed_by({command, run.c_str(), searches ? run.c_str() : "-"}, (to_text(question) + '\n').c_str());
    show_mangled_copies(run, {{command, answer}});
    window->open(run.c_str());
    EVENTUALLY(text_of("run_status") == "Completed" && !shows("link_words"));
  }

  void show_mangled_copies(const fs::path& folder, const Json& printed) {
    const MockHost host;
    for (int seed = 0; seed < rounds(); ++seed) {
      if (rounds() > 1) qInfo("%s, seed %d", folder.filename().c_str(), seed);
      const fs::path mirror = scratch->path() / (folder.filename().string() + '-' + std::to_string(seed));
      host.play({{"folder", folder.string()}, {"printed", printed}, {"seed", seed}});
      MockHost::mirror_to(mirror);
      if (!HostLink::load(RunFolder(mirror)).value().has_ended()) continue;  // It was refused at the door.
      window->open(mirror.c_str());
      settle();
      for (int tab = progress; tab <= logs && shows("run_tabs"); ++tab) {
        click_tab("run_tabs", tab);
        settle();
        for (const char* field : {"try_text", "fill_text", "search_query"}) {
          if (shows(field)) QTest::keyClick(find(field), 'a');
          if (shows(field)) QTest::keyClick(find(field), Qt::Key_Return);
        }
        settle();
      }
    }
  }

 private Q_SLOTS:
  void mangled_answers_are_findings() {
    const MockHost host;
    open_config(1, {{"hardware", nullptr}});
    const QStringList cards = {qt("LD_LIBRARY_PATH=" + as_cell(fake_cards()["LD_LIBRARY_PATH"])), "FAKE_CARDS=88"};
    const Json printed = {{"check", printed_by({"check", path("config.json"), "--json"}, {}, cards)},
                          {"devices", printed_by({"devices", "--json"}, {}, cards)},
                          {"models", printed_by({"models", "--json"}, {}, cards)}};
    const auto choose_again = [&](const Json& script) {
      click("this_machine");
      host.play(script);
      click("machine_lab");
    };
    Json lacking = printed;
    lacking["check"] = R"({"plan": {}})";
    host.play({{"printed", lacking}});
    add_host("lab");
    EVENTUALLY(shows("json-unexpected") && shows("fault_bar"));
    keep_picture("host-fault");
    for (int seed = 0; seed < rounds(); ++seed) {
      if (rounds() > 1) qInfo("seed %d", seed);
      choose_again({{"printed", printed}, {"seed", seed}});
      QTest::qWait(450);  // The check waits for the draft to stand still.
      for (const Step step : {Step::model, Step::train, Step::devices}) {
        go_to(step);
        settle();
      }
    }
    choose_again({{"printed", printed}});
    EVENTUALLY(shows("cuda:1") && text_of("memory_summary").startsWith("About"));
    QVERIFY(!shows("fault_bar"));

    choose_again({{"greeting", std::string(remote::greeting_mark) + "1 0.0.1 (0123456789ab)\n"}});
    EVENTUALLY(shows("host-version-differs") && shows("prepare_machine") && !shows("cpu"));
    keep_picture("host-version-differs");
  }

  void mangled_runs_are_shown_as_far_as_they_can_be() {
    SLOW_TEST;
    const std::string bert = fs::absolute("tests/fixtures/tiny-bert");
    const std::string llama = fs::absolute("tests/fixtures/tiny-llama");
    const auto rows = [&](const char* name, const char* head, const std::string& row) {
      std::string text = head;
      for (int i = 0; i < 30; ++i) text += replace_all(row, "#", std::to_string(i));
      return scratch->file(name, text).string();
    };
    const Json kinds = {
        {"labels", {{"model.name", bert}, {"data.train", example.string()}}},
        {"scores", {{"model.name", bert}, {"data.train", rows("scores.csv", "text,score\n", "card #,0.#1\n")}}},
        {"entities",
         {{"model.name", bert},
          {"data.train", rows("tags.conll", "", "no# O\ncard B-thing\n\n")},
          {"data.task", "token_classification"}}},
        {"masks", {{"model.name", bert}, {"data.train", example.string()}, {"data.task", "language_modeling"}}},
        {"search",
         {{"model.name", bert},
          {"data.train", rows("pairs.csv", "query,positive\n", "order #,card #\n")},
          {"data.task", "embedding"}}},
        {"chat", {{"model.name", llama}, {"data.train", rows("chat.csv", "prompt,completion\n", "#,blue\n")}}},
        {"preference",
         {{"model.name", llama},
          {"data.train", rows("likes.csv", "prompt,chosen,rejected\n", "#,hot,cold\n")},
          {"data.task", "preference"}}}};
    show_mangled_copies("tests/fixtures/study-1", Json::object());
    for (const auto& kind : kinds.items()) train_and_mangle(kind.key().c_str(), kind.value());
  }

  void hosts_are_offered_added_explained_and_remembered() {
    SshHost lab;
    REQUIRE_UP(lab);
    lab.call("set_variables", fake_cards());
    const auto restore_home = qScopeGuard([home = qgetenv("HOME")] { qputenv("HOME", home); });
    qputenv("HOME", scratch->path().c_str());
    make_folder(scratch->path() / ".ssh");
    fs::copy_file(lab.ssh_config(), scratch->path() / ".ssh" / "config");
    open_config(1);
    go_to(Step::devices);
    EVENTUALLY(is_chosen("this_machine") && shows("cpu") && find<QComboBox>("new_host")->count() == 4);

    type("new_host", "$(touch owned)");
    EVENTUALLY(shows("host-name-invalid"));
    QVERIFY(stored_hosts().empty() && is_chosen("this_machine"));
    add_host("stranger");
    EVENTUALLY(shows("host-key-unknown") && !shows("cpu") && !shows("prepare_machine"));
    keep_picture("host-key-unknown");
    add_host("locked");
    EVENTUALLY(shows("host-login-refused") && !shows("host-key-unknown"));
    go_to(Step::train);
    click("start");
    EVENTUALLY(shows("host-login-refused") && is_chosen("machine_locked"));
    QVERIFY(runs().empty());
    click("remove_host");
    EVENTUALLY(is_chosen("this_machine") && !shows("machine_locked") && shows("cpu"));

    choose_lab();
    EVENTUALLY(shows("cuda:1") && text_of("memory_summary").startsWith("About"));
    QVERIFY(text_of("start_text").endsWith(" · lab"));
    keep_picture("host-devices");
    const QString room = text_of("memory_summary").section(" of the ", 1).section(" that", 0, 0);
    go_to(Step::model);
    EVENTUALLY(await<QTreeWidget>("catalogue")->topLevelItem(0)->toolTip(6).endsWith("can give " + room + '.'));
    go_to(Step::devices);
    restart();
    EVENTUALLY(is_chosen("machine_lab") && shows("machine_stranger") && shows("cuda:1"));
    click("cuda:1");
    click("this_machine");
    EVENTUALLY(shows("cpu") && !shows("cuda:0"));
    QVERIFY(!text_of("start_text").contains("GPU"));
  }

  void a_run_is_followed_through_a_cut_link_and_a_restart() {
    // Lost packets take ssh ten seconds to notice, and a closed port none.
    const bool silently = qEnvironmentVariableIsSet("FETTLE_SLOW");
    SshHost lab(silently ? QStringList{"--cable", "--hidden", qt(scratch->path().string())} : QStringList());
    REQUIRE_UP(lab);
    const fs::path data = scratch->file("it's \"my\" $(data).csv", read_file(example));
    open_config(1'000'000, {{"data", {{"train", data.string()}}}});
    choose_lab();
    click("start");
    EVENTUALLY(steps_done() > 0 && text_of("readings").contains(" of "));
    QCOMPARE(text_of("link_words"), "On lab");
    keep_picture("host-run");
    const int before_closing = steps_done();
    restart();
    EVENTUALLY(text_of("run_status") == "Running" && steps_done() > before_closing);
    cut_and_catch_up(lab, silently);
    if (QTest::currentTestFailed()) return;

    const int stopped_at = steps_done();
    click("resume");
    EVENTUALLY(text_of("run_status") == "Running" && steps_done() > stopped_at);
    click("stop");
    await_status("Stopped");
    try_a_text();
    QVERIFY(!path_exists(runs().at(0).model()));
    click_tab("run_tabs", use);
    keep_picture("host-use");
    click("fetch_for_use");
    EVENTUALLY(text_of("link_words").endsWith("has been fetched.") && !shows("fetch_for_use"));
    QVERIFY(read_file(runs().at(0).model() / "model.safetensors") ==
            read_file(run_there().model() / "model.safetensors"));

    lab.call("stop");
    restart();
    click_tab("run_tabs", results);
    EVENTUALLY(text_of("run_status") == "Stopped" && shows("confusions"));
    go_to(Step::devices);
    click("this_machine");
    click_cell("runs", 0, RunList::brief);
    click("clone");
    EVENTUALLY(text_in("draft_json").contains(qt(to_text(data.string()))));
    QVERIFY(text_of("start_text").contains(" · lab"));
  }

  void a_slurm_job_shows_its_place_and_is_followed() {
    SshHost lab({"--slurm"});
    REQUIRE_UP(lab);
    lab.call("hold_jobs");
    choose_lab();
    open_config(4);
    go_to(Step::devices);
    click("job_devices");
    QVERIFY(await<QComboBox>("slurm_partition")->currentText().contains("4 × a100") && !shows("cpu"));
    EVENTUALLY(text_of("memory_summary").startsWith("About"));
    keep_picture("host-slurm");
    QTest::keyClick(find("slurm_partition"), Qt::Key_End);
    find<QSpinBox>("slurm_gpus")->setValue(0);
    find<QSpinBox>("slurm_minutes")->setValue(20);
    click("start");
    EVENTUALLY(text_of("run_status") == "Queued" && text_of("link_words").contains("number 3 in the queue"));
    QVERIFY(host_named("lab").partition == "short" && host_named("lab").minutes == 20);
    keep_picture("host-slurm-queue");
    lab.call("release_jobs");
    await_status("Completed");
    QCOMPARE(steps_done(), 4);

    const RunFolder there = run_there();
    choose_from_menu("runs", 0, RunList::brief, "trash_runs");
    click("confirm_on_host");
    EVENTUALLY(runs().empty());
    QVERIFY(!path_exists(there.path()));
  }

  void a_laptop_without_libtorch_works_on_a_host() {
    SLOW_TEST;
    if (!qEnvironmentVariableIsSet("FETTLE_TEST_LAPTOP")) return repeat_without_libtorch();
    QVERIFY(local_runtime() == LocalRuntime::lacks_libtorch);
    SshHost lab;
    REQUIRE_UP(lab);
    open_config(2);
    EVENTUALLY(shows("runtime-missing") && shows("fetch_runtime"));
    keep_picture("host-laptop");
    click("use_host");
    EVENTUALLY(text_of("machine_state").contains("no LibTorch") && shows("prepare_machine"));
    choose_lab();
    EVENTUALLY(text_of("memory_summary").startsWith("About") && !shows("runtime-missing"));
    go_to(Step::labels);
    choose_from_menu("inspected_rows", 7, 1, "similar_rows");
    EVENTUALLY(rows_of("chosen_rows") == 31);
    train();
    click("fetch_model");
    EVENTUALLY(text_of("link_words").endsWith("has been fetched."));
    try_a_text();
  }

  void the_queue_and_a_search_run_on_the_host() {
    SLOW_TEST;
    SshHost lab;
    REQUIRE_UP(lab);
    open_config(6);
    choose_lab();
    go_to(Step::train);
    type("sweep_seeds", "1, 2, 3");
    click("enqueue");
    EVENTUALLY(shows("host_queue"));
    keep_picture("host-queue");
    restart();
    const auto has_completed = [](const RunFolder& run) { return status_of(run) == RunStatus::completed; };
    EVENTUALLY(std::ranges::count_if(runs(), has_completed) == 3 && rows_of("run_table") == 3);
    QCOMPARE(cell("run_table", 0, RunList::machine), "lab");

    go_to(Step::train);
    type("search_trials", "2");
    click("start_search");
    EVENTUALLY(rows_of("trials") == 2 && text_of("link_words") == "On lab");
    lab.call("stop");
    EVENTUALLY(text_of("study_status") == "Not connected");
    lab.call("start");
    EVENTUALLY(text_of("search_verdict").contains("default settings"));
    keep_picture("host-search");
    click("open_winner");
    EVENTUALLY(text_of("run_status") == "Completed" && shows("fetch_model"));
    try_a_text();
    click_cell("studies", 0);
    const fs::path there = HostLink::load(RunFolder(*fs::directory_iterator(studies_folder()))).value().folder;
    click("trash_study");
    click("confirm_on_host");
    EVENTUALLY(!shows("studies") && !path_exists(there));
  }

  void fettle_is_installed_with_a_button() {
    SLOW_TEST;
    SshHost lab({"--bare"});
    REQUIRE_UP(lab);
    lab.call("set_variables", {{"FETTLE_TORCH_DIR", find_torch(carried_builds().front()).value().string()}});
    open_config(2);
    add_host("lab");
    EVENTUALLY(shows("host-lacks-fettle"));
    keep_picture("host-bare");
    click("prepare_machine");
    EVENTUALLY(shows("task"));
    keep_picture("host-installing");
    EVENTUALLY(shows("cpu") && !shows("host-lacks-fettle"));
    train();
  }

  void a_laptop_without_a_worker_installs_a_package() {
    SLOW_TEST;
    if (!qEnvironmentVariableIsSet("FETTLE_TEST_LAPTOP")) return repeat_without_libtorch(false);
    SshHost lab({"--bare"});
    REQUIRE_UP(lab);
    lab.call("set_variables", {{"FETTLE_TORCH_DIR", read_file(SshHost::build() / "torch-dir.txt")}});
    const QStringList packing = {"-cf", path("fettle.tar.gz"), "-I", "gzip -1", "-C", SshHost::build().c_str()};
    // Unlike a packaged worker, this one knows where LibTorch is, which would be taken along but for the last file.
    const QStringList parts = {"./bin/fettle", "./bin/fettle-worker", "./lib/fettle", "./torch-dir.txt"};
    QCOMPARE(QProcess::execute("tar", packing + parts), 0);
    open_config(2);
    add_host("lab");
    EVENTUALLY(shows("host-lacks-fettle"));
    keep_picture("host-package");
    click("prepare_machine");
    answer_dialog(path("fettle.tar.gz"));
    EVENTUALLY(shows("cpu") && !shows("host-lacks-fettle"));
    train();
  }

  void sending_shows_its_progress_and_can_be_cancelled() {
    SLOW_TEST;
    SshHost lab({"--cable"});
    REQUIRE_UP(lab);
    std::string table = "text,label\n";
    for (int row = 0; row < 40'000; ++row)
      table += "parcel " + std::to_string(std::hash<std::string>()(table.substr(table.size() - 11))) +
               (row % 2 == 0 ? ",late\n" : ",lost\n");
    choose_lab();
    lab.call("throttle", "200kbit");
    open_config(2, {{"data", {{"train", scratch->file("large.csv", table).string()}}}});
    click("start");
    EVENTUALLY(text_of("task_text").startsWith("Uploading"));
    keep_picture("host-sending");
    click("cancel");
    await("start");
    QVERIFY(runs().empty() && !path_exists(lab.runs()));
    lab.call("throttle", "1gbit");
    train();

    lab.call("throttle", "4mbit");
    const std::string longer = replace_all(table, "parcel", QString("a parcel ").repeated(50).toStdString());
    open_config(2, {{"data", {{"train", scratch->file("larger.csv", longer).string()}}}});
    EVENTUALLY(text_of("start_text").startsWith("Sending larger.csv to lab"));
    go_to(Step::train);
    click("enqueue");
    EVENTUALLY(text_of("task_text").startsWith("Uploading"));
    keep_picture("host-queueing");
    click("cancel");
    await("enqueue");
  }

  void a_model_on_its_host_is_audited_scored_and_trained_further() {
    SLOW_TEST;
    SshHost lab({"--hidden", qt(scratch->path().string())});
    REQUIRE_UP(lab);
    open_config(4);
    choose_lab();
    go_to(Step::labels);
    click_tab("inspector_tabs", 3);
    click("quick_audit");
    EVENTUALLY(text_of("review_position").startsWith("Suspect 1 of"));
    train();
    click_tab("run_tabs", results);
    click("score_file");
    answer_dialog(qt(scratch->file("more.csv", read_file(example)).string()));
    EVENTUALLY(shows("scored_set") && find<QComboBox>("scored_set")->currentText().contains("more.csv"));

    const RunFolder first = runs().at(0);
    click("next_stage");
    click("choose_file");
    answer_dialog(path("more.csv"));
    EVENTUALLY(text_of("data_summary").contains("to train on"));
    train();
    QVERIFY(runs().size() == 2 && !path_exists(first.model()));
  }

  void every_kind_of_model_is_tried_on_its_host() {
    SLOW_TEST;
    SshHost lab({"--hidden", qt(scratch->path().string())});
    REQUIRE_UP(lab);
    choose_lab();
    const auto learn = [this](const char* model, const char* file, const char* rows, const char* task = "auto") {
      const std::string data = scratch->file(file, rows);
      open_config(60, {{"model", {{"name", fs::absolute(model).string()}, {"dropout", 0}}},
                       {"data", {{"train", data}, {"validation", 0}, {"task", task}}},
                       {"training", {{"learning_rate", 0.01}}}});
      train();
      click_tab("run_tabs", try_it);
    };
    learn("tests/fixtures/tiny-llama", "facts.csv", "prompt,completion\nsky,blue\ngrass,green\nice,cold\n");
    await<QSpinBox>("chat_tokens")->setValue(12);
    QTest::keyClicks(await("chat_message"), "sky");
    click("chat_send");
    EVENTUALLY(text_of("tuned_state").endsWith("tokens") && text_of("base_state").endsWith("tokens"));
    QCOMPARE(text_in("tuned_turns"), "You\nsky\n\nModel\nblue");

    learn("tests/fixtures/tiny-bert", "pairs.csv", "query,positive\norder,card\nrefund,number\ntoday,it\n");
    QTest::keyClicks(await("search_query"), "order");
    QTest::keyClick(find("search_query"), Qt::Key_Return);
    EVENTUALLY(text_in("tuned_results").contains("number") && text_in("base_results").contains("number"));

    learn("tests/fixtures/tiny-bert", "things.conll", "my O\ncard B-thing\n\nit O\nwas O\ntoday B-time\n\n");
    QTest::keyClicks(await("try_text"), "my card");
    EVENTUALLY(rows_of("try_list") == 1 && cell("try_list", 0, 1) == "thing");

    learn("tests/fixtures/tiny-bert", "ranks.csv", "query,positive\norder,card\nrefund,number\ntoday,it\n",
          "reranking");
    QTest::keyClicks(await("search_query"), "card");
    QTest::keyClick(find("search_query"), Qt::Key_Return);
    EVENTUALLY(text_in("tuned_results").contains("number") && text_in("base_results").contains("card"));

    learn("tests/fixtures/tiny-llama", "likes.csv", "prompt,chosen,rejected\nsky,blue,red\nice,cold,hot\n");
    await<QSpinBox>("chat_tokens")->setValue(4);
    QTest::keyClicks(await("chat_message"), "sky");
    click("chat_send");
    EVENTUALLY(text_of("tuned_state").contains("token") && text_of("base_state").contains("token"));

    learn("tests/fixtures/tiny-bert", "plain.csv", "text\nmy card is late\nthe order was lost today\n",
          "language_modeling");
    QTest::keyClicks(await("fill_text"), "my card is ");
    click("add_mask");
    EVENTUALLY(rows_of("guesses") == 5);
  }

  void texts_are_labelled_with_a_model_on_the_host() {
    SLOW_TEST;
    SshHost lab({"--hidden", qt(scratch->path().string())});
    REQUIRE_UP(lab);
    choose_lab();
    std::string pile = "text\n";
    for (int row = 0; row < 30; ++row) pile += (row % 2 == 0 ? "my parcel " : "a card ") + std::to_string(row) + '\n';
    const Json config = {{"model.name", "model"}, {"data.train", scratch->file("pile.csv", pile).string()}};
    window->open(scratch->file("config.json", to_text(config)).c_str());
    click("label_texts");
    type("new_classes", "parcel, card");
    for (int labelled = 1; labelled <= 12; ++labelled) {
      EVENTUALLY(!text_in("asked_text").isEmpty() && shows("guess_2"));
      const bool first_is_right = text_in("asked_text").contains(find("guess_1")->accessibleName());
      press(first_is_right ? "1" : "2");
      EVENTUALLY(text_of("loop_counts").startsWith(number(labelled) + " labelled"));
    }
    keep_picture("host-labelling");
    train();
    QCOMPARE(read_json(run_there().summary())["labels"].size(), 2);
  }

  /// There are no cards, so the workers are scripts that wait.
  void a_hosts_cards_have_their_panels() {
    SLOW_TEST;
    SshHost lab;
    REQUIRE_UP(lab);
    const fs::path bin = scratch->path() / "idle" / "bin";
    make_folder(bin);
    fs::copy_file(sibling_program("fettle"), bin / "fettle");
    fs::copy_file(SshHost::build() / "torch-dir.txt", bin / "../torch-dir.txt");
    write_file(bin / "fettle-worker", "#!/bin/sh\nwhile [ -e \"$0\" ]; do sleep 0.2; done\nexit 1\n");
    fs::permissions(bin / "fettle-worker", fs::perms::owner_all);
    store_host({.name = "lab", .program = bin / "fettle"});
    lab.call("set_variables", fake_cards());
    lab.call("set_variables", {{"FAKE_LOADED", "0"}});
    choose_lab();
    open_config(2, {{"hardware", {{"devices", {"cuda:0", "cuda:1"}}}}});
    click("start");
    EVENTUALLY(text_of("readings").contains("68 °C") && window->findChildren<QLabel*>("readings").size() == 2);
    keep_picture("host-cards");
    fs::remove(bin / "fettle-worker");
    EVENTUALLY(text_of("run_status") == "Failed");
  }

  void a_run_whose_host_is_gone_can_be_trashed() {
    SLOW_TEST;
    SshHost lab;
    REQUIRE_UP(lab);
    open_config(1'000'000);
    choose_lab();
    click("start");
    EVENTUALLY(steps_done() > 0);
    lab.call("power_off");
    await_status("Not connected");
    choose_from_menu("runs", 0, RunList::brief, "trash_runs");
    click("confirm");
    EVENTUALLY(runs().empty() && rows_of("runs") == 0);
  }

  /// Prints how long after the host has written a step the window shows it. Both have the same clock.
  /// FETTLE_TOUR_CONFIG names a config other than the tiny model's.
  void the_delay_is_measured() {
    SLOW_TEST;
    SshHost lab({"--cable"});
    REQUIRE_UP(lab);
    lab.call("throttle", "100mbit");
    const QString given = qEnvironmentVariable("FETTLE_TOUR_CONFIG");
    given.isEmpty() ? open_config(1'000'000) : window->open(given);
    EVENTUALLY(text_of("data_summary").contains("to train on"));
    choose_lab();
    EVENTUALLY(text_of("memory_summary").startsWith("About") || shows("model_for_estimate"));
    keep_picture("host-chosen");
    click("start");
    EVENTUALLY(steps_done() > 0 && text_of("run_status") == "Running");
    const int first = steps_done();
    std::map<int, double> shown_at;
    for (const double end = unix_seconds() + 20; unix_seconds() < end; QTest::qWait(10))
      shown_at.try_emplace(steps_done(), unix_seconds());
    std::vector<double> delays;
    for (const Json& event : EventReader(run_there().events()).read()) {
      if (event["type"] != "step" || event["step"] <= first) continue;
      if (const auto shown = shown_at.lower_bound(event["step"]); shown != shown_at.end())
        delays.push_back(shown->second - event["time"].get<double>());
    }
    QVERIFY(!delays.empty());
    std::ranges::sort(delays);
    qInfo("Of %zu steps: median %.2f s, longest %.2f s", delays.size(), delays[delays.size() / 2], delays.back());
    keep_picture("host-live");
  }
};

int main(int argc, char** argv) {
  const Application application(argc, argv);
  Application::setAttribute(Qt::AA_Use96Dpi);
  HostsTest test;
  QObject::connect(&application, &Application::failed, [](const Findings& found) {
    QVERIFY2(QString(QTest::currentTestFunction()).contains("mangled"), to_text(found).c_str());
  });
  return QTest::qExec(&test, argc, argv);
}

#include "hosts_test.moc"
