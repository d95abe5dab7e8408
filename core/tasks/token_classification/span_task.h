#pragma once

#include "core/tasks/abilities.h"
#include "core/tasks/token_classification/outputs/spans.h"

namespace fettle::token_classification {

/// The half of the task that knows the data: targets, findings, edits and cleaned copies. Its labels are entity types.
class SpanTask : public Task, public HasOwnCopy {
 public:
  explicit SpanTask(std::vector<std::string> types) : types_(std::move(types)) {}

  const std::vector<std::string>& labels() const override { return types_; }

  Json given(Example target) const override { return answer_of(spans_of(target), types_); }
  /// Once for each entity, so labels count entities and not rows.
  void for_each_label(Example target, const std::function<void(size_t)>& visit) const override;
  std::vector<int64_t> strata(const ExampleStore& targets) const override;
  bool conflict(Example a, Example b) const override { return spans_of(a) != spans_of(b); }
  Findings review(const Dataset& dataset, const Config& request) const override;
  Findings inspect(const Dataset& /*dataset*/) const override { return {}; }

  /// Spans are not typed, but marked in their text.
  std::optional<Json> typed_answer(std::string_view /*text*/) const override { return std::nullopt; }
  std::optional<double> sort_key(Example target) const override;
  Fields cleaned_fields(Example target, const std::string& column) const override { return {{column, given(target)}}; }
  Json answer_in(std::string_view cell) const override;

  std::vector<CopyFormat> copy_formats() const override;
  void write_copy(const Source& source, std::string_view extension,
                  const std::function<void(std::string_view)>& write) const override;

 private:
  std::vector<std::string> types_;
};

}  // namespace fettle::token_classification
