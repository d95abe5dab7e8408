#include <netinet/in.h>
#include <unistd.h>

#include <random>

#include "core/hub/locate.h"
#include "core/models/model_folder.h"
#include "core/models/torch_file.h"
#include "core/tokenizer/tokenizer.h"
#include "tests/support/checks.h"
#include "tests/support/tiny_model.h"

using namespace fettle;
using namespace fettle::testing;

class ModelsTest : public QObject {
  Q_OBJECT

  /// Changes a few bytes, and sometimes cuts the end off.
  static std::string damaged(std::string bytes, std::mt19937& random) {
    for (size_t count = 1 + random() % 3; count > 0; --count)
      bytes[random() % bytes.size()] = static_cast<char>(random() % 2 == 0 ? random() : '0' + random() % 10);
    if (random() % 5 == 0) bytes.resize(random() % bytes.size());
    return bytes;
  }

 private Q_SLOTS:
  void damaged_weights_are_refused_or_stay_inside_their_file_data() {
    QTest::addColumn<QString>("name");
    for (const char* name : {"two.safetensors", "zip.bin", "legacy.bin"}) QTest::newRow(name) << name;
  }

  void damaged_weights_are_refused_or_stay_inside_their_file() {
    QFETCH(QString, name);
    const auto read = name.endsWith(".bin") ? read_torch_file : read_safetensors;
    const fs::path original = "tests/fixtures/weights/" + name.toStdString();
    QCOMPARE(text(read(original).at("a.weight").shape), "[2,3]");

    const Scratch scratch;
    std::mt19937 random(1);
    int refused = 0;
    for (int round = 0; round < 1500; ++round) {
      StoredTensors tensors;
      refused +=
          failure_of([&] { tensors = read(scratch.file("weights", damaged(read_file(original), random))); }).empty()
              ? 0
              : 1;
      for (const auto& entry : tensors) {
        const std::string_view file = entry.second.file->bytes();
        QVERIFY(entry.second.bytes.begin() >= file.begin() && entry.second.bytes.end() <= file.end());
      }
    }
    QVERIFY(refused > 300);
  }

  void a_damaged_tokenizer_is_refused_or_gives_ids_in_range() {
    const Scratch scratch;
    scratch.file("vocab.txt", "[PAD]\n[UNK]\n[CLS]\n[SEP]\nun\n##do\n!");
    const Tokenizer sound(scratch.path());
    QCOMPARE(text(sound.encode("Ündo! x").ids), "[2,4,5,6,1,3]");
    std::mt19937 random(1);
    int loaded = 0;
    for (int round = 0; round < 1000; ++round) {
      scratch.file("tokenizer.json", damaged(sound.to_json(), random));
      std::optional<Tokenizer> tokenizer;
      if (!failure_of([&] { tokenizer.emplace(scratch.path()); }).empty()) continue;
      ++loaded;
      for (const int32_t id : tokenizer->encode(damaged("undo [SEP] é!", random), "un").ids)
        QVERIFY(id >= 0 && id < tokenizer->size());
    }
    QVERIFY(loaded > 10);
  }

  void an_id_that_is_no_whole_number_is_refused() {
    const Scratch scratch;
    scratch.file("vocab.txt", "[PAD]\n[UNK]\n[CLS]\n[SEP]\ndropout");
    const Json sound = Json::parse(Tokenizer(scratch.path()).to_json());
    for (const char* place : {"/model/vocab/dropout", "/added_tokens/0/id", "/post_processor/cls/1"}) {
      Json changed = sound;
      changed[Json::json_pointer(place)] = 1e46;
      scratch.file("tokenizer.json", changed.dump());
      const Findings found = failure_of([&] { const Tokenizer tokenizer(scratch.path()); });
      QCOMPARE(codes(found), "tokenizer-invalid");
      QVERIFY2(found[0].message.find("1e+46") != std::string::npos, found[0].message.c_str());
    }
  }

