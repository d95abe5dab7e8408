#include "core/results/pairing.h"

#include <numeric>
#include <set>

#include "core/runs/events.h"
#include "core/tasks/answers.h"

namespace fettle {
namespace {

using RowPairs = std::vector<std::pair<size_t, size_t>>;

/// Rows with the same texts: first those that also have the same place in their file, then the rest in order.
RowPairs shared_rows(const RunResults& older, const RunResults& newer) {
  std::vector<std::optional<size_t>> partners(newer.rows());
  std::vector<bool> taken(older.rows());
  for (const bool by_place : {true, false}) {
    const auto key_of = [&](const RunResults& results, size_t row) {
      return std::array{by_place ? results.table.cell(row, RunResults::row_column) : "", results.text(row),
                        results.pair(row)};
    };
    std::multimap<std::array<std::string_view, 3>, size_t> waiting;
    for (size_t row = 0; row < older.rows(); ++row) {
      if (!taken[row]) waiting.emplace(key_of(older, row), row);
    }
    for (size_t row = 0; row < newer.rows(); ++row) {
      const auto found = partners[row] ? waiting.end() : waiting.lower_bound(key_of(newer, row));
      if (found == waiting.end() || found->first != key_of(newer, row)) continue;
      partners[row] = found->second;
      taken[found->second] = true;
      waiting.erase(found);
    }
  }
  RowPairs pairs;
  for (size_t row = 0; row < newer.rows(); ++row) {
    if (partners[row]) pairs.emplace_back(*partners[row], row);
  }
  return pairs;
}

/// The older run's labels that the newer one has too, under their newer names. Both runs' renamings start from the
/// names in the data.
std::map<std::string, std::string> newer_names(const ComparedRun& older, const ComparedRun& newer) {
  const std::set<std::string> known(newer.results.task->labels().begin(), newer.results.task->labels().end());
  std::map<std::string, std::string> names;
  const auto offer = [&](const std::string& name, const std::string& newer_name) {
    if (known.contains(newer_name)) names.try_emplace(name, newer_name);
  };
  for (const std::string& name : older.results.task->labels()) {
    if (!older.edits.names.contains(name)) offer(name, newer.edits.renamed(name));
  }
  for (const auto& [in_data, name] : older.edits.names) offer(name, newer.edits.renamed(in_data));
  for (const std::string& name : older.results.task->labels()) offer(name, name);
  return names;
}

void rename_labels(Json& answer, const std::map<std::string, std::string>& names) {
  if (answer.is_structured()) {
    for (Json& item : answer) rename_labels(item, names);
  } else if (const auto found = answer.is_string() ? names.find(answer.get_ref<const std::string&>()) : names.end();
             found != names.end()) {
    answer = found->second;
  }
}

/// Merging may repeat a name in a list, and renaming may reorder it.
bool same_answer(const Json& a, const Json& b) {
  if (!a.is_array() || a.empty() || !a[0].is_string()) return a == b;
  return std::set<Json>(a.begin(), a.end()) == std::set<Json>(b.begin(), b.end());
}

double start_of(const RunFolder& run) {
  const std::string lines = EventReader(run.events()).read_lines();
  return value_or(try_parse_json(std::string_view(lines).substr(0, lines.find('\n'))), "time", 0.0);
}

class ExactMatches : public Scorer {
 public:
  explicit ExactMatches(std::vector<double> matches) : matches_(std::move(matches)) {}

  size_t rows() const override { return matches_.size(); }
  size_t cost() const override { return rows(); }
  Json measure_weighted(std::span<const double> weights) const override {
    const double matched = std::inner_product(weights.begin(), weights.end(), matches_.begin(), 0.0);
    return {{"exact_match", matched / std::accumulate(weights.begin(), weights.end(), 0.0)}};
  }

 private:
  std::vector<double> matches_;  ///< 1 or 0 for each row.
};

}  // namespace

ComparedRun::ComparedRun(const RunFolder& run, Config config)
    : results(RunResults::load(run)),
      config(std::move(config)),
      edits(Edits::of(this->config)),
      started(start_of(run)) {}

std::optional<PairedRuns> pair_runs(const ComparedRun& first, const ComparedRun& other) {
  const bool first_is_older = first.started <= other.started;
  const ComparedRun& older = first_is_older ? first : other;
  const ComparedRun& newer = first_is_older ? other : first;
  const Task& task = *newer.results.task;
  const auto same = [&](const OptionSpec& option) { return first.config.value(option) == other.config.value(option); };
  const std::map<std::string, std::string> names = newer_names(older, newer);
  const bool same_outputs =
      task.traits().has_classes ? !names.empty() : older.results.task->labels().size() == task.labels().size();
  const bool other_column = same(options::train) && !same(options::label_columns);
  if (older.results.task->traits().name != task.traits().name || !same_outputs || other_column) return std::nullopt;

  const RowPairs rows = shared_rows(older.results, newer.results);
  const bool same_data = same(options::train) && same(options::validation);
  if (rows.empty() || (!same_data && 2 * rows.size() < std::max(older.results.rows(), newer.results.rows())))
    return std::nullopt;

  PairedRuns paired;
  std::vector<Json> given;
  std::vector<Json> by_older;
  std::vector<Json> by_newer;
  for (const auto& [older_row, newer_row] : rows) {
    given.push_back(newer.results.given(newer_row));
    by_newer.push_back(newer.results.predicted(newer_row));
    by_older.push_back(older.results.predicted(older_row));
    rename_labels(by_older.back(), names);
    Json given_before = older.results.given(older_row);
    rename_labels(given_before, names);
    paired.relabelled += same_answer(given_before, given.back()) ? 0 : 1;
  }
  paired.first = task.scorer(given, first_is_older ? by_older : by_newer);
  paired.other = task.scorer(given, first_is_older ? by_newer : by_older);
  return paired;
}

std::optional<PairedRuns> pair_generated_answers(const ComparedRun& first, const ComparedRun& other) {
  std::multimap<std::pair<std::string, std::string>, bool> waiting;
  for (const ScoredAnswer& answer : read_answers(first.results.set.answers()))
    waiting.emplace(std::pair(answer.prompt, answer.reference), answer.exact_match);
  std::vector<double> of_first;
  std::vector<double> of_other;
  for (const ScoredAnswer& answer : read_answers(other.results.set.answers())) {
    const auto partner = waiting.extract({answer.prompt, answer.reference});
    if (!partner) continue;
    of_first.push_back(partner.mapped() ? 1 : 0);
    of_other.push_back(answer.exact_match ? 1 : 0);
  }
  if (of_first.empty()) return std::nullopt;
  return PairedRuns{std::make_unique<ExactMatches>(std::move(of_first)),
                    std::make_unique<ExactMatches>(std::move(of_other))};
}

}  // namespace fettle
