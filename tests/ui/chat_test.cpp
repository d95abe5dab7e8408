// The window with dialogues and plain text: setting a run up, watching it, its results, and trying its model.

#include <QPlainTextEdit>
#include <QSlider>
#include <QSpinBox>
#include <QTextBlock>
#include <QTreeWidget>

#include "core/base/text.h"
#include "tests/ui/driver.h"
#include "ui/pages/run/verdict.h"
#include "ui/widgets/differences.h"

using namespace fettle;
using namespace fettle::testing;
using namespace fettle::ui;

class ChatTest : public WindowDriver {
  Q_OBJECT

  enum Tab { progress, results, try_it };

  /// The parts of a text that have a background.
  QString marked_in(const char* name) const {
    QString marked;
    for (QTextBlock block = await<QPlainTextEdit>(name)->document()->begin(); block.isValid(); block = block.next()) {
      for (const QTextLayout::FormatRange& range : block.textFormats()) {
        if (range.format.background().style() != Qt::NoBrush) marked += block.text().mid(range.start, range.length);
      }
    }
    return marked;
  }

  /// The tiny model learns `facts` by heart. One of the validation rows contradicts them.
  void open_facts(const Json& more = Json::object()) {
    Json config = {{"model", {{"name", fs::absolute("tests/fixtures/tiny-llama").string()}}},
                   {"data",
                    {{"train", scratch->file("facts.csv", facts).string()},
                     {"validation", scratch->file("held.csv", replace_all(facts, "far", "near")).string()}}},
                   {"training", {{"learning_rate", 0.01}, {"eval_every", 30}, {"best_metric", "token_accuracy"}}}};
    config.merge_patch(more);
    open_config(60, config);
  }

  void send(const QString& text) const {
    QTest::keyClicks(await("chat_message"), text);
    await("chat_send");
    QTest::keyClick(find("chat_message"), Qt::Key_Return);
  }

  void check_results() const {
    click_tab("run_tabs", results);
    EVENTUALLY(rows_of("answers") == 4);
    QVERIFY(text_of("answers_heading").startsWith("Exact match 75.0"));
    QCOMPARE(cell("answers", 0, 1), "hot and near");
    QCOMPARE(cell("answers", 0, 2), "hot and far");
    QCOMPARE(marked_in("answer_reference"), "near");
    QCOMPARE(marked_in("answer_text"), "far");
    click("answer_rows");
    answer_dialog(path("facts.csv"));
    EVENTUALLY(text_of("answers_heading").startsWith("Exact match 100.0"));
  }

  void check_chat() const {
    click_tab("run_tabs", try_it);
    await<QSpinBox>("chat_tokens")->setValue(12);
    send("grass");
    EVENTUALLY(text_of("tuned_state").endsWith("tokens") && text_of("base_state").endsWith("tokens"));
    QCOMPARE(text_in("tuned_turns"), "You\ngrass\n\nModel\n<b>green");
    QVERIFY(text_in("base_turns").startsWith("You\ngrass\n\nModel\n") && !text_in("base_turns").contains("green"));
    // A turn that is refused is taken back, and the model stays.
    find<QPlainTextEdit>("chat_message")->setPlainText(QString("ice ").repeated(600));
    send("");
    EVENTUALLY(shows("prompt-too-long") && shows("chat_send"));
    QCOMPARE(text_in("tuned_turns"), "You\ngrass\n\nModel\n<b>green");
    click("chat_clear");
    click("chat_compares");
    send("sky");
    EVENTUALLY(text_in("tuned_turns") == "You\nsky\n\nModel\nblue");
    QVERIFY(!shows("base_turns"));
  }

  const std::string facts = "prompt,completion\nsky,blue\ngrass,<b>green\nsun,hot and far\nice,cold\n";

