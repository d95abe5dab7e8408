// Every command, with its arguments and their help.

#include "app/cli/command_list.h"

#include <iostream>

#include "app/cli/host_runs.h"
#include "app/cli/hosts.h"
#include "app/cli/parser.h"
#include "core/base/text.h"
#include "core/search/halving.h"

namespace fettle::cli {
namespace {

class CommandList : public Parser {
 public:
  CommandList() {
    add_run_commands();
    add_study_commands();
    add_data_commands();
    add_retrieve_command();
    add_serve_command();
    add_labelling_commands();
    add_scoring_commands();
    add_report_commands();
    add_convert_command();
    add_upload_command();
    add_exchange_commands();
    add_machine_commands();
    add_host_commands();
    add_mirror_commands();
  }

 private:
  void add_run_commands() {
    add("train", "Check a config, then train", train).target("CONFIG").assignments().overrides().as_slurm_job().json();
    option("--out", arguments_.out, "The run folder; by default a new one under ./runs");
    CLI::Option* host = host_option();
    current_->add_flag("--no-wait", arguments_.no_wait, "Return once the run has begun on its host")->needs(host);
    no_fetch_flag()->needs(host);

    add("resume", "Go on from a run's last whole checkpoint", resume)
        .target("RUN")
        .assignments()
        .overrides()
        .as_slurm_job()
        .json();
    current_->add_flag("--no-wait", arguments_.no_wait,
                       "For a search, a cross-validation or a host: return once it has begun");
    no_fetch_flag();
    add("continue", "Write the config that trains a run's model further on other data", continue_from)
        .target("RUN")
        .overrides()
        .json();
    option("FILE", arguments_.file, "The next stage's training data")->required();
    option("--task", arguments_.task, "By default it is judged from the data");
    option("--out", arguments_.out, "A new file for the config; by default it is printed");
    add("stop", "Save a checkpoint and stop a run", stop).target("RUN");
    current_->add_flag("--no-wait", arguments_.no_wait, "Return without waiting for the run to end");
    add("check", "Check a config and print the plan, without training", check)
        .target("CONFIG")
        .overrides()
        .on_host({.out = Forwarding::Out::unused_run_folder, .hub = Forwarding::Hub::provided_unless_planning})
        .json();
    option("--cards", arguments_.cards, "Plan for other cards, such as 2x12GB, without downloading weights");
    option("--out", arguments_.out, "Check this run folder too");
    add("queue", "Queue runs that start as devices come free; with no config, list the queue", queue)
        .overrides()
        .json();
    option("CONFIG", arguments_.target, "");
    option("--sweep", arguments_.sweeps, "Queue a run for each value; several sweeps multiply")
        ->allow_extra_args(false)
        ->type_name("KEY=A,B");
    option("--out", arguments_.out, "The folder for the runs' folders; by default the window's");
    current_->add_flag("--wait", arguments_.wait, "Run the queue here, until it is empty");
    current_->add_flag("--start", arguments_.start, "Set a queue going again, as after a restart of the machine");
    current_->add_flag("--clear", arguments_.clear, "Remove the runs that have not started");
    host_option();
    option("--as-run", arguments_.hosts.queued_folder, "")->group("");
    option("--named", arguments_.hosts.queued_name, "")->group("");
    add("compare", "Show how runs differ, and whether that could be chance", compare).json();
    option("RUN", arguments_.files, "Two or more; each is set against the first")->required()->expected(2, 1000);
  }

