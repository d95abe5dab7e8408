// From a pile of texts to a trained model, and the map of those texts.

#include <QApplication>
#include <QElapsedTimer>
#include <QPlainTextEdit>
#include <QProcess>
#include <QWheelEvent>
#include <ctime>
#include <random>

#include "core/base/text.h"
#include "core/tables/read_table.h"
#include "tests/ui/driver.h"
#include "ui/plots/map_view.h"

using namespace fettle;
using namespace fettle::testing;
using namespace fettle::ui;

class LabellingTest : public WindowDriver {
  Q_OBJECT

  enum Mode { rows, loop, map };

  /// Row `i` belongs to the cluster `i % clusters`.
  static Vectors clustered(int64_t count, int64_t clusters, int64_t width) {
    std::mt19937 random(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp): the same rows each time.
    std::normal_distribution<float> normal;
    std::vector<float> centres(clusters * width);
    std::ranges::generate(centres, [&] { return normal(random); });
    Vectors vectors{.width = width};
    std::vector<float> vector(width);
    for (int64_t row = 0; row < count; ++row) {
      for (int64_t i = 0; i < width; ++i) vector[i] = centres[row % clusters * width + i] + 0.7F * normal(random);
      normalize(vector);
      vectors.add(vector);
    }
    return vectors;
  }

  /// The share of some rows whose nearest point is of their own cluster.
  static double purity(const std::vector<MapPoint>& points, size_t clusters) {
    constexpr size_t sampled = 200;
    size_t right = 0;
    for (size_t row = 0; row < sampled; ++row) {
      std::pair<float, size_t> nearest(INFINITY, 0);
      for (size_t other = 0; other < points.size(); ++other) {
        const float distance = std::hypot(points[row].x - points[other].x, points[row].y - points[other].y);
        if (other != row) nearest = std::min(nearest, {distance, other});
      }
      right += nearest.second % clusters == row % clusters ? 1 : 0;
    }
    return static_cast<double>(right) / sampled;
  }

  static void move_mouse(QWidget* widget, QPointF to, Qt::MouseButtons held = {}) {
    QMouseEvent event(QEvent::MouseMove, to, widget->mapToGlobal(to), Qt::NoButton, held, {});
    QCoreApplication::sendEvent(widget, &event);
  }

  static void lasso(QWidget* view, const QRect& box) {
    QTest::mousePress(view, Qt::LeftButton, {}, box.topLeft());
    for (const QPoint corner : {box.topRight(), box.bottomRight(), box.bottomLeft()})
      move_mouse(view, corner, Qt::LeftButton);
    QTest::mouseRelease(view, Qt::LeftButton, {}, box.bottomLeft());
  }

  static void turn_wheel(QWidget* view, QPointF at, int steps) {
    QWheelEvent event(at, view->mapToGlobal(at), {}, {0, 120 * steps}, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(view, &event);
  }

  void show_mode(Mode mode) const {
    auto* bar = await<QTabBar>("label_modes_bar");
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(mode).center());
  }

  void key(char letter) const { press(std::string(1, letter).c_str()); }
  QString asked() const { return shows("asked_text") ? find<QPlainTextEdit>("asked_text")->toPlainText() : QString(); }
  bool has_counted(int labelled) const { return text_of("loop_counts").startsWith(number(labelled) + " labelled"); }
  Edits saved_edits() const {
    finish_background_work();
    return Edits::load(scratch->path() / "config.edits.json");
  }

  /// From a file of texts and their labels.
  static std::map<QString, QString> truth_of(const fs::path& file) {
    const Table table = read_table(file);
    std::map<QString, QString> truth;
    for (size_t row = 0; row < table.rows(); ++row) truth[qt(table.cell(row, 0)).simplified()] = qt(table.cell(row, 1));
    return truth;
  }

