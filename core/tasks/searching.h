#pragma once

#include "core/plan/job.h"
#include "core/tasks/abilities.h"

namespace fettle {

/// Its rows are queries, which are answered from a collection of passages.
///
/// A token file then has the passages too, so its rows are not the dataset's. The *outputs* that the `Task` takes are a
/// query's ranking, as `rankings` makes it.
class Searches {
 public:
  virtual ~Searches() = default;

  /// The same task with the model's own way of reading texts, or with what `request` puts in its place.
  virtual TaskPointer for_model(const ModelFolder& model, const Config& request) const = 0;
  /// One for each validation query, from the outputs for the rows that are validated on.
  virtual Ragged<float> rankings(const ExampleStore& tokens, const Ragged<float>& outputs) const = 0;
  /// The `CorpusColumn`s of all that can be searched in a table: its corpus, its passages, or else its texts.
  virtual Table passages_in(const Table& table, const Config& request, Findings& found) const = 0;
};

/// Which of a model's prompts a text gets.
enum class TextRole { plain, query, passage };

/// It searches by one vector for each text. A task that `Searches` otherwise scores a query and a passage together.
class Embeds {
 public:
  /// The model's vectors for some rows of a token file.
  using Embed = std::function<Ragged<float>(std::span<const int64_t> rows)>;

  virtual ~Embeds() = default;

  /// As the tokenizer is to get it.
  virtual std::string prompted(std::string_view text, TextRole role) const = 0;
  virtual bool compares_by_cosine() const = 0;
  /// Those with which `sentence-transformers` computes the same vectors.
  virtual void write_model_files(const fs::path& folder, const BackboneSpec& backbone, int64_t max_length) const = 0;

  /// A list with each training pair's `row`, its `positive` passage's id, and its `negatives`' ids and `scores`.
  virtual Json mine_negatives(const Dataset& dataset, const ExampleStore& tokens, const Embed& embed) const = 0;
  /// The job's targets with the negatives of such a list; nothing if it is not of these pairs.
  virtual std::optional<ExampleStore> with_negatives(const ExampleStore& targets, const Json& mined) const = 0;
};

}  // namespace fettle
