#pragma once

#include "core/tasks/abilities.h"

namespace fettle {

/// It answers for each word of a text, so it truncates none: a long text becomes several examples, which overlap.
///
/// The worker's outputs are then those of the windows' tokens. The *outputs* that the `Task` takes are a whole row's,
/// as `join_windows` makes them.
class HasWindows {
 public:
  virtual ~HasWindows() = default;

  /// The column to answer, in a table that need have no answers. It may hold lists of words.
  virtual size_t choose_text_column(const Table& table, const Config& request, Findings& found) const = 0;
  /// For a column with such lists, the `Source::prompts` that make texts of them.
  virtual std::optional<Table> texts_of_words(const Table& table, size_t column) const = 0;

  /// What `Task::tokenize` stores, for texts that have no answers.
  virtual ExampleStore cut_into_windows(const std::vector<std::string_view>& texts, const Tokenizer& tokenizer,
                                        int64_t max_length, const OnProgress& on_progress) const = 0;
  /// `outputs` are those of the last windows.
  virtual Ragged<float> join_windows(const ExampleStore& windows, const Ragged<float>& outputs) const = 0;
  /// `Task::prediction_json`, with the words of the text that it refers to.
  virtual Json prediction_for(std::string_view text, std::span<const float> outputs) const = 0;
};

/// Each row's outputs, from those that a worker gave for the last examples of a file of tokens.
Ragged<float> outputs_by_row(const Task& task, const fs::path& tokens, Ragged<float> outputs);

}  // namespace fettle
