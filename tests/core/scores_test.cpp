// Shows by simulation that the intervals cover the truth. FETTLE_SIMULATIONS sets the number of samples for each case.

#include "core/metrics/scores.h"

#include <cmath>
#include <numbers>

#include "core/base/random.h"
#include "core/tasks/calibration.h"
#include "core/tasks/classification/outputs/predictions.h"
#include "core/tasks/classification/outputs/scorers.h"
#include "tests/support/checks.h"

using namespace fettle;
using namespace fettle::classification;
using namespace fettle::testing;

namespace {

/// The same numbers with every standard library.
struct Dice {
  double uniform() { return (static_cast<double>(mix(seed, thrown++) >> 11U) + 0.5) / 0x1p53; }
  double normal() {
    const double radius = std::sqrt(-2 * std::log(uniform()));
    return radius * std::cos(2 * std::numbers::pi * uniform());
  }

  uint64_t seed;
  uint64_t thrown = 0;
};

/// Draws that many rows, with a model's answers.
using World = std::function<std::unique_ptr<Scorer>(Dice&, int rows)>;

/// With a `skew` above 1, the first classes are the common ones.
World classes(int count, double accuracy, double skew = 1) {
  return [=](Dice& dice, int rows) {
    auto scorer = std::make_unique<LabelScorer>(count, /*exclusive=*/true);
    for (int row = 0; row < rows; ++row) {
      const auto given = static_cast<int32_t>(count * std::pow(dice.uniform(), skew));
      const auto other = (given + 1 + static_cast<int32_t>((count - 1) * dice.uniform())) % count;
      scorer->add_row({given}, {dice.uniform() < accuracy ? given : other});
    }
    return scorer;
  };
}

World several_labels(int count) {
  return [=](Dice& dice, int rows) {
    auto scorer = std::make_unique<LabelScorer>(count, /*exclusive=*/false);
    for (int row = 0; row < rows; ++row) {
      std::array<std::vector<int32_t>, 2> sides;
      for (int32_t label = 0; label < count; ++label) {
        const bool has = dice.uniform() < 0.5 / (1 + label);
        if (has) sides[0].push_back(label);
        if (dice.uniform() < (has ? 0.75 : 0.04)) sides[1].push_back(label);
      }
      scorer->add_row(sides[0], sides[1]);
    }
    return scorer;
  };
}

/// A share of `outliers` has errors three times as large.
World values(double outliers) {
  return [=](Dice& dice, int rows) {
    std::array<std::vector<float>, 2> sides;
    for (int row = 0; row < rows; ++row) {
      const double spread = dice.uniform() < outliers ? 1.8 : 0.6;
      sides[0].push_back(static_cast<float>(dice.normal()));
      sides[1].push_back(static_cast<float>(0.8 * sides[0].back() + spread * dice.normal()));
    }
    return std::make_unique<RegressionScorer>(1, sides[0], sides[1]);
  };
}

}  // namespace

Q_DECLARE_METATYPE(World)

class ScoresTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void intervals_cover_the_truth_data() {
    QTest::addColumn<World>("world");
    QTest::addColumn<int>("rows");
    QTest::addRow("2 classes, 20 rows, 97 %% right") << classes(2, 0.97) << 20;  // Most samples are all right.
    QTest::addRow("2 classes, 20 rows, 80 %% right") << classes(2, 0.8) << 20;
    QTest::addRow("2 classes, one rare, 100 rows") << classes(2, 0.9, 6) << 100;
    QTest::addRow("6 classes, 30 rows") << classes(6, 0.8) << 30;
    QTest::addRow("6 classes, 500 rows") << classes(6, 0.8, 2) << 500;
    QTest::addRow("77 classes, 200 rows") << classes(77, 0.75) << 200;
    QTest::addRow("5 labels, 100 rows") << several_labels(5) << 100;
    QTest::addRow("regression, 20 rows") << values(0) << 20;
    QTest::addRow("regression with outliers, 100 rows") << values(0.05) << 100;
  }

  void intervals_cover_the_truth() {
    QFETCH(World, world);
    QFETCH(int, rows);
    const int samples = qEnvironmentVariable("FETTLE_SIMULATIONS", "200").toInt();
    Dice dice{1};
    const Json truth = world(dice, 200'000)->measure();
    std::map<std::string, double> covered;
    for (int sample = 0; sample < samples; ++sample) {
      const Scores scores = Scores::of(*world(dice, rows));
      for (const auto& item : truth.items()) {
        const Interval ends = scores.interval(item.key()).value();
        covered[item.key()] += ends.low <= item.value() && item.value() <= ends.high ? 1.0 / samples : 0;
      }
    }
    qInfo().noquote() << text(covered);
    for (const auto& [metric, share] : covered) QVERIFY2(share > 0.89, metric.c_str());
    // Intervals from 0 to 1 would cover everything.
    QVERIFY(std::ranges::any_of(covered, [](const auto& entry) { return entry.second < 0.999; }));
  }

  void twenty_rows_that_are_all_right_prove_little() {
    Dice dice{2};
    const Scores scores = Scores::of(*classes(2, 1)(dice, 20));
    QCOMPARE(scores.metrics["accuracy"].get<double>(), 1.0);
    QVERIFY(std::abs(scores.interval("accuracy")->low - 0.8389) < 1e-4 && scores.interval("accuracy")->high == 1);
    QVERIFY(scores.interval("f1_macro")->low < 0.84);
    QCOMPARE(codes(scores.caveats()), "few-rows-scored");
    QCOMPARE(codes(Scores::of(*classes(2, 1)(dice, 100)).caveats()), "");
  }

  void a_single_row_has_no_interval_but_for_shares() {
    Dice dice{3};
    QVERIFY(Scores::of(*values(0)(dice, 1)).intervals.empty());
    QVERIFY(Scores::of(*classes(3, 1)(dice, 1)).interval("accuracy")->low < 0.25);
  }

  void the_interval_of_a_perplexity_starts_at_one_or_above() {
    struct OneOddRow : Scorer {
      size_t rows() const override { return 3; }
      size_t cost() const override { return 3; }
      Json measure_weighted(std::span<const double> weights) const override {
        return {{"perplexity", std::exp(6 * weights[0] / (weights[0] + weights[1] + weights[2]))}};
      }
    };
    QCOMPARE(Scores::of(OneOddRow()).interval("perplexity").value().low, 1.0);
  }

  void a_cutoff_needs_room_for_one_mistake() {
    const std::vector<Answered> answered = {{0.9, 10, 10}, {0.8, 20, 19}, {0.7, 30, 27}, {0.6, 40, 38}, {0.5, 50, 40}};
    QCOMPARE(cutoff_for(answered, 0.95).value(), 0.55);
    QVERIFY(!cutoff_for(answered, 0.96));  // Only the first ten rows are as right as that.
    QCOMPARE(describe_cutoff(answered, 0.55)["coverage"].get<double>(), 0.8);
  }

  void a_class_with_a_threshold_is_given_from_there_up() {
    const std::vector<float> scores = {0.5F, 0.3F, 0.2F};
    const auto best = [&](const std::vector<double>& thresholds) {
      return static_cast<int>(best_class(scores, thresholds));
    };
    QCOMPARE(best({}), 0);
    QCOMPARE(best({0, 0, 0.15}), 2);
    QCOMPARE(best({0.6, 0, 0}), 1);
    QCOMPARE(best({0.9, 0.9, 0.9}), 0);
  }
};

QTEST_GUILESS_MAIN(ScoresTest)
#include "scores_test.moc"
