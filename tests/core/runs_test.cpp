#include <csignal>
#include <numeric>
#include <random>
#include <set>

#include "core/plan/batch_shape.h"
#include "core/plan/batching.h"
#include "core/plan/step_plan.h"
#include "core/runs/events.h"
#include "core/runs/history.h"
#include "core/workers/diagnosis.h"
#include "core/workers/protocol/commands.h"
#include "tests/support/checks.h"

using namespace fettle;
using namespace fettle::testing;

class RunsTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void each_epoch_has_every_example_once_and_a_step_depends_on_the_seed_alone() {
    BatchSampler order(10, 4, true, 7);
    std::vector<int64_t> seen;
    for (int64_t step = 1; step <= 6; ++step) {
      const auto examples = order.examples_of(step);
      QCOMPARE(examples.size(), step % 3 == 0 ? 2 : 4);
      seen.insert(seen.end(), examples.begin(), examples.end());
    }
    QVERIFY(std::is_permutation(seen.begin(), seen.begin() + 10, seen.begin() + 10));
    QVERIFY(!std::equal(seen.begin(), seen.begin() + 10, seen.begin() + 10));
    QCOMPARE(std::accumulate(seen.begin(), seen.end(), int64_t{0}), 90);
    QCOMPARE(BatchSampler(10, 4, true, 7).examples_of(5)[0], seen[14]);
  }

  void no_step_holds_a_text_twice() {
    std::mt19937 random(1);
    for (int round = 0; round < 100; ++round) {
      const auto examples = static_cast<int64_t>(1 + random() % 60);
      const auto batch_size = static_cast<int64_t>(1 + random() % 12);
      Ragged<int32_t> texts;
      while (texts.rows() < examples)
        texts.add(std::vector{static_cast<int32_t>(random() % 40), static_cast<int32_t>(random() % (1 + round))});
      BatchSampler sampler(examples, batch_size, true, round, texts);
      std::vector<int64_t> seen;
      for (int64_t step = 1; std::ssize(seen) < 2 * examples; ++step) {
        const auto batch = sampler.examples_of(step);
        QVERIFY(!batch.empty() && std::ssize(batch) <= batch_size);
        QVERIFY(std::ranges::equal(batch, BatchSampler(examples, batch_size, true, round, texts).examples_of(step)));
        std::map<int32_t, int64_t> holders;
        for (const int64_t example : batch) {
          for (const int32_t text : texts[example]) QCOMPARE(holders.try_emplace(text, example).first->second, example);
          QCOMPARE(std::ranges::count(seen, example), std::ssize(seen) / examples);
          seen.push_back(example);
        }
      }
    }
  }

  void dealing_loses_nothing_and_balances() {
    std::mt19937 random(1);
    for (int round = 0; round < 500; ++round) {
      std::vector<int64_t> lengths(1 + random() % 40);
      for (int64_t& length : lengths) length = 1 + static_cast<int64_t>(random() % 100);
      const auto budget = static_cast<int64_t>(1 + random() % 400);
      const auto shares = partition_by_tokens(lengths, static_cast<int>(1 + random() % 5), budget);
      std::vector<int> dealt(lengths.size());
      std::vector<int64_t> loads;
      for (const auto& share : shares) {
        QCOMPARE(share.size(), shares[0].size());
        loads.push_back(0);
        for (const Places& batch : share) {
          const int64_t before = loads.back();
          for (const int64_t place : batch) {
            loads.back() += lengths[place];
            ++dealt[place];
          }
          QVERIFY(loads.back() - before <= budget || batch.size() == 1);
        }
      }
      QVERIFY(dealt == std::vector<int>(lengths.size(), 1));
      QVERIFY(*std::max_element(loads.begin(), loads.end()) - *std::min_element(loads.begin(), loads.end()) <= 100);
    }
  }

  void a_plan_gives_an_example_the_same_key_on_any_number_of_workers() {
    TokenRows rows;
    for (const size_t length : {5, 9, 2, 7})
      rows.add(std::vector<int32_t>(length), std::vector<uint8_t>(length), false);
    const TokenTable tokens(std::move(rows).finish());
    const std::vector<int64_t> step = {3, 0, 1};
    const auto keys_on = [&](int workers) {
      const StepPlan plan(tokens, step, workers, 12, 77);
      std::map<int64_t, uint64_t> keys;
      for (int rank = 0; rank < workers; ++rank) {
        for (const MicroBatch& batch : plan.micro_batches(rank)) {
          for (const PlannedExample& example : batch) keys[example.row] = example.key;
        }
      }
      return keys;
    };
    QVERIFY(keys_on(1).size() == 3 && keys_on(1) == keys_on(4));
    QCOMPARE(StepPlan(tokens, step, 1, 100).tokens(), 21);
    QVERIFY(StepPlan(tokens, step, 1, 100).lowered_budget() == 10 && !StepPlan(tokens, step, 3, 100).lowered_budget());
  }

  void fillers_make_up_any_bucket_and_buckets_are_few() {
    std::mt19937 random(3);
    const auto draw = [&](int64_t count, int64_t longest) {
      std::vector<int64_t> lengths(count);
      for (int64_t& length : lengths) length = std::uniform_int_distribution<int64_t>(1, longest)(random);
      return lengths;
    };
    for (int round = 0; round < 2000; ++round) {
      const std::vector<int64_t> lengths = draw(draw(1, 300)[0], int64_t{1} << (round % 13));
      const BatchShape bucket = bucket_for(lengths);
      const std::vector<int64_t> all = with_fillers(lengths, bucket);
      QVERIFY(std::equal(lengths.begin(), lengths.end(), all.begin()));
      QCOMPARE(exact_shape(all).tokens, bucket.tokens);
      QCOMPARE(exact_shape(all).sequences, bucket.sequences);
      QVERIFY(std::ranges::min(all) > 0 && std::ranges::max(all) <= bucket.longest);
      QVERIFY(bucket.tokens <= exact_shape(lengths).tokens * 107 / 100 + 192);
    }
    std::set<BatchShape> buckets;
    for (int round = 0; round < 2000; ++round) buckets.insert(bucket_for(draw(32, 40)));
    QVERIFY(buckets.size() <= 6);
  }

  void commands_and_messages_arrive_as_they_were_sent() {
    const PredictCommand sent{"/models/caf\xE9", {"regression", false, {{"outputs", 2}}}, "cpu", "", "7", "[1]"};
    const std::optional<PredictCommand> got = from_arguments<PredictCommand>(to_arguments(sent));
    QVERIFY(got && Json(*got) == Json(sent) && !from_arguments<TrainCommand>(to_arguments(sent)));
    const std::string line = encode_message(WorkerError{"saving", "two\nlines", 3});
    QCOMPARE(std::get<WorkerError>(decode_message(line).value()).detail, "two\nlines");
    for (size_t end = 0; end < line.size(); ++end) QVERIFY(!decode_message(line.substr(0, end)));
    QVERIFY(!decode_message(R"({"type": "heartbeat", "progress": "far"})") && !decode_message(R"({"type": "new"})"));
  }

  void a_torn_line_is_waited_for_and_then_dropped() {
    const Scratch scratch;
    const fs::path file = scratch.file("events.jsonl", "{\"type\":\"a\"}\nnoise\n[1]\n{\"type\":\"b\"");
    EventReader reader(file);
    QCOMPARE(text(reader.read()), R"([{"type":"a"}])");
    QVERIFY(reader.read().empty());
    EventLog(file).append({{"type", "c"}});
    QCOMPARE(text(reader.read()), R"([{"type":"c"}])");
  }

  void after_a_resume_the_later_events_stand() {
    History history;
    for (const Json& event : Json::parse(R"([
        {"type": "start", "total_steps": 9, "workers": [{"device": "cpu"}]},
        {"type": "step", "step": 1, "loss": 3, "tokens": 1}, {"type": "step", "step": 2, "loss": 2, "tokens": 1},
        {"type": "eval", "step": 2, "metrics": {"loss": 1}, "best": true},
        {"type": "finding", "severity": "error"}, {"type": "from-the-future"}, {"type": "step", "step": "odd"},
        {"type": "start", "total_steps": 9, "resumed_from": 1, "workers": [{"device": "cpu"}, {"device": "cpu"}]},
        {"type": "step", "step": 2, "loss": 5, "tokens": 1}])")) {
      history.apply(event);
    }
    QCOMPARE(text(history.loss.values), "[3.0,5.0]");
    QVERIFY(history.metrics["loss"].values.empty() && history.best_steps.empty() && history.findings.empty());
    QCOMPARE(history.devices.size(), 2);
  }

  void one_supervisor_at_a_time() {
    const Scratch scratch;
    const RunFolder run(scratch.path());
    {
      const auto held = run.try_lock();
      QVERIFY(held && !run.try_lock());
      QCOMPARE(status_of(run), RunStatus::running);
    }
    QCOMPARE(status_of(run), RunStatus::interrupted);
  }

  void the_cause_is_told_from_its_echoes() {
    std::vector<WorkerStatus> workers = {{.rank = 0}, {.rank = 1}, {.rank = 2}};
    workers[0].error = WorkerError{"communicating", "Connection closed by peer", 1};
    workers[2].error = WorkerError{"forward", "bad shape", 2};
    QCOMPARE(root_cause(workers).at(0).message, "Worker 2 () failed while in the forward pass: bad shape");
  }

  void a_cause_that_is_met_while_connecting_is_no_echo() {
    std::vector<WorkerStatus> workers = {{.rank = 0, .phase = "connecting", .exited = true, .signal = SIGABRT},
                                         {.rank = 1}};
    workers[1].error = WorkerError{"connecting", "Failed to CUDA calloc 6291456 bytes", 2};
    QCOMPARE(root_cause(workers).at(0).code, "nccl-out-of-memory");
  }

  void a_stall_blames_the_worker_that_is_not_waiting() {
    std::vector<WorkerStatus> workers = {{.rank = 0, .phase = "communicating"}, {.rank = 1, .phase = "loading"}};
    StallWatch watch(5);
    std::optional<Finding> stall;
    double now = 0;
    for (; !stall && now < 100; now += 0.5) {
      for (WorkerStatus& worker : workers) ++worker.heartbeats;
      workers[1].progress += now < 20 ? 1 : 0;  // Slow at first, which is no stall.
      stall = watch.look_at(workers, now);
    }
    QVERIFY(stall && now > 24 && now < 27);
    QCOMPARE(text(stall->args["rank"]), "1");
  }
};

QTEST_APPLESS_MAIN(RunsTest)
#include "runs_test.moc"
