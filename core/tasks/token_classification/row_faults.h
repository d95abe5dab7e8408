#pragma once

#include "core/tables/table.h"

namespace fettle::token_classification {

/// Gathers what is wrong with a table's rows into one finding of each kind.
class RowFaults {
 public:
  explicit RowFaults(const Table& table) : table_(table) {}

  /// A finding has the arguments of its first fault, and gains `count` and `line`. Rows must come in order.
  void add(const FindingKind& kind, size_t row, Json args = Json::object(), size_t word = 0) {
    auto known = std::ranges::find(kinds_, &kind, &Faults::kind);
    if (known == kinds_.end()) known = kinds_.insert(known, Faults{&kind, std::move(args)});
    ++known->count;
    if (known->rows.empty() || known->rows.back() != row) known->rows.push_back(row);
    const int64_t line = table_.word_line(row, word);
    if (known->lines.size() < max_listed_lines && std::ranges::count(known->lines, line) == 0)
      known->lines.push_back(line);
  }

  void report(Findings& found) && {
    for (Faults& faults : kinds_) {
      faults.args.update({{"count", faults.count}, {"line", faults.lines[0]}});
      std::ranges::sort(faults.lines);
      found.push_back((*faults.kind)(std::move(faults.args)).in(table_.file, std::move(faults.lines)));
      found.back().rows = std::make_shared<const std::vector<size_t>>(std::move(faults.rows));
    }
  }

 private:
  struct Faults {
    const FindingKind* kind;
    Json args;
    size_t count = 0;
    std::vector<size_t> rows = {};
    std::vector<int64_t> lines = {};
  };

  const Table& table_;
  std::vector<Faults> kinds_;
};

}  // namespace fettle::token_classification