  void add_study_commands() {
    const auto add_study_flags = [this] {
      option("--out", arguments_.out, "The folder for the runs and the result; by default a new one under ./runs");
      current_->add_flag("--no-wait", arguments_.no_wait, "Return once it is queued; \"fettle resume\" follows it");
      host_option();
    };
    add("cross-validate", "Train once for each fold, and score every row by the model that never saw it",
        cross_validate)
        .target("CONFIG")
        .overrides()
        .as_slurm_job()
        .json();
    current_
        ->add_option_function<int64_t>(
            "--folds", [this](int64_t count) { arguments_.overrides.push_back("data.folds=" + std::to_string(count)); },
            "By default data.folds, which is 5")
        ->type_name("K");
    add_study_flags();
    add("tune", "Search for the best settings, and end poor trials early", tune)
        .target("CONFIG")
        .overrides()
        .as_slurm_job()
        .json();
    option("--trials", arguments_.trials, "How many settings to try; by default 10")
        ->check(CLI::Range(int64_t{1}, most_trials));
    const auto is_duration = [](const std::string& text) {
      return std::string(parse_number(text).value_or(0) > 0 ? "" : "a number above 0 is needed");
    };
    option("--minutes", arguments_.minutes, "Try as many as fit into this time")->check(is_duration);
    option("--search", arguments_.searches, "An option to search; by default the rate, epochs, batch size and warm-up")
        ->allow_extra_args(false)
        ->type_name("KEY=LOW..HIGH|KEY=A,B");
    add_study_flags();
  }

  void add_data_commands() {
    add("inspect", "Show how a file, or a config's data, is read, and what is wrong with it", inspect)
        .target("FILE")
        .text_columns()
        .overrides()
        .json();
    option("--label", arguments_.labels, "A label column; repeat it for several")->allow_extra_args(false);
    option("--task", arguments_.task, "By default it is judged from the data");
    option("--model", arguments_.model, "Also count this model's tokens");
    option("--out", arguments_.out, "Write a cleaned copy, with the label edits made, as .csv, .jsonl or .conll");
    current_->add_flag("--rows", arguments_.rows, "Print the table as it was read, one JSON object per line");
    add("audit", "Rank the labels that are probably wrong", audit).target("CONFIG").overrides().on_host().json();
    current_->add_flag("--thorough", arguments_.thorough,
                       "Fine-tune once for each fold, in place of heads on the frozen model");
    option("--folds", arguments_.folds, "For --thorough; by default 5")->check(CLI::Range(2, 100));
    add("predict", "Label or answer every row of a file", predict)
        .target("MODEL_OR_RUN")
        .text_columns()
        .overrides()
        .on_host()
        .json();
    option("FILE", arguments_.file, "A table, or - to answer each JSON string on standard input");
    CLI::Option* out =
        option("--out", arguments_.out, "Write a .csv, .jsonl, .parquet or .xlsx file in place of standard output");
    current_->get_option("--json")->needs(out);
    current_->add_flag("--keep-columns", arguments_.keep_columns,
                       "Keep the file's columns, and add the prediction, its confidence and whether it is unsure");
    current_->add_flag("--no-formula-guard", arguments_.no_formula_guard,
                       "In CSV, put no apostrophe before a text that a spreadsheet would run");
    current_->add_flag("--explain", arguments_.answering.explain, "Add the words that moved each prediction most");
    option("--role", arguments_.answering.role, "query or passage: which of its prompts an embedding model reads")
        ->check(CLI::IsMember({"query", "passage"}));
    option("--prompt", arguments_.prompt, "In place of FILE, one text for a chat or language model");
    current_->add_flag("--stream", arguments_.stream, "Print text as it is written, in lines of JSON");
    generation_flags();
    option("--device", arguments_.device, "cpu or cuda:N; by default the first GPU, else the CPU");
    add("tokenize", "Print the ids of each JSON string, or pair of them, on standard input", tokenize)
        .target("MODEL")
        .overrides();
    option("--max-length", arguments_.max_length, "Cut to this many tokens")->check(CLI::Range(1, 1 << 30));
    current_->add_flag("--chat", arguments_.chat,
                       "Each line is a list of messages; print its ids, and which are trained on");
    current_->add_flag("--offsets", arguments_.offsets, "Also print each token's place in the text, and its word")
        ->excludes("--chat");
  }

  void add_retrieve_command() {
    add("retrieve", "Search passages with an embedding model or a reranker", retrieve)
        .target("MODEL_OR_RUN")
        .overrides()
        .on_host()
        .json();
    option("CORPUS", arguments_.file, "A table of texts or of pairs, a folder in BEIR's layout, or a run for its data")
        ->required();
    current_->get_option("--json")->needs(
        option("QUERY", arguments_.query, "Without one, each JSON string on standard input is a query"));
    option("--count", arguments_.most_results, "How many results; by default 10")->check(CLI::Range(1, 1000));
    option("--text", arguments_.text, "The text column's name, or its number from 0");
    option("--device", arguments_.device, "cpu or cuda:N; by default the first GPU, else the CPU");
  }