  void long_texts_keep_their_head_their_tail_or_both() {
    const Scratch scratch;
    scratch.file("vocab.txt", "[UNK]\n[CLS]\n[SEP]\n3\n4\n5\n6\n7\n8\n9");
    const auto kept = [tokenizer = Tokenizer(scratch.path())](Keep keep) {
      return text(tokenizer.encode("3 4 5 6 7 8 9", {}, {6, keep}).ids);
    };
    QCOMPARE(kept(Keep::head), "[1,3,4,5,6,2]");
    QCOMPARE(kept(Keep::tail), "[1,6,7,8,9,2]");
    QCOMPARE(kept(Keep::both), "[1,3,7,8,9,2]");
  }

  void a_broken_folder_is_refused_by_name() {
    const Scratch scratch;
    write_tiny_model(scratch.path(), "resources/example/tickets.csv");
    const Json config = read_json(scratch.path() / "config.json");
    const auto refusal = [&](const Json& change) {
      Json changed = config;
      changed.update(change);
      write_json(scratch.path() / "config.json", changed);
      return codes(failure_of([&] { const ModelFolder model(scratch.path()); }));
    };
    const Json unchanged = Json::object();
    QCOMPARE(refusal(unchanged), "");
    QCOMPARE(refusal({{"num_hidden_layers", 3}}), "model-weights-missing");
    QCOMPARE(refusal({{"intermediate_size", 65}}), "model-weight-shape");
    QCOMPARE(refusal({{"model_type", "t5"}}), "model-family-unsupported");
    QCOMPARE(refusal({{"position_embedding_type", "relative_key"}}), "model-setting-unsupported");
    QCOMPARE(refusal({{"hidden_size", "wide"}}), "model-config-invalid");
    fs::resize_file(scratch.path() / "model.safetensors", 20000);
    QCOMPARE(refusal(unchanged), "tensors-damaged");
    scratch.file("model.safetensors", "version https://git-lfs\noid sha256:0\n");
    QCOMPARE(refusal(unchanged), "model-lfs-pointer");
    fs::remove(scratch.path() / "model.safetensors");
    QCOMPARE(refusal(unchanged), "model-file-missing");
  }

  void dropout_is_set_only_where_the_family_has_it() {
    const auto sites = [](const char* family) {
      DropoutRates rates = describe_backbone({{"model_type", family}}).dropout;
      rates.set_all(0.5);
      return text(
          {rates.attention_out.value_or(0), rates.intermediate.value_or(0), rates.feed_forward_out.value_or(0)});
    };
    QCOMPARE(sites("bert"), "[0.5,0.0,0.5]");
    QCOMPARE(sites("distilbert"), "[0.0,0.0,0.5]");
    QCOMPARE(sites("modernbert"), "[0.5,0.5,0.0]");
  }

  void the_search_for_a_model_can_be_cancelled_without_a_finding() {
    const int silent_hub = ::socket(AF_INET, SOCK_STREAM, 0);
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    socklen_t size = sizeof address;
    auto* any = reinterpret_cast<sockaddr*>(&address);
    QVERIFY(::bind(silent_hub, any, size) == 0 && ::listen(silent_hub, 1) == 0 &&
            ::getsockname(silent_hub, any, &size) == 0);
    qputenv("HF_ENDPOINT", "http://127.0.0.1:" + QByteArray::number(ntohs(address.sin_port)));
    qputenv("no_proxy", "127.0.0.1");
    for (const char* offline : {"HF_HUB_OFFLINE", "TRANSFORMERS_OFFLINE"}) qunsetenv(offline);
    bool cancelled = false;
    const auto cancel = [&](const Progress&) {
      cancelled = true;
      throw Failure({});
    };
    QVERIFY(failure_of([&] { locate_model("tester/model", "main", ModelParts::tokenizer, cancel); }).empty());
    QVERIFY(cancelled);
    ::close(silent_hub);
  }

  void robertas_514_positions_hold_512_tokens() {
    QCOMPARE(describe_backbone({{"model_type", "roberta"}, {"max_position_embeddings", 514}}).max_length(), 512);
  }
};

QTEST_APPLESS_MAIN(ModelsTest)
#include "models_test.moc"
