#include <random>

#include "core/remote/frames.h"
#include "core/remote/local_paths.h"
#include "core/remote/sent_work.h"
#include "core/runs/host_link.h"
#include "core/slurm/job.h"
#include "tests/support/checks.h"

using namespace fettle;
using namespace fettle::remote;
using namespace fettle::testing;

namespace {

std::string drawn_from(std::mt19937& random, const std::vector<std::string>& pieces, size_t most) {
  std::string drawn;
  for (size_t count = random() % (most + 1); count > 0; --count) drawn += pieces[random() % pieces.size()];
  return drawn;
}

std::string drawn_path(std::mt19937& random) {
  return drawn_from(random, {"/", "/", "..", ".", "a", "~", " ", "hf://", "/there/data", std::string(1, '\0')}, 7);
}

bool lies_in(const fs::path& path, const std::string& folder) {
  return (path.lexically_normal().string() + '/').starts_with(folder + '/');
}

}  // namespace

class RemoteTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void frames_survive_however_their_bytes_are_cut() {
    std::mt19937 random(1);
    for (int round = 0; round < 300; ++round) {
      std::vector<Frame> sent(random() % 5);
      std::string bytes;
      for (Frame& frame : sent) {
        frame = {Json{{"path", drawn_path(random)}},
                 drawn_from(random, {"\n", "\xff", "{", std::string(1, '\0')}, 300)};
        bytes += encode(frame);
      }
      FrameParser parser;
      size_t count = 0;
      for (size_t at = 0, step = 0; at < bytes.size(); at += step) {
        parser.feed(bytes.substr(at, step = 1 + random() % 40));
        for (; const auto frame = parser.next(); ++count)
          QVERIFY(frame->head == sent.at(count).head && frame->body == sent.at(count).body);
      }
      QCOMPARE(count, sent.size());
    }
  }

  void damaged_frames_are_refused_or_give_safe_paths() {
    std::mt19937 random(2);
    const Json files = Json::parse(R"([["logs/.a", 12, "1"], ["a./b.c", 0, "2"]])");
    int refused = 0;
    int accepted = 0;
    for (int round = 0; round < 5000; ++round) {
      std::string bytes = encode({Json{{"files", files}}, "body"});
      for (size_t changes = 1 + random() % 2; changes > 0; --changes)
        bytes[random() % bytes.size()] = random() % 2 == 0 ? static_cast<char>(random()) : "./-"[random() % 3];
      FrameParser parser;
      parser.feed(bytes);
      try {
        for (const ListedFile& file : parse_listing(parser.next().value_or(Frame()).head["files"])) {
          QVERIFY(lies_in(fs::path("/run") / file.path, "/run"));
          ++accepted;
        }
      } catch (const ProtocolError&) {
        ++refused;
      }
    }
    QVERIFY(refused > 1000 && accepted > 1000);
  }

  void a_frame_past_the_limits_is_refused_by_its_first_bytes() {
    FrameParser parser;
    parser.feed(encode({Json::object(), std::string(max_body_bytes + 1, ' ')}).substr(0, 8));
    QVERIFY_EXCEPTION_THROWN(parser.next(), ProtocolError);
  }

  void no_path_from_a_host_leads_to_what_was_not_sent() {
    std::mt19937 random(3);
    const Json paths = {{"/there/data", "/here/data"}};
    for (int round = 0; round < 20000; ++round) {
      const std::string path = drawn_path(random);
      if (stays_inside(path)) QVERIFY(lies_in(fs::path("/run") / path, "/run"));
      const std::string local = local_path(path, paths);
      const fs::path opened = fs::path("/run") / local;
      QVERIFY2(!local.starts_with('~') && (lies_in(opened, "/run") || lies_in(opened, "/here/data")), path.c_str());
    }
    QCOMPARE(local_path("/there/data/dev.csv", paths), "/here/data/dev.csv");
  }

  void a_host_can_name_only_what_it_was_given_of_the_hub() {
    const Json paths = {{"gpt2", "gpt2"}, {"hf://datasets/a/b", "hf://datasets/a/b"}};
    for (const auto& given : paths.items()) QCOMPARE(local_path(given.key(), paths), given.key());
    for (const char* name : {"org/private", "gpt2/private", "hf://datasets/a/private", "hf://datasets/a/b/private"})
      QCOMPARE(local_path(name, paths), "./on-host/private");
  }

  void json_that_lacks_a_value_throws() {
    const Json answer = {{"list", Json::array()}};
    const std::vector<std::function<Json()>> readers = {
        [&] { return answer["absent"]; }, [&] { return answer["list"][0]; },
        [&] { return answer[Json::json_pointer("/absent")]; }, [&] { return answer["list"].front(); },
        [&] { return Json::array().back(); }};
    for (const auto& read : readers) {
      Findings found;
      try {
        read();
      } catch (const std::exception& error) {
        found = findings_of(error);
      }
      QCOMPARE(codes(found), "json-unexpected");
    }
  }

  void the_records_of_sent_work_and_of_jobs_are_read() {
    qputenv("XDG_DATA_HOME", fs::absolute("tests/fixtures/hosts-1").c_str());
    const std::vector<SentWork> sent = SentWork::all_on("lab");
    QCOMPARE(sent.size(), 1);
    QVERIFY(sent[0].run == "/project/runs/tickets-1" && sent[0].is_queued && !sent[0].has_mirror);
    const slurm::Job job{RunFolder(sent[0].link.folder)};
    QVERIFY(job.was_submitted());
    QCOMPARE(as_cell(job.describe({})["id"]), "417");
  }

  void a_mirror_is_running_only_while_it_is_followed_and_connected() {
    const Scratch scratch;
    const RunFolder run(scratch.path());
    scratch.file("remote.json", read_file("tests/fixtures/mirror-1/remote.json"));
    QCOMPARE(status_of(run), RunStatus::not_connected);
    const auto lock = run.try_lock();
    QCOMPARE(status_of(run), RunStatus::running);
    HostLink link = HostLink::load(run).value();
    link.connected = false;
    link.save(run);
    QCOMPARE(status_of(run), RunStatus::not_connected);
    link.status = "completed";
    link.save(run);
    QCOMPARE(status_of(run), RunStatus::completed);
    scratch.file("remote.json", R"({"format": 2})");
    QCOMPARE(status_of(run), RunStatus::not_connected);
    QCOMPARE(codes(failure_of([&] { HostLink::load(run); })), "run-format-unknown");
  }
};

QTEST_GUILESS_MAIN(RemoteTest)
#include "remote_test.moc"
