#pragma once

#include "app/cli/console.h"
#include "app/cli/host_arguments.h"
#include "core/interop/export.h"
#include "core/predict/answerer.h"
#include "core/serve/server_settings.h"

/// One function per command. `command_list.cpp` gives them their names and arguments.
namespace fettle::cli {

/// The arguments of all commands; each reads its own.
struct Arguments {
  struct Calibrating {
    std::vector<std::string> apply;
    std::vector<std::string> withdraw;
    std::vector<std::string> thresholds;
    double accuracy = 0;
  };

  struct Converting {
    std::string format;
    size_t rows = 0;
    bool list = false;
    bool allow_disagreement = false;
  };

  struct Uploading {
    std::string repository;
    bool list = false;
    bool confirmed = false;
    bool may_be_public = false;
  };

  struct Serving {
    serving::ServerSettings settings;
    std::string token_file;
    bool until_input_ends = false;
  };

  std::string target;  ///< A config, a run or a model.
  std::string file;
  std::string out;
  std::vector<std::string> files;  ///< Runs, devices, or files to import.
  std::vector<std::string> sweeps;
  std::vector<std::string> passed_on;  ///< What follows `--`.
  std::string model;
  ExportSettings destination;
  Calibrating calibrating;
  Converting converting;
  Uploading uploading;
  AnswerOptions answering;
  Serving server;
  bool keep_columns = false;
  bool no_formula_guard = false;
  std::vector<std::string> sliced_by;
  std::string slice_metric;
  bool slice_test = false;
  bool examples = false;
  std::vector<std::string> overrides;
  std::vector<std::string> assigned;  ///< See `RunRequest`.
  double stop_at = 0;                 ///< See `RunRequest`.
  std::vector<std::string> searches;
  int64_t trials = 0;
  double minutes = 0;
  std::string text;
  std::string text_pair;
  std::vector<std::string> labels;
  std::string task;
  std::string device;
  std::string cards;
  std::string host;
  HostArguments hosts;
  bool fetch = false;
  bool no_fetch = false;
  int64_t max_length = 0;
  std::optional<std::string> prompt;
  std::optional<std::string> query;
  size_t most_results = 10;
  bool stream = false;
  bool generate = false;
  bool json = false;
  bool no_wait = false;
  bool rows = false;
  bool chat = false;
  bool offsets = false;
  bool thorough = false;
  int64_t folds = 5;
  int64_t count = 20;
  std::string of = "train";
  bool wait = false;
  bool start = false;
  bool clear = false;
};

/// `config` with `--set` and the flags that stand for options applied.
Config config_of(const Arguments& arguments, Config config = {});

/// For what goes wrong after something has been started.
ExitStatus report_failure(const Findings& findings, const Arguments& arguments, Console& console);

// A command that throws has started nothing.
ExitStatus train(const Arguments& arguments, Console& console);
ExitStatus resume(const Arguments& arguments, Console& console);
ExitStatus continue_from(const Arguments& arguments, Console& console);
ExitStatus stop(const Arguments& arguments, Console& console);
ExitStatus check(const Arguments& arguments, Console& console);
ExitStatus inspect(const Arguments& arguments, Console& console);
ExitStatus audit(const Arguments& arguments, Console& console);
ExitStatus draw_map(const Arguments& arguments, Console& console);
ExitStatus suggest(const Arguments& arguments, Console& console);
ExitStatus vectors(const Arguments& arguments, Console& console);
ExitStatus compare(const Arguments& arguments, Console& console);
ExitStatus queue(const Arguments& arguments, Console& console);
ExitStatus cross_validate(const Arguments& arguments, Console& console);
ExitStatus tune(const Arguments& arguments, Console& console);
ExitStatus doctor(const Arguments& arguments, Console& console);
ExitStatus setup(const Arguments& arguments, Console& console);
ExitStatus selftest(const Arguments& arguments, Console& console);
ExitStatus predict(const Arguments& arguments, Console& console);
ExitStatus serve(const Arguments& arguments, Console& console);
ExitStatus evaluate(const Arguments& arguments, Console& console);
ExitStatus retrieve(const Arguments& arguments, Console& console);
ExitStatus calibrate(const Arguments& arguments, Console& console);
ExitStatus convert(const Arguments& arguments, Console& console);
ExitStatus upload(const Arguments& arguments, Console& console);
ExitStatus slices(const Arguments& arguments, Console& console);
ExitStatus report(const Arguments& arguments, Console& console);
/// `predict` with `--prompt` or `--stream`.
ExitStatus generate(const Arguments& arguments, Console& console);
ExitStatus tokenize(const Arguments& arguments, Console& console);
ExitStatus devices(const Arguments& arguments, Console& console);
ExitStatus models(const Arguments& arguments, Console& console);
ExitStatus export_run(const Arguments& arguments, Console& console);
ExitStatus import_run(const Arguments& arguments, Console& console);
ExitStatus print_schema(const Arguments& arguments, Console& console);
ExitStatus list_findings(const Arguments& arguments, Console& console);
ExitStatus list_options(const Arguments& arguments, Console& console);

}  // namespace fettle::cli