  void add_serve_command() {
    serving::ServerSettings& settings = arguments_.server.settings;
    add("serve", "Answer requests over HTTP, as OpenAI's API and Text Embeddings Inference do", serve)
        .target("MODEL_OR_RUN")
        .overrides()
        .json();
    option("--port", settings.port, "By default 8000; 0 takes any free one")->check(CLI::Range(0, 65535));
    option("--bind", settings.address, "By default 127.0.0.1; one that other machines reach needs a token")
        ->type_name("ADDRESS");
    option("--token-file", arguments_.server.token_file,
           "It holds the token that clients must send; by default FETTLE_SERVE_TOKEN does");
    option("--name", settings.name, "What clients see as the model's name");
    option("--max-body-bytes", settings.limits.body_bytes, "Of one request; by default 2000000")
        ->check(CLI::Range(1, 1 << 30));
    option("--max-client-batch-size", settings.limits.inputs, "Inputs of one request; by default 256")
        ->check(CLI::Range(1, 1 << 16));
    option("--max-concurrent-requests", settings.limits.requests, "Requests under way; by default 256")
        ->check(CLI::Range(1, 4096));
    current_->add_flag("--until-input-ends", arguments_.server.until_input_ends,
                       "Stop when standard input closes, as it does when the program that started the server ends");
    option("--device", arguments_.device, "cpu or cuda:N; by default the first GPU, else the CPU");
  }

  void add_labelling_commands() {
    add("suggest", "Choose the unlabelled texts that are most worth labelling", suggest)
        .target("CONFIG")
        .overrides()
        .on_host()
        .json();
    option("--count", arguments_.count, "How many; by default 20")->check(CLI::Range(1, 100000));
    add("vectors", "Save the frozen model's vector for every row of a file", vectors)
        .target("CONFIG")
        .overrides()
        .on_host()
        .json();
    CLI::Option* of = option("--of", arguments_.of, "Which of the config's files; by default train")
                          ->check(CLI::IsMember({"train", "validation", "pool"}));
    option("--label", arguments_.labels, "In place of a file, a class's name; repeat it for several")
        ->allow_extra_args(false)
        ->excludes(of);
    option("--out", arguments_.out, "A .safetensors file")->required();
  }

  void add_scoring_commands() {
    add("map", "Lay out the vectors of texts on a plane", draw_map).target("VECTORS").json();
    option("--out", arguments_.out, "The CSV file for each row's place")->required();
    add("evaluate", "Score a model on a labelled file, with intervals and baselines", evaluate)
        .target("MODEL_OR_RUN")
        .text_columns()
        .overrides()
        .on_host({.out = Forwarding::Out::folder_of_scores})
        .json();
    option("FILE", arguments_.file, "A table with labels")->required();
    option("--label", arguments_.labels, "A label column; repeat it for several")->allow_extra_args(false);
    option("--out", arguments_.out, "Keep the scores and each row's prediction in this folder, which the window opens");
    CLI::Option* generates = current_->add_flag("--generate", arguments_.generate,
                                                "Have a chat model answer each row, and score exact matches");
    for (CLI::Option* flag : generation_flags()) flag->needs(generates);
    option("--device", arguments_.device, "cpu or cuda:N; by default the first GPU, else the CPU");

    Arguments::Calibrating& flags = arguments_.calibrating;
    add("calibrate", "Show how far a model's confidence holds, and apply a temperature, thresholds or a cut-off",
        calibrate)
        .target("MODEL_OR_RUN")
        .on_host_of_run({.needs_libtorch = false})
        .json();
    option("--apply", flags.apply, "Apply these to the model, as fitted")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::IsMember({"temperature", "thresholds", "cutoff"}));
    option("--withdraw", flags.withdraw, "Take these off the model")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::IsMember({"temperature", "thresholds", "cutoff", "all"}));
    option("--threshold", flags.thresholds, "Give this label from this score up; repeat it for several")
        ->allow_extra_args(false)
        ->type_name("LABEL=VALUE");
    option("--accuracy", flags.accuracy,
           "Apply the cut-off from which this share of the answers is right, such as 0.95")
        ->check(CLI::Range(0.5, 0.999));
    option("--on", arguments_.file, "Fit on a folder from evaluate --out; by default on the run's validation rows");
  }