  /// Return goes to the list of completions if that is open, as it does from a keyboard.
  void type_class(const QString& name) const {
    key('0');
    QWidget* field = window->focusWidget();
    QTest::keyClicks(field, name);
    QTest::qWait(20);
    QTest::keyClick(QApplication::activePopupWidget() != nullptr ? QApplication::activePopupWidget() : field,
                    Qt::Key_Return);
  }

  /// By a number key if the label has one, and else by typing it. Gives the key, or 0.
  int answer_with(const QString& label) const {
    for (int i = 1; const QWidget* guess = find("guess_" + QString::number(i)); ++i) {
      if (guess->accessibleName() != label) continue;
      key(static_cast<char>('0' + i));
      return i;
    }
    type_class(label);
    return 0;
  }

  void answer_rightly(const std::map<QString, QString>& truth, int labelled) const {
    EVENTUALLY(!asked().isEmpty());
    answer_with(truth.at(asked().simplified()));
    EVENTUALLY(has_counted(labelled + 1));
  }

  void open_data(const Json& data) const {
    const Json config = {{"model", {{"name", "model"}}},
                         {"data", data},
                         {"training", {{"max_steps", 2}}},
                         {"hardware", {{"devices", "cpu"}}}};
    window->open(qt(scratch->file("config.json", to_text(config)).string()));
  }

  /// The example's first texts, with no labels.
  std::string write_pile(size_t count) const {
    const Table table = read_table(example);
    std::string lines = "message\n";
    for (size_t row = 0; row < count; ++row) lines += csv_line({std::string(table.cell(row, 0))});
    return scratch->file("pile.csv", lines).string();
  }

  /// Without this thread's, which goes to polling.
  static double background_seconds() {
    timespec own{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &own);
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC - static_cast<double>(own.tv_sec) -
           1e-9 * static_cast<double>(own.tv_nsec);
  }

 private Q_SLOTS:
  void a_pile_of_texts_becomes_a_model() {
    const std::map<QString, QString> truth = truth_of(example);
    open_data({{"train", write_pile(120)}});
    click("label_texts");
    await("new_classes");
    QVERIFY(text_of("loop_pause").startsWith("Name at least two"));
    type("new_classes", "billing, delivery,, spare");
    EVENTUALLY(!asked().isEmpty() && rows_of("loop_classes") == 3);

    const QString first = asked();
    key('s');
    QVERIFY(asked() != first);
    key('u');
    QCOMPARE(asked(), first);
    const std::string guess = find("guess_2")->accessibleName().toStdString();
    key('2');
    QVERIFY(asked() != first);
    EVENTUALLY(has_counted(1));
    QCOMPARE(saved_edits().rows.begin()->second, (RowEdit{guess, excerpt(first.toStdString())}));
    press("Ctrl+Z");
    EVENTUALLY(has_counted(0) && asked() == first);
    key('d');
    EVENTUALLY(text_of("loop_counts") == "0 labelled, 119 to go");

    type_class("LIVER");
    EVENTUALLY(has_counted(1));
    QVERIFY(std::ranges::count(saved_edits().rows, "delivery", [](const auto& row) { return row.second.label; }) == 1);
    key('u');
    EVENTUALLY(has_counted(0));

    for (int labelled = 0; labelled < 40 && !QTest::currentTestFailed(); ++labelled) answer_rightly(truth, labelled);
    QVERIFY(text_of("estimated_accuracy").endsWith('%'));
    const Edits edits = saved_edits();
    QCOMPARE(edits.column, "label");
    QCOMPARE(edits.rows.size(), 41);

    restart();
    EVENTUALLY(has_counted(40) && !asked().isEmpty());
    train();
    QCOMPARE(read_json(runs().at(0).summary())["labels"].size(), 6);
  }

