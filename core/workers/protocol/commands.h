#pragma once

#include "core/plan/generation.h"
#include "core/plan/objective_spec.h"

/// What a supervisor can start `fettle-worker` for.
namespace fettle {

/// Runs one rank of the job in a run's folder.
struct TrainCommand {
  static constexpr const char* name = "train";
  std::string run;
  std::string device;
  int rank = 0;
  int workers = 1;
  std::string rendezvous;  ///< A file for workers on one machine; empty to meet at MASTER_ADDR.

  FETTLE_FIELDS(run, device, rank, workers, rendezvous)
};

/// Loads a model, and for each line on the pipe `requests` turns the file of tokens into the file of logits.
struct PredictCommand {
  static constexpr const char* name = "predict";
  std::string model;
  ObjectiveSpec objective;
  std::string device;
  std::string requests;
  std::string tokens;
  std::string logits;
  bool quantizes = false;  ///< To nf4, as training does.

  FETTLE_FIELDS(model, objective, device, requests, tokens, logits, quantizes)
};

/// Loads a language model, and answers the `GenerationOrder`s on the pipe `requests` with `TokensMessage`s.
struct GenerateCommand {
  static constexpr const char* name = "generate";
  std::string model;
  std::string device;
  std::string precision;
  std::string requests;

  FETTLE_FIELDS(model, device, precision, requests)
};

/// A line on that pipe, which has one of the two. Orders may come while earlier ones are being answered.
struct GenerationOrder {
  std::optional<GenerationRequest> start;
  std::optional<int64_t> cancel;

  FETTLE_FIELDS(start, cancel)
};

/// Saves, for each training row of a run's job, the logits of heads on the frozen encoder that never saw that row.
struct AuditCommand {
  static constexpr const char* name = "audit";
  std::string run;
  std::string device;
  std::string logits;
  std::string vectors;  ///< The frozen encoder's, for those rows.

  FETTLE_FIELDS(run, device, logits, vectors)
};

/// Saves what the frozen model makes of each row of a file of tokens: the mean of its tokens' outputs, or the first's.
struct VectorsCommand {
  static constexpr const char* name = "vectors";
  std::string model;
  std::string device;
  std::string tokens;
  bool first_token = false;
  std::string vectors;

  FETTLE_FIELDS(model, device, tokens, first_token, vectors)
};

/// Times a matrix product and an all-reduce, and checks their results.
struct ProbeCommand {
  static constexpr const char* name = "probe";
  std::string device;
  int rank = 0;
  int workers = 1;
  std::string rendezvous;

  FETTLE_FIELDS(device, rank, workers, rendezvous)
};

/// A command's name, then a word for each field. Texts go as they are, since a path need not be UTF-8.
template <class Command>
std::vector<std::string> to_arguments(const Command& command) {
  std::vector<std::string> words = {Command::name};
  Command::each_field(command, [&](const char*, const auto& field) {
    const Json value = field;
    words.push_back(as_cell(value));
  });
  return words;
}

/// Nothing if the words are not that command.
template <class Command>
std::optional<Command> from_arguments(const std::vector<std::string>& words) {
  Command command;
  if (words.size() != to_arguments(command).size() || words[0] != Command::name) return std::nullopt;
  size_t next = 1;
  Command::each_field(command, [&](const char*, auto& field) {
    const std::string& word = words[next++];
    field_from_json(Json(field).is_string() ? Json(word) : Json::parse(word), field);
  });
  return command;
}

}  // namespace fettle