 private Q_SLOTS:
  void a_dialogue_is_shown_as_turns_and_with_its_trained_tokens() {
    const std::string row = R"({"messages": [{"role": "system", "content": "Be <i>brief</i>"},
      {"role": "user", "content": "sky"}, {"role": "assistant", "content": "blue"},
      {"role": "user", "content": "ice"}, {"role": "assistant", "content": "cold é"}]})";
    const fs::path file = scratch->file("chats.jsonl", replace_all(row, "\n", "") + '\n');
    open_facts({{"data", {{"train", file.string()}, {"validation", 0}}}});
    go_to(Step::labels);
    QCOMPARE(cell("steps", static_cast<int>(Step::labels)), "Dialogues");
    EVENTUALLY(text_in("row_turns") ==
               "System\nBe <i>brief</i>\n\nUser\nsky\n\nAssistant\nblue\n\nUser\nice\n\nAssistant\ncold é");
    QVERIFY(!shows("relabel") && shows("drop"));
    click("as_tokens");
    EVENTUALLY(text_in("row_turns").startsWith("<|im_start|>system↵\nBe"));
    QCOMPARE(marked_in("row_turns"), "blue<|im_end|>cold é<|im_end|>");
  }

  void the_pages_offer_what_the_task_uses() {
    qputenv("HF_HUB_OFFLINE", "1");
    const auto online = qScopeGuard([] { qunsetenv("HF_HUB_OFFLINE"); });
    window->open(qt(scratch->file("facts.csv", facts).string()));
    EVENTUALLY(text_of("data_summary").contains("dialogues"));
    go_to(Step::model);
    EVENTUALLY(await<QLineEdit>("model.name")->text().endsWith("-Instruct"));
    QVERIFY(shows("model.tuning") && shows("model.lora.targets") && shows("model.chat_template"));
    go_to(Step::train);
    QVERIFY(shows("training.samples") && !shows("training.class_weights"));

    window->open(qt(example.string()));
    EVENTUALLY(text_of("data_summary").contains("labels"));
    go_to(Step::model);
    EVENTUALLY(await<QLineEdit>("model.name")->text().contains("MiniLM"));
    QVERIFY(!shows("model.chat_template"));
    go_to(Step::train);
    QVERIFY(!shows("training.samples") && shows("training.class_weights"));
  }

  void a_file_without_labels_can_be_learnt_as_plain_text() {
    qputenv("HF_HUB_OFFLINE", "1");
    const auto online = qScopeGuard([] { qunsetenv("HF_HUB_OFFLINE"); });
    std::string texts = "text\n";
    for (int row = 0; row < 20; ++row) texts += "Room " + std::to_string(row) + " is up the stairs\n";
    window->open(qt(scratch->file("notes.csv", texts).string()));
    click("as_plain_text");
    EVENTUALLY(text_of("data_summary").contains("plain text") && !shows("as_plain_text"));
    go_to(Step::model);
    EVENTUALLY(await<QLineEdit>("model.name")->text().endsWith("/SmolLM2-135M") && shows("plain_text_models"));
  }

  void the_catalogue_says_what_fits_other_cards() {
    open_facts();
    go_to(Step::devices);
    await<QLineEdit>("other_cards")->setText("12GB");
    go_to(Step::model);
    const auto mark = [this](const char* model) {
      return await<QTreeWidget>("catalogue")->findItems(model, Qt::MatchExactly).at(0)->text(6);
    };
    EVENTUALLY(mark("Qwen3-8B") == "In 4 bits");
    QCOMPARE(mark("Llama-3.2-1B-Instruct"), "With LoRA");
    QCOMPARE(mark("SmolLM2-135M"), "Yes");
  }

  void a_chat_is_watched_scored_and_tried() {
    open_facts();
    train();
    EVENTUALLY(text_of("sample_now") == "blue");
    QVERIFY(!text_of("sample_before").isEmpty() && text_of("sample_before") != "blue");
    QCOMPARE(await<QSlider>("samples_evaluation")->maximum(), 1);
    check_results();
    check_chat();
  }

  void runs_are_compared_by_exact_match_if_any_answer_matches() {
    for (const double share : {0.0, 0.25}) {
      const Json run = {{"metrics", {{"perplexity", 2}, {"token_accuracy", 0.5}, {"exact_match", share}}}};
      const std::vector<std::string> expected = {"perplexity", share > 0 ? "exact_match" : "token_accuracy"};
      QCOMPARE(compared_metrics({{"runs", Json::array({run, run})}}), expected);
    }
  }

  void folds_of_a_chat_offer_no_answers() {
    open_facts({{"data", {{"folds", 2}}}, {"training", {{"max_steps", 2}}}});
    go_to(Step::train);
    click("start_folds");
    EVENTUALLY(rows_of("answers") > 0);
    QVERIFY(!shows("answer_rows") && !shows("inspect_row"));
  }

  void plain_text_is_listed_by_loss_and_continued() {
    open_facts({{"data", {{"task", "language_modeling"}, {"text", "completion"}}}});
    QVERIFY(!shows("data.label"));
    train();
    click_tab("run_tabs", results);
    EVENTUALLY(rows_of("answers") == 4);
    QCOMPARE(cell("answers", 0), "hot and near");
    click_tab("run_tabs", try_it);
    await<QSpinBox>("chat_tokens")->setValue(12);
    send("hot and");
    EVENTUALLY(text_in("tuned_turns") == "hot and far");
  }

  void a_chat_continues_with_preferences() {
    open_facts({{"training", {{"max_steps", 2}, {"samples", 0}, {"answered_rows", 0}}}});
    train();
    click("next_stage");
    EVENTUALLY(shows("continues-from-run") && shows("choose_file"));
    std::string pairs = "prompt,chosen,rejected\n";
    for (int i = 0; i < 10; ++i) pairs += std::to_string(i) + ",it is <b>hot,it is cold\n";
    window->open(qt(scratch->file("pairs.csv", pairs).string()));
    EVENTUALLY(text_of("data_summary").contains("a better and a worse"));
    go_to(Step::labels);
    EVENTUALLY(text_in("pair_prompt") == "User\n0");
    QCOMPARE(marked_in("pair_chosen") + '|' + marked_in("pair_rejected"), "<b>hot|cold");
    go_to(Step::model);
    QCOMPARE(await<QLineEdit>("model.name")->text(), qt(runs().at(0).model().string()));
    go_to(Step::train);
    QVERIFY(shows("training.dpo_beta"));
    train();
    EVENTUALLY(shows("further_metric"));
    EVENTUALLY(find("further_metric")->mapTo(window.get(), find("further_metric")->rect().topRight()).x() <
               window->width());
    QCOMPARE(find("metric")->findChild<QComboBox*>()->currentText(), "Reward accuracy");
    QCOMPARE(find("further_metric")->findChild<QComboBox*>()->currentText(), "Reward margin");
    click_tab("run_tabs", results);
    EVENTUALLY(rows_of("pairs") == 1);
    QVERIFY(text_of("headline_reward_accuracy").startsWith("100.0"));
    QCOMPARE(cell("pairs", 0, 2), "it is cold");
    QCOMPARE(marked_in("pair_chosen"), "<b>hot");
  }

  void a_template_keeps_the_model_that_is_continued() {
    open_facts({{"training", {{"max_steps", 1}, {"samples", 0}, {"answered_rows", 0}}}});
    train();
    click("next_stage");
    await("continues-from-run");
    click_tab("starts", 1);
    click("preferences");
    EVENTUALLY(
        (go_to(Step::model), shows("model.max_length") && find<QLineEdit>("model.max_length")->text() == "1024"));
    QCOMPARE(await<QLineEdit>("model.name")->text(), qt(runs().at(0).model().string()));
  }

  void an_encoder_fills_masks() {
    const fs::path model = fs::absolute("tests/fixtures/tiny-bert");
    open_config(1, {{"model", {{"name", model.string()}}}, {"data", {{"task", "language_modeling"}}}});
    go_to(Step::train);
    EVENTUALLY(text_of("planned_steps").startsWith("Steps") && !shows("training.samples"));
    train();
    click_tab("run_tabs", try_it);
    QTest::keyClicks(await("fill_text"), "my parcel is ");
    click("add_mask");
    EVENTUALLY(rows_of("guesses") == 5);
    QCOMPARE(text_of("fill_answer"), "my parcel is " + cell("guesses", 0).section(':', 0, 0));
  }

  void differences_are_marked_word_by_word() {
    const auto [first, second] = mark_differences("SELECT a FROM t", "SELECT count(a) FROM t");
    QVERIFY((first == std::vector<Span>{{"SELECT a FROM t"}}));
    QCOMPARE(second.size(), 5);
    QCOMPARE(second[1].text + second[3].text, "count()");
    const QString long_text = QString("a b ").repeated(5000);
    QString joined;
    for (const Span& span : mark_differences(long_text, "b").first) joined += span.text;
    QCOMPARE(joined, long_text);
  }
};

QTEST_MAIN(ChatTest)
#include "chat_test.moc"
