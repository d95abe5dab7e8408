// Splits by group and time, the space of a search, and successive halving on made-up trials.

#include <random>
#include <set>

#include "core/data/moments.h"
#include "core/data/split.h"
#include "core/plan/job.h"
#include "core/search/halving.h"
#include "tests/support/checks.h"

using namespace fettle;

namespace {

Study search_of(const std::vector<std::string>& searches, int64_t candidates) {
  SearchPlan plan{.space = SearchSpace::of(searches, {}), .candidates = candidates};
  plan.space.usual.push_back({{"training.learning_rate", 1e-4},
                              {"training.epochs", 4},
                              {"training.batch_size", 32},
                              {"training.warmup", 0.1}});
  Study study;
  study.metric = "accuracy";
  study.plan = plan;
  study.trials.push_back({.name = "default", .settings = plan.space.usual[0]});
  return study;
}

/// On one device. A whole run has 90 steps of a second each, and the higher rate always scores better.
void play(Study& study) {
  for (plan_halving(study); std::ranges::any_of(study.trials, &Trial::is_pending); plan_halving(study)) {
    Trial& trial = *std::ranges::find_if(study.trials, &Trial::is_pending);
    trial.total_steps = 90;
    const int64_t end = step_at_share(trial.goal, trial.total_steps);
    study.seconds += static_cast<double>(end - std::exchange(trial.steps, end));
    trial.seconds = trial.trained_seconds = static_cast<double>(end);
    ++trial.legs;
    trial.metrics = {{"accuracy", trial.settings.at("training.learning_rate").get<double>() * trial.goal}, {"loss", 1}};
    trial.state = trial.goal < 1 ? Trial::State::paused : Trial::State::completed;
  }
}

}  // namespace

class SearchTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void halving_trains_the_best_to_the_end() {
    Study study = search_of({}, 9);
    play(study);
    std::multimap<double, int64_t> steps_by_rate;
    for (const Trial& trial : std::span(study.trials).subspan(1))
      steps_by_rate.emplace(trial.settings.at("training.learning_rate").get<double>(), trial.steps);
    std::vector<int64_t> steps;
    for (const auto& entry : steps_by_rate) steps.push_back(entry.second);
    QCOMPARE(steps, (std::vector<int64_t>{10, 10, 10, 10, 10, 10, 30, 30, 90}));
    QCOMPARE(study.trials[0].steps, 90);
    QCOMPARE(std::llround(90 * study.planned_runs), study.steps());
  }

  void any_number_of_trials_ends_with_a_completed_one() {
    for (int64_t count = 1; count < 40; ++count) {
      Study study = search_of({}, count);
      play(study);
      QCOMPARE(std::ssize(study.trials), count + 1);
      QVERIFY(std::ranges::count(study.trials, Trial::State::completed, &Trial::state) >= 2);
      QCOMPARE(std::ranges::count(study.trials, Trial::State::paused, &Trial::state), 0);
    }
  }

  void minutes_are_used_and_not_overrun() {
    for (const double minutes : {5.0, 10.0, 30.0}) {
      Study study = search_of({}, most_trials);
      study.minutes = minutes;
      play(study);
      QVERIFY2(study.seconds <= 60 * minutes && study.seconds > 42 * minutes,
               qPrintable(QString::number(study.seconds)));
    }
  }

  void a_small_space_is_tried_once_through() {
    Study study = search_of({"training.learning_rate=1e-5,2e-5,3e-5", "training.schedule=linear,cosine"}, 30);
    play(study);
    std::set<Json> tried;
    for (const Trial& trial : std::span(study.trials).subspan(1)) tried.insert(trial.settings);
    QCOMPARE(tried.size(), 6U);
    QCOMPARE(study.trials.size(), 7U);
    QCOMPARE(study.findings.at(0).code, "search-exhausted");
  }

  void any_search_is_refused_or_draws_what_the_option_takes() {
    const std::array keys = {
        "training.epochs", "training.batch_size", "training.warmup", "model.truncation", "model", ""};
    const std::array pieces = {"0", "1", "7", "0.5", "1e-3", "1e9", "..", "..", ",", "-", "head", "[", "]", " "};
    std::mt19937 random(1);
    int accepted = 0;
    for (int round = 0; round < 5000; ++round) {
      std::string text = std::string(keys.at(random() % keys.size())) + '=';
      for (auto left = random() % 5; left > 0; --left) text += pieces.at(random() % pieces.size());
      Findings refusal;
      Dimension dimension;
      if (!collect(refusal, [&] { dimension = Dimension::parse(text); })) continue;
      ++accepted;
      for (const double place : {0.0, 0.3, 0.9999}) {
        const Json value = dimension.value_at(place);
        QVERIFY2(dimension.contains(value) && find_option(dimension.key)->accept(value), text.c_str());
      }
    }
    QVERIFY(accepted > 200);
  }

  void groups_stay_whole_and_no_part_is_empty() {
    std::mt19937 random(2);
    for (uint64_t seed = 0; seed < 100; ++seed) {
      const auto count = static_cast<int64_t>(5 + random() % 40);
      std::vector<int64_t> strata;
      std::vector<int64_t> groups;
      for (int64_t row = 0; row < 300; ++row) {
        strata.push_back(static_cast<int64_t>(random() % 3));
        groups.push_back(row < count ? row : static_cast<int64_t>(random() % (1 + random() % count)));
      }
      const std::vector<int64_t> parts = deal_groups(strata, groups, std::vector(5, 0.2), seed);
      for (size_t row = 0; row < parts.size(); ++row) QCOMPARE(parts[row], parts[groups[row]]);
      QCOMPARE(std::set(parts.begin(), parts.end()).size(), 5U);
    }
  }

  void dates_read_alike_however_they_are_written() {
    constexpr double noon = 1743422400;  // date -ud "2025-03-31 12:00" +%s
    for (const char* text :
         {"2025-03-31 12:00", "2025-03-31T14:00:00+02:00", "2025-03-31T12:00:00.000Z", "31.03.2025 12:00",
          "Mon, 31 Mar 2025 08:00:00 -0400", "March 31st, 2025 at 12:00 PM", "31. März 2025, 12:00 Uhr",
          "Mon Mar 31 12:00:00 +0000 2025", "2025年3月31日 12:00", "31/3/25 5:00 AM PDT"})
      QVERIFY2(parse_moment(text, DateOrder::day_first) == noon, text);
    QVERIFY(parse_moment("3/31/2025 12:00", DateOrder::month_first) == noon);
    for (const char* text : {"", "soon", "3/31/2025", "2025-02-30", "2025-03-31 25:00", "12:00", "1743422400"})
      QVERIFY2(!parse_moment(text, DateOrder::day_first), text);
  }

  void any_text_is_a_plausible_date_or_none() {
    const std::array pieces = {"1", "03", "31", "2025", "99999", "/",   "-", ".",
                               ":", " ",  "T",  "+",    "pm",    "mar", "z", "\xff"};
    std::mt19937 random(3);
    for (int round = 0; round < 30000; ++round) {
      std::string text;
      for (auto left = random() % 12; left > 0; --left) text += pieces.at(random() % pieces.size());
      QVERIFY2(std::abs(parse_moment(text, static_cast<DateOrder>(round % 3)).value_or(0)) < 4e10, text.c_str());
    }
  }
};

QTEST_GUILESS_MAIN(SearchTest)
#include "search_test.moc"