  void confident_guesses_are_marked_and_can_be_taken_back() {
    std::string own = "text,label\n";
    std::string pool = "text\n";
    // Even a random model tells these two kinds apart. The pool repeats the labelled texts, which are not offered.
    for (int i = 1; i <= 40; ++i) {
      for (const std::string word : {"parcel", "card"}) {
        const std::string text = qt(word + ' ').repeated(8).toStdString() + std::to_string(i);
        if (i <= 20) own += text + ',' + word + '\n';
        pool += text + '\n';
      }
    }
    open_data({{"train", scratch->file("own.csv", own).string()}});
    click("add_pool");
    answer_dialog(qt(scratch->file("pool.csv", pool).string()));
    click("label_texts");
    EVENTUALLY(text_of("loop_counts") == "40 labelled, 40 to go" && !asked().isEmpty());
    QVERIFY(text_of("asked_place").startsWith("pool.csv, line"));
    key('1');
    EVENTUALLY(has_counted(41));
    find<QComboBox>("least_confidence")->setCurrentText("70 % sure");
    click("accept_confident");
    EVENTUALLY(text_of("loop_counts") == "41 labelled + 39 by the model, 0 to go");
    QVERIFY(text_of("loop_pause").startsWith("Every text has a label"));
    int by_model = 0;
    const Edits edits = saved_edits();
    for (const auto& [row, edit] : edits.rows) {
      by_model += edit.by_model ? 1 : 0;
      QVERIFY(edit.text.starts_with(edit.label.get<std::string>()));
    }
    QCOMPARE(by_model, 39);
    click("take_back_accepted");
    EVENTUALLY(text_of("loop_counts") == "41 labelled, 39 to go" && !asked().isEmpty());
  }

  void the_map_is_read_lassoed_and_searched() {
    open_config(1);
    go_to(Step::labels);
    EVENTUALLY(rows_of("inspected_rows") == 300);
    const QString text = cell("inspected_rows", 7, 1);
    choose_from_menu("inspected_rows", 7, 1, "similar_rows");
    EVENTUALLY(rows_of("chosen_rows") == 31);
    QCOMPARE(cell("chosen_rows", 0, 1), text);
    QVERIFY(window->focusWidget() != find("start"));

    auto* view = await<MapView>("map");
    const QPointF place = view->place_of(7);
    turn_wheel(view, place, 20);
    QVERIFY(QLineF(view->place_of(7), place).length() < 1);
    move_mouse(view, place);
    QCOMPARE(text_of("hovered_text"), text);
    QTest::keyClick(view, Qt::Key_Left);
    QVERIFY(view->place_of(7).x() > place.x());
    click("whole_map");

    const QRect half(1, 1, view->width() / 2, view->height() - 2);
    int inside = 0;
    for (int point = 0; point < 300; ++point) inside += view->place_of(point).x() < half.right() ? 1 : 0;
    QVERIFY(inside > 0 && inside < 300);
    lasso(view, half);
    EVENTUALLY(rows_of("chosen_rows") == inside);
    type("chosen_label", "west");
    EVENTUALLY(cell("chosen_rows", 0, 2) == "west");
    QCOMPARE(saved_edits().rows.size(), inside);
    click("filter_chosen");
    EVENTUALLY(rows_of("inspected_rows") == inside);

    show_mode(map);
    click("choose_none");
    const auto last_colour = [&] { return cell("map_legend", rows_of("map_legend") - 1); };
    EVENTUALLY(last_colour() == "west · " + number(inside));
    find<QComboBox>("colouring")->setCurrentText("Suspicion");
    click("audit_for_map");
    EVENTUALLY(last_colour().startsWith("Doubt"));
    find<QComboBox>("colouring")->setCurrentText("Prediction");
    EVENTUALLY(last_colour().startsWith("west"));
  }

  void a_file_that_changes_before_the_model_reads_it() {
    open_config(1, {{"data", {{"pool", write_pile(20)}}}});
    write_pile(30);
    go_to(Step::labels);
    show_mode(map);
    await("texts-changed");
  }