  void add_report_commands() {
    add("slices", "Show where a run fails: its scores by other columns, by text length and for cut texts", slices)
        .target("RUN")
        .json();
    option("--by", arguments_.sliced_by, "A column, or length or cut; by default all of them")->allow_extra_args(false);
    option("--metric", arguments_.slice_metric, "The metric that orders the groups");
    current_->add_flag("--test", arguments_.slice_test, "Use the test rows in place of the validation rows");
    add("report", "Write a run's data, settings, curves and scores as one HTML file", report).target("RUN").json();
    option("--out", arguments_.out, "The .html file; by default report.html in the run's folder");
    current_->add_flag("--examples", arguments_.examples, "Include texts that the model got wrong");
  }

  void add_convert_command() {
    Arguments::Converting& flags = arguments_.converting;
    add("convert", "Write a model as ONNX or GGUF, and check that it gives the same answers", convert)
        .target("MODEL_OR_RUN")
        .text_columns()
        .overrides()
        .json();
    option("--to", flags.format, "onnx or onnx-int8 for an encoder; gguf or gguf-q8 for a decoder")
        ->type_name("FORMAT");
    option("--out", arguments_.out, "A new or empty folder");
    option("--check-on", arguments_.file, "A table of texts for the check; by default the run's validation rows");
    option("--rows", flags.rows, "How many rows to check on")->check(CLI::Range(1, 1000000));
    current_->add_flag("--allow-disagreement", flags.allow_disagreement, "Keep the files even if they fail the check");
    current_->add_flag("--list", flags.list, "Convert nothing, and say which formats can hold the model")
        ->excludes("--to");
    option("--device", arguments_.device, "cpu or cuda:N, for Fettle's own answers; by default the CPU");
  }

  void add_upload_command() {
    Arguments::Uploading& flags = arguments_.uploading;
    add("upload", "Show a model's files, then upload them to a private repository on the Hub", upload)
        .target("MODEL_OR_RUN")
        .json();
    option("REPOSITORY", flags.repository, "OWNER/NAME, or NAME in your own account")->required();
    current_->add_flag("--yes", flags.confirmed, "Upload without asking");
    current_->add_flag("--list", flags.list, "Only show what would go, and where")->excludes("--yes");
    current_->add_flag("--public", flags.may_be_public, "Make a new repository public, or allow one that is");
  }

  void add_exchange_commands() {
    ExportSettings& destination = arguments_.destination;
    add("export", "Write a folder that trains elsewhere, or another tool's config", export_run)
        .target("CONFIG")
        .overrides()
        .json();
    option("--as", destination.kind, "Where it is to run")->required()->check(CLI::IsMember(export_kinds));
    option("--out", arguments_.out, "A new folder; by default CONFIG-KIND");
    option("--nodes", destination.nodes, "Machines; by default 1")->check(CLI::Range(1, 1024));
    option("--gpus", destination.gpus, "GPUs on each machine; by default the config's devices")
        ->check(CLI::Range(1, 128));
    option("--minutes", destination.minutes, "Slurm's time limit, at which the run saves and queues again")
        ->check(CLI::Range(2, 100000));
    option("--image", destination.image, "The container image for Kubernetes");
    add("import", "Print the config that DeepSpeed or Accelerate files, and Trainer flags after --, amount to",
        import_run)
        .json();
    option("FILE", arguments_.files, "JSON, YAML, or a shell script with flags");
    add("options", "Print the reference of config options, as Markdown", list_options);
    add("findings", "Print every finding with its fix, as Markdown", list_findings);
    add("schema", "Print the JSON schema of configs", print_schema);
    add("completion", "Print completion for bash, zsh or fish",
        print([this] { return completion_script(help(), arguments_.target); }));
    option("SHELL", arguments_.target, "")->required()->check(CLI::IsMember({"bash", "zsh", "fish"}));
    add("manual", "Print the man page", print([this] { return man_page(help()); }));
  }

