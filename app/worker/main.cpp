// fettle-worker: one rank on one device. It parses its own arguments, so that it builds with no further library.

#include <cstdlib>
#include <iostream>
#include <vector>

#include "core/base/finding.h"
#include "core/base/process.h"
#include "core/base/runtime.h"
#include "core/engine/worker.h"

namespace {

constexpr const char* usage = R"(Usage:
  fettle-worker selftest DEVICE                         Check the engine on cpu or cuda:N
  fettle-worker selftest DEVICE --pair [OTHER]          Check two workers, on one device or on two
  fettle-worker selftest DEVICE --time [PRECISION]      Time a step of a random BERT-base
  fettle-worker selftest DEVICE --products [PRECISION]  Time matrix products
  fettle-worker --version

fettle itself starts the worker to train and to predict.
)";

fettle::ExitStatus run(const std::vector<std::string>& words) {
  using namespace fettle;
  const auto is = [&](const char* command, size_t count) { return words.size() == count && words[0] == command; };
  if (const auto train = from_arguments<TrainCommand>(words)) {
    hold_stop_signals();
    engine::run(*train);
  } else if (const auto predict = from_arguments<PredictCommand>(words)) {
    engine::run(*predict);
  } else if (const auto generate = from_arguments<GenerateCommand>(words)) {
    engine::run(*generate);
  } else if (const auto audit = from_arguments<AuditCommand>(words)) {
    engine::run(*audit);
  } else if (const auto vectors = from_arguments<VectorsCommand>(words)) {
    engine::run(*vectors);
  } else if (const auto probe = from_arguments<ProbeCommand>(words)) {
    engine::run(*probe);
  } else if (const auto pair = from_arguments<engine::PairCommand>(words)) {
    return engine::run(*pair) ? ExitStatus::done : ExitStatus::failed;
  } else if ((is("selftest", 3) || is("selftest", 4)) && words[2] == "--pair") {
    return engine::selftest_pair(words[1], words[words.size() == 4 ? 3 : 1]) ? ExitStatus::done : ExitStatus::failed;
  } else if (is("selftest", 2)) {
    ::setenv("GLOO_SOCKET_IFNAME", "lo", 1);
    ::setenv("NCCL_SOCKET_IFNAME", "lo", 0);
    return engine::selftest(words[1]) ? ExitStatus::done : ExitStatus::failed;
  } else if ((is("selftest", 3) || is("selftest", 4)) && (words[2] == "--time" || words[2] == "--products")) {
    (words[2] == "--time" ? engine::time_step : engine::time_products)(words[1], words.size() == 4 ? words[3] : "fp32");
  } else if (is("--version", 1)) {
    std::cout << "fettle-worker " FETTLE_VERSION " (" << library_versions() << ")\n";
  } else if (is("--help", 1)) {
    std::cout << usage;
  } else {
    std::cerr << usage;
    return ExitStatus::bad_input;
  }
  return ExitStatus::done;
}

fettle::ExitStatus run_and_report(const std::vector<std::string>& words) {
  try {
    const fettle::ExitStatus status = run(words);
    return std::cout.flush() ? status : fettle::ExitStatus::failed;
  } catch (const std::exception& error) {
    std::cout.flush();
    const std::string_view text = error.what();
    std::cerr << "error: " << text.substr(0, text.find('\n')) << '\n';
    return fettle::ExitStatus::failed;
  }
}

}  // namespace

int main(int argc, char** argv) {
  // The command has closed its files and connections. An ordinary exit would go on to unregister every one of
  // LibTorch's operators, which takes a fifth of a short command's time.
  std::_Exit(static_cast<int>(run_and_report({argv + 1, argv + argc})));
}