  void the_layout_keeps_clusters_together() {
    const auto unwatched = [](double) {};
    const Vectors vectors = clustered(4200, 30, 32);  // Too many for an exact graph.
    const std::vector<Neighbour> graph = neighbour_graph(vectors, 10, unwatched);
    int found = 0;
    for (int64_t row = 0; row < 50; ++row) {
      for (const Neighbour exact : most_similar(vectors, row, 10))
        found +=
            static_cast<int>(std::ranges::count(std::span(graph).subspan(row * 10, 10), exact.row, &Neighbour::row));
    }
    QVERIFY2(found > 450, qPrintable(QString::number(found)));

    const Vectors few = clustered(600, 30, 32);
    const std::vector<MapPoint> points = cached_map(few, unwatched);
    QVERIFY(purity(points, 30) > 0.95);
    QVERIFY(cached_map(few, [](double) { QFAIL("It was laid out again"); }) == points);
    for (const auto& entry : fs::directory_iterator(user_cache_folder() / "fettle" / "maps"))
      write_file(entry, "damaged");
    QVERIFY(cached_map(few, unwatched) == points);

    for (const int64_t count : {0, 1, 2, 3, 50}) {
      const std::vector<MapPoint> equal = lay_out_map({4, std::vector(4 * count, 0.5F)}, unwatched);
      QCOMPARE(std::ssize(equal), count);
      for (const MapPoint point : equal) QVERIFY(point.x >= 0 && point.x <= 1 && point.y >= 0 && point.y <= 1);
    }
  }

  void the_command_writes_the_same_places() {
    Vectors vectors{.width = 4};
    for (int row = 0; row < 40; ++row)
      vectors.add(std::array{0.5F, row % 2 == 0 ? 0.5F : -0.5F, 0.5F, row % 3 == 0 ? 0.5F : -0.5F});
    vectors.save(scratch->path() / "vectors");
    const auto run = [&](const char* out) {
      QProcess process;
      process.start(qt(sibling_program("fettle").string()), {"map", path("vectors"), "--out", path(out), "--json"});
      process.waitForFinished(-1);
      return try_parse_json(process.readAllStandardOutput().toStdString());
    };
    QVERIFY(run("places.txt")["findings"][0]["code"] == "map-output-invalid");
    QVERIFY(run("places.csv")["rows"] == 40);
    const Table table = read_table(scratch->path() / "places.csv");
    QCOMPARE(table.cell(39, 2), format_shortest(lay_out_map(vectors, [](double) {})[39].y));
  }

  /// FETTLE_MAP_POINTS says how many.
  void benchmark_map() {
    const int count = qEnvironmentVariableIntValue("FETTLE_MAP_POINTS");
    if (count == 0) QSKIP("It is run by hand");
    constexpr size_t clusters = 77;
    const Vectors vectors = clustered(count, clusters, 384);
    const auto time = [](const char* what, int times, const std::function<void(int)>& work) {
      const std::clock_t start = std::clock();
      for (int i = 0; i < times; ++i) work(i);
      qInfo("%s: %.1f ms of CPU", what, 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / times);
    };
    const auto points = std::make_shared<std::vector<MapPoint>>();
    time("Layout", 1, [&](int) { *points = cached_map(vectors, [](double) {}); });
    time("From the cache", 1, [&](int) { cached_map(vectors, [](double) {}); });
    time("Find similar", 3, [&](int i) { most_similar(vectors, i, 30); });
    qInfo("Beside their own cluster: %.3f", purity(*points, clusters));
    auto colours = std::make_shared<MapColours>(MapColours::by_doubt(nullptr, *points));
    for (size_t i = 0; i < clusters; ++i)
      colours->groups.push_back({"class " + QString::number(i), MapColours::Look::category, i, 1, (*points)[i]});
    for (int i = 0; i < count; ++i) colours->group_of[i] = 1 + i % clusters;
    MapView view;
    view.resize(1200, 800);
    view.show_points(points, colours);
    connect(&view, &MapView::chosen, &view, [&](const std::vector<int64_t>& chosen) { view.set_selection(chosen); });
    view.show();
    QVERIFY(QTest::qWaitForWindowExposed(&view));
    const auto frames = [&](const char* what, const std::function<void(int)>& act) {
      time(what, 40, [&](int i) {
        act(i);
        view.repaint();
      });
    };
    frames("A frame of zooming", [&](int i) { turn_wheel(&view, {600, 400}, i % 2 == 0 ? 1 : -1); });
    frames("A frame of hovering", [&](int i) { move_mouse(&view, view.place_of(i)); });
    frames("A lasso around half", [&](int i) { lasso(&view, {1, 1, 600 + i, 798}); });
  }

