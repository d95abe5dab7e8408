#pragma once

#include "core/tasks/embedding/collection.h"
#include "core/tasks/searching.h"

namespace fettle::embedding {

/// What a task was read from. One that only stands for a model or a summary has none of it.
struct SearchData {
  std::vector<std::shared_ptr<const Collection>> collections;  ///< By source.
  Json passage_column;
  Config request;
};

/// What an embedding model and a reranker share: their data, and their results.
///
/// A row's given answer is the text of its most relevant passage. Its predicted answer is `Ranking::to_json`, with the
/// `passage` that came first.
class SearchTask : public Task, public Searches, public HasBaselines {
 public:
  explicit SearchTask(SearchData data) : data_(std::move(data)) {}

  const std::vector<std::string>& labels() const override;
  UsualTraining usual_training() const override;

  Json given(Example target) const override;
  void for_each_label(Example /*target*/, const std::function<void(size_t)>& /*visit*/) const override {}
  std::vector<int64_t> strata(const ExampleStore& targets) const override {
    return std::vector<int64_t>(targets.size());
  }
  bool conflict(Example /*a*/, Example /*b*/) const override { return false; }
  Findings review(const Dataset& /*dataset*/, const Config& /*request*/) const override { return {}; }
  Findings inspect(const Dataset& /*dataset*/) const override { return {}; }

  std::optional<Json> typed_answer(std::string_view /*text*/) const override { return std::nullopt; }
  std::optional<double> sort_key(Example /*target*/) const override { return std::nullopt; }
  Fields cleaned_fields(Example target, const std::string& column) const override;
  std::vector<double> doubts(const ExampleStore& /*targets*/, const Ragged<float>& outputs) const override {
    return std::vector<double>(outputs.rows());
  }

  TaskPointer fitted_to(const ModelFolder& model) const override { return for_model(model, data_.request); }
  Findings review_tokens(const Dataset& dataset, const fs::path& tokens, const Tokenizer& tokenizer,
                         const BackboneSpec& backbone, int64_t max_length) const override;
  void add_examples(Job& job, const Dataset& dataset, const fs::path& tokens) const override;

  Json predicted(std::span<const float> outputs) const override;
  Json prediction_json(std::span<const float> outputs) const override { return predicted(outputs); }
  std::vector<std::string> prediction_columns() const override;
  std::vector<std::string> prediction_cells(std::span<const float> outputs) const override;
  Json summarize(const ExampleStore& targets, const Ragged<float>& outputs) const override;

  Json answer_in(std::string_view cell) const override { return cell; }
  std::optional<std::string> spell(const Json& answer, std::string_view text) const override;
  Json prediction_in(const Table& table, size_t row, size_t first_column) const override;
  std::unique_ptr<Scorer> scorer(const std::vector<Json>& given, const std::vector<Json>& predicted) const override;

  Table passages_in(const Table& table, const Config& request, Findings& found) const override;

  std::vector<Answers> baseline_answers(DatasetRows trained, DatasetRows asked, double effort) const override;

 protected:
  static TaskTraits search_traits(const char* name, const char* outline, const char* pipeline_tag,
                                  const char* peft_task_type);

  const SearchData& data() const { return data_; }
  const Collection& trained_passages() const { return *data_.collections.at(0); }
  const Collection& scored_passages() const { return *data_.collections.at(data_.collections.size() - 1); }
  /// The numbers of those that the validation rows search, in order.
  virtual std::vector<int32_t> searched_passages(const Dataset& dataset) const;
  /// An error for each of these options that is given, and for those that only a classifier has.
  void refuse_options(std::vector<const OptionSpec*> refused, const Config& request, Findings& found) const;

 private:
  SearchData data_;
};

/// A query's relevant passages and its negatives, without those that are missing or empty.
std::vector<int32_t> usable_passages(std::span<const int32_t> numbers, const Collection& collection);

}  // namespace fettle::embedding
