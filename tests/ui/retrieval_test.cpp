// The window with queries and passages: setting a run up, its results, and searching with its model.

#include <QPlainTextEdit>

#include "tests/ui/driver.h"

using namespace fettle;
using namespace fettle::testing;
using namespace fettle::ui;

class RetrievalTest : public WindowDriver {
  Q_OBJECT

  enum Tab { progress, results, try_it };

  /// The tiny model learns these by heart. It is validated on the same queries, of which one has another answer.
  void open_pairs(const char* task, int steps) {
    const std::string pairs = "query,positive\norder,<b>password\nrefund,parcel\naccount,invoice\n";
    open_config(steps, {{"data",
                         {{"task", task},
                          {"train", scratch->file("pairs.csv", pairs + "late,website\n").string()},
                          {"validation", scratch->file("held.csv", pairs + "late,parcel\nmy,website\n").string()}}},
                        {"training", {{"learning_rate", 0.003}, {"eval_every", steps}}}});
  }

  void search(const QString& query) const {
    click_tab("run_tabs", try_it);
    QTest::keyClicks(await("search_query"), query);
    QTest::keyClick(find("search_query"), Qt::Key_Return);
  }

 private Q_SLOTS:
  void an_embedding_model_is_trained_scored_and_tried() {
    open_pairs("auto", 40);
    EVENTUALLY(text_of("data_summary").contains("queries with their passages"));
    go_to(Step::labels);
    QCOMPARE(cell("steps", static_cast<int>(Step::labels)), "Queries");
    QVERIFY(!shows("relabel"));
    go_to(Step::train);
    QVERIFY(shows("training.hard_negatives") && !shows("training.class_weights"));
    train();
    click_tab("run_tabs", results);
    EVENTUALLY(rows_of("rankings") == 5);
    QVERIFY(shows("untuned_ndcg_10") && shows("bm25_ndcg_10"));
    QVERIFY(cell("rankings", 0, 2).toInt() > 1 && cell("rankings", 4, 2) == "1");
    QVERIFY(text_in("ranking_found").contains(cell("rankings", 0, 1)));

    search("order");
    EVENTUALLY(text_in("tuned_results").contains("parcel") && text_in("base_results").contains("parcel"));
    QCOMPARE(text_in("tuned_results").section('\n', 1, 1), "<b>password");
    QVERIFY(text_in("tuned_results") != text_in("base_results"));
    QCOMPARE(text_of("tuned_state"), "4 passages");
  }

  void a_reranker_is_tried_beside_the_search_by_words() {
    open_pairs("reranking", 2);
    train();
    search("invoice");
    EVENTUALLY(text_in("tuned_results").contains("parcel"));
    QCOMPARE(text_in("base_results").section('\n', 1, 1), "invoice");
  }
};

QTEST_MAIN(RetrievalTest)
#include "retrieval_test.moc"
