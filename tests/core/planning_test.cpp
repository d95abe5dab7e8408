// The parts of the plan that no command can show on an ordinary machine.

#include "core/devices/host.h"
#include "core/hub/catalogue.h"
#include "core/preflight/catalogue_fit.h"
#include "core/preflight/time_model.h"
#include "tests/support/checks.h"

using namespace fettle;
using namespace fettle::testing;

class PlanningTest : public QObject {
  Q_OBJECT

  /// Milliseconds for BERT-base on 682 tokens, on H100s that NVLink joins.
  static double bert_step(const char* precision, int workers, bool cuda_graphs) {
    Workload workload;
    workload.spec.hidden = 768;
    workload.spec.heads = 12;
    workload.spec.layers.resize(12);
    workload.blocks.assign(14, {7'087'872, 7'087'872});
    workload.blocks.front() = {23'837'184, 23'837'184};
    workload.blocks.back() = {590'592, 590'592};
    workload.batch_size = 32;
    workload.mean_length = 682.0 / 32;
    workload.mean_square_length = 500;
    workload.workers = workers;
    workload.on_gpu = true;
    workload.half_precision = std::string_view(precision) == "bf16";
    RunSpec spec;
    spec.hardware.precision = precision;
    spec.hardware.cuda_graphs = cuda_graphs;
    spec.hardware.micro_batch_tokens = 65536;
    return 1000 * estimate_step(workload, spec, {{67e12, 1070e12, 3352e9}, 340e9}).seconds;
  }

 private Q_SLOTS:
  /// The shapes leave out an encoder's pooler and head.
  void each_recommended_model_has_its_own_shape() {
    const Json fits = catalogue_fit({}, hypothetical_hardware("12GB"));
    for (size_t i = 0; i < model_catalogue().size(); ++i) {
      const CatalogueEntry& entry = model_catalogue()[i];
      const double millions = fits.at(i).at("parameters").get<double>() / 1e6;
      QVERIFY2(std::abs(millions - entry.million_parameters) < 1.7, entry.name.c_str());
    }
  }

  void the_time_model_gives_the_measured_steps() {
    QVERIFY(std::abs(bert_step("bf16", 1, false) - 9.6) < 0.2);
    QVERIFY(std::abs(bert_step("fp32", 1, false) - 22.3) < 0.2);
  }

  void graphs_shorten_a_step_and_hide_less_of_its_traffic() {
    QVERIFY(bert_step("bf16", 1, true) < bert_step("bf16", 1, false) / 2);
    QVERIFY(bert_step("bf16", 2, true) - bert_step("bf16", 1, true) >
            bert_step("bf16", 2, false) - bert_step("bf16", 1, false));
  }

  void processors_that_multiply_bf16_are_known_by_their_flags() {
    const Scratch scratch;
    const auto multiplies = [&](const char* text) { return multiplies_bf16(scratch.file("cpuinfo", text)); };
    QVERIFY(multiplies("processor\t: 0\nflags\t\t: avx2 avx512f avx512_bf16\n"));
    QVERIFY(multiplies("flags\t\t: amx_bf16 amx_tile\n"));
    QVERIFY(multiplies("Features\t: fp asimd i8mm bf16 dgh\n"));
    QVERIFY(!multiplies("flags\t\t: avx2 f16c avx512f avx512_vnni\n"));
    QVERIFY(!multiplies("Features\t: fp asimd fphp\n"));
    QVERIFY(!multiplies(""));
  }
};

QTEST_APPLESS_MAIN(PlanningTest)
#include "planning_test.moc"
