#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <ctime>
#include <fstream>
#include <random>

#include "core/base/text.h"
#include "tests/ui/driver.h"

namespace fettle::testing {

/// Times the window on large tables and long runs, and prints the figures. The program `tour` runs it.
class WindowTiming : public WindowDriver {
 protected:
  void time_tables() {
    window.reset();
    QElapsedTimer start;
    start.start();
    open_window();
    window->grab();
    qInfo("window made and painted in %lld ms", start.elapsed());
    for (const int rows : {100000, 1000000}) time_table(rows);
  }

  void time_long_run() {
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
    window->open(ui::qt(run.path().string()));
    const double opened = time_until([&] { return steps_done() == written; });
    qInfo("a million steps open in %.2f s, longest event %lld ms", opened, std::exchange(longest_ms_, 0));
    for (int turn = 0; turn < 20; ++turn) {
      write(20);
      time_until([&] { return steps_done() == written; });
    }
    qInfo("live: longest event %lld ms", longest_ms_);
  }

 private:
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
    const QStringList words = ui::qt(read_file(example)).simplified().remove(',').remove('"').split(' ');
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
    go_to(ui::Step::model);
    type("model.name", path("model"));
    const double before = kilobytes("VmRSS:");
    longest_ms_ = 0;
    window->open(ui::qt(file.string()));
    const double first = time_until([&] { return rows_of("rows") > 0; });
    go_to(ui::Step::labels);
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

  qint64 longest_ms_ = 0;
};

}  // namespace fettle::testing