  /// Labels the data of FETTLE_TOUR_CONFIG from the file FETTLE_TOUR_TRUTH, with times and screenshots.
  void tour_of_labelling() {
    if (!qEnvironmentVariableIsSet("FETTLE_TOUR_TRUTH")) QSKIP("It is run by hand");
    if (qEnvironmentVariableIsSet("FETTLE_TOUR_CACHE")) qputenv("XDG_CACHE_HOME", qgetenv("FETTLE_TOUR_CACHE"));
    const std::map<QString, QString> truth = truth_of(qEnvironmentVariable("FETTLE_TOUR_TRUTH").toStdString());
    keep_picture("start");
    window->open(qEnvironmentVariable("FETTLE_TOUR_CONFIG"));
    await("label_texts");
    keep_picture("data");
    click("label_texts");
    keep_picture("reading");
    await("new_classes");
    keep_picture("begun");
    std::set<QString> classes;
    for (const auto& entry : truth) classes.insert(entry.second);
    find<QLineEdit>("new_classes")->setText(QStringList(classes.begin(), classes.end()).join(','));
    QTest::keyClick(find("new_classes"), Qt::Key_Return);
    const int before = text_of("loop_counts").section(' ', 0, 0).remove(',').toInt();
    std::vector<qint64> times;
    std::array<int, 10> keys{};
    const double start = background_seconds();
    for (int i = 0; i < qEnvironmentVariable("FETTLE_TOUR_ANSWERS", "50").toInt(); ++i) {
      EVENTUALLY(!asked().isEmpty());
      QElapsedTimer timer;
      timer.start();
      ++keys.at(answer_with(truth.at(asked().simplified())));
      EVENTUALLY(has_counted(before + i + 1));
      times.push_back(timer.elapsed());
    }
    qInfo("Background CPU for an answer: %.2f s", (background_seconds() - start) / static_cast<double>(times.size()));
    std::ranges::sort(times);
    qInfo("From a key to the new fit: median %lld ms, longest %lld ms. Key 1: %d, typed: %d, of %zu. Estimate: %s",
          times[times.size() / 2], times.back(), keys[1], keys[0], times.size(),
          qPrintable(text_of("estimated_accuracy")));
    if (!qEnvironmentVariableIsSet("FETTLE_SCREENSHOTS")) return;
    keep_picture("loop");
    if (find("accept_confident")->isEnabled()) click("accept_confident");
    QTest::qWait(2000);
    keep_picture("accepted");
    show_mode(map);
    auto* view = await<MapView>("map");
    keep_picture("map");
    find<QComboBox>("colouring")->setCurrentText("Prediction");
    QTest::qWait(1000);
    move_mouse(view, view->place_of(5));
    keep_picture("map-prediction");
    lasso(view, QRect(view->place_of(5).toPoint(), QSize()).adjusted(-30, -30, 30, 30));
    keep_picture("map-lasso");
    click_cell("chosen_rows", 0, 1);
    click("find_similar");
    turn_wheel(view, view->place_of(5), 6);
    keep_picture("map-similar");
    click("choose_none");
    click("whole_map");
    find<QComboBox>("colouring")->setCurrentText("Suspicion");
    click("audit_for_map");
    EVENTUALLY(rows_of("map_legend") > 1 && cell("map_legend", 0).startsWith("Not in doubt"));
    keep_picture("map-suspicion");
    show_mode(rows);
    keep_picture("rows");
  }
};

QTEST_MAIN(LabellingTest)
#include "labelling_test.moc"
