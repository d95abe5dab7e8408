#pragma once

#include "core/data/dialogue_rows.h"

namespace fettle {

/// Decides which of a source's dialogues are used, and says why the others are not.
class DialogueReview {
 public:
  DialogueReview(const Table& table, const Config& request)
      : table_(table), skips_malformed_(request[options::skip_ragged]), unlabelled_(request[options::unlabelled]) {}

  /// Rows must come in order. One with several dialogues comes once for each.
  bool accepts(size_t row, const ParsedDialogue& parsed);
  void report(Findings& found) const;

 private:
  const Table& table_;
  bool skips_malformed_;
  std::string unlabelled_;
  std::map<DialogueFault, NotedRows> faults_;
  NotedRows malformed_;
  NotedRows disordered_;
  std::vector<size_t> unanswered_;
  NotedRows open_ended_;
};

}  // namespace fettle