  void add_machine_commands() {
    add("devices", "List the processor and the GPUs", devices).on_host().json();
    add("models", "List the recommended models, and say how each fits the devices", models)
        .overrides()
        .on_host({.hub = Forwarding::Hub::left_alone})
        .json();
    option("--cards", arguments_.cards, "For cards that this machine lacks, such as 2x12GB");
    add("doctor", "Try the devices together, and print a report to paste into a bug report", doctor)
        .overrides()
        .on_host({.hub = Forwarding::Hub::left_alone})
        .json();
    option("DEVICE", arguments_.files, "cpu or cuda:N, one for each worker; by default every GPU");
    add("selftest", "Compare every fast kernel with its reference implementation, on cpu or cuda:N", selftest)
        .target("DEVICE");
    add("setup", "Fetch LibTorch and Apache Arrow, unless they are there", setup).json();
    current_->add_flag("--without-libtorch", arguments_.hosts.without_libtorch,
                       "Fetch only Arrow, which reads Parquet, for a machine that trains on hosts");
  }

  void add_host_commands() {
    HostArguments& flags = arguments_.hosts;
    add("hosts", "List, add or remove hosts, or follow a host's queue and searches", hosts).json();
    CLI::Option* action = option("ACTION", flags.action, "add, which also changes a host; remove; or follow")
                              ->check(CLI::IsMember({"add", "remove", "follow"}));
    action->needs(option("HOST", arguments_.target, "What you would type after ssh"));
    const auto only_to_add = [&flags](const std::string&) {
      return std::string(flags.action == "add" ? "" : "this goes with \"hosts add NAME\"");
    };
    for (CLI::Option* setting : {
             option("--program", flags.program, "The path of fettle there, if it is not on the PATH"),
             current_->add_flag_callback(
                 "--no-slurm", [&flags] { flags.slurm = false; }, "Train on the host itself, though it has sbatch"),
             current_->add_flag_callback(
                 "--slurm", [&flags] { flags.slurm = true; }, "Undo --no-slurm"),
             option("--partition", flags.partition, "Slurm's partition; by default the cluster's"),
             option("--account", flags.account, "Slurm's account"),
             option("--gpus", flags.gpus, "GPUs for each job, from 0 to 128; by default 1"),
             option("--gpu-memory", flags.gpu_gb, "The GB of each, to plan with on the login node"),
             option("--minutes", flags.minutes,
                    "A job's time limit, from 2, at which it saves and queues again; by default 240"),
             option("--sbatch", flags.sbatch,
                    "Another option for sbatch, as in --sbatch=--mem=32G; repeat it for several")
                 ->allow_extra_args(false),
         })
      setting->check(only_to_add);
    add("install", "Install this build of Fettle in your home on a host, and fetch LibTorch there", install).json();
    host_option()->required();
    option("--package", flags.package, "For a Fettle without a worker: the .tar.gz of the same build, to install from")
        ->type_name("FILE");
    current_->add_flag("--no-setup", flags.no_setup, "Fetch no LibTorch");
    add("cache", "", fill_cache).json();
    current_->group("");
    option("NAME", arguments_.target, "");
    option("--revision", flags.revision, "");
    option("--adopt", flags.adopted, "")->allow_extra_args(false);
  }

  void add_mirror_commands() {
    add("attach", "Follow a run on a host again, and catch up with it", attach).target("RUN").json();
    current_->add_flag("--fetch", arguments_.fetch, "Bring the model here at the end");
    add("fetch", "Bring the model of a run on a host here", fetch).target("RUN").json();
    add("forget", "Delete a run on its host, with its checkpoints and its model; the copy here stays", forget)
        .target("RUN")
        .json();
    current_->add_flag("--discard-model", arguments_.hosts.discard_model,
                       "Delete it even if its model has not been fetched");
    add("connect", "Log in to a host that asks for a password or a code, or whose key is new", connect).target("HOST");
    add("agent", "", agent);
    current_->group("");
  }

  static Command print(const std::function<std::string()>& text) {
    return [text](const Arguments&, Console&) {
      std::cout << text();
      return ExitStatus::done;
    };
  }
};

}  // namespace

int run_command_line(int argc, char** argv) { return CommandList().run(argc, argv); }

}  // namespace fettle::cli
