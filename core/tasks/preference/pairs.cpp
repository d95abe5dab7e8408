#include "core/tasks/preference/pairs.h"

#include <set>

#include "core/base/bytes.h"
#include "core/base/text.h"
#include "core/data/findings.h"
#include "core/data/preference_rows.h"
#include "core/tasks/dialogue_review.h"
#include "core/tasks/next_token_task.h"
#include "core/tasks/preference/findings.h"

namespace fettle::preference {
namespace {

constexpr const char* rejected_array = "rejected";

void add_text(Ragged<uint8_t>& texts, const std::string& text) {
  texts.values.insert(texts.values.end(), text.begin(), text.end());
  texts.end_row();
}

/// The rows that are sound as dialogues, but no preference.
struct UnusablePairs {
  void report(const Source& source, const Config& request, Findings& found) const {
    const Table& table = source.table;
    const auto left_out = [&](const std::vector<size_t>& rows, const OptionSpec& option) {
      return table.finding(findings::rows_left_out, rows, {{"option", option.key}});
    };
    if (!unmatched.empty()) {
      found.push_back(
          request[options::skip_ragged]
              ? left_out(unmatched, options::skip_ragged)
              : table.finding(findings::pair_prompts_differ, unmatched).mended_by(options::skip_ragged.key, true));
    }
    if (equal.empty()) return;
    if (!has_unequal) {
      found.push_back(findings::answers_all_equal().in(table.file).about(options::label_columns.key));
    } else if (request[options::unlabelled] == "skip") {
      found.push_back(left_out(equal, options::unlabelled));
    } else {
      found.push_back(table.finding(findings::answers_equal, equal).mended_by(options::unlabelled.key, "skip"));
    }
  }

  std::vector<size_t> unmatched;
  std::vector<size_t> equal;
  bool has_unequal = false;
};

std::optional<Finding> length_bias(const Dataset& dataset) {
  constexpr int64_t least_pairs = 20;
  constexpr int64_t nearly_always = 85;
  int64_t longer = 0;
  int64_t unlike = 0;
  for (const RowRef ref : dataset.train) {
    const size_t chosen = chosen_in(dataset.target(ref)).size();
    const size_t rejected = rejected_in(dataset.target(ref)).size();
    longer += chosen > rejected ? 1 : 0;
    unlike += chosen != rejected ? 1 : 0;
  }
  if (unlike < least_pairs || 100 * longer < nearly_always * unlike) return std::nullopt;
  return findings::chosen_mostly_longer({{"percent", 100 * longer / unlike}, {"pairs", unlike}})
      .in(dataset.sources[0].table.file)
      .about(options::label_columns.key);
}

std::vector<size_t> reversed_rows(const Dataset& dataset) {
  std::set<std::array<std::string_view, 4>> seen;
  std::vector<size_t> rows;
  for (const RowRef ref : dataset.train) {
    const std::string_view input = dataset.pair(ref).value_or("");
    const std::string_view chosen = chosen_in(dataset.target(ref));
    const std::string_view rejected = rejected_in(dataset.target(ref));
    if (chosen != rejected && seen.contains({dataset.text(ref), input, rejected, chosen}))
      rows.push_back(dataset.row(ref));
    seen.insert({dataset.text(ref), input, chosen, rejected});
  }
  std::ranges::sort(rows);
  return rows;
}

/// TRL gives plain texts no template, so files made for it often have one written into their prompts.
std::vector<size_t> templated_rows(const Dataset& dataset) {
  constexpr std::array marks = {"<|im_start|>", "<|start_header_id|>", "<|user|>", "<start_of_turn>", "[INST]"};
  std::vector<size_t> rows;
  for (const RowRef ref : dataset.train) {
    const std::string_view start = dataset.text(ref).substr(0, 2000);
    const auto has = [&](const char* mark) { return start.find(mark) != std::string_view::npos; };
    if ((trim(start).starts_with('<') || trim(start).starts_with('[')) && std::ranges::any_of(marks, has))
      rows.push_back(dataset.row(ref));
  }
  std::ranges::sort(rows);
  return rows;
}

}  // namespace

void read_pairs(Source& source, const Config& request, Findings& found) {
  const DialogueLayout layout = DialogueLayout::of(source.table, source.columns, request);
  const bool needs_prompts = layout.prompt_has_messages || !layout.answer;
  const bool skips_equal = request[options::unlabelled] == "skip";
  DialogueReview review(source.table, request);
  UnusablePairs unusable;
  std::vector<size_t> used;
  Ragged<uint8_t> chosen;
  Ragged<uint8_t> rejected;
  Table prompts;
  prompts.file = source.table.file;
  for (size_t row = 0; row < source.table.rows(); ++row) {
    const ParsedPreference pair = read_preference(source.table, row, layout);
    if (needs_prompts)
      prompts.add_row({pair.has_one_prompt ? pair.chosen.dialogue.prompt() : std::string(source.text(row))}, 0);
    if (!std::ranges::binary_search(source.rows, row)) continue;
    const bool is_read = pair.chosen.fault == DialogueFault::none && pair.rejected.fault == DialogueFault::none;
    if (is_read && !pair.has_one_prompt && !layout.answer) {
      unusable.unmatched.push_back(row);  // Before the turns' order, which would be wrong for the same reason.
      continue;
    }
    if (!review.accepts(row, pair.chosen) || !review.accepts(row, pair.rejected)) continue;
    if (!pair.has_one_prompt) {
      unusable.unmatched.push_back(row);
      continue;
    }
    const std::string better = completion_of(pair.chosen.dialogue);
    const std::string worse = completion_of(pair.rejected.dialogue);
    const bool is_equal = trim(better) == trim(worse);
    if (is_equal) unusable.equal.push_back(row);
    unusable.has_unequal = unusable.has_unequal || !is_equal;
    if (is_equal && skips_equal) continue;
    used.push_back(row);
    add_text(chosen, better);
    add_text(rejected, worse);
  }
  review.report(found);
  unusable.report(source, request, found);
  source.rows = std::move(used);
  source.targets = reference_targets(std::move(chosen));
  source.targets.add(rejected_array, std::move(rejected));
  source.dialogues = layout;
  if (needs_prompts) source.prompts = std::move(prompts);
}

std::string_view chosen_in(Example target) {
  return raw_bytes(target.store.array<uint8_t>(references_array)[target.row]);
}

std::string_view rejected_in(Example target) {
  return raw_bytes(target.store.array<uint8_t>(rejected_array)[target.row]);
}

Findings review_pairs(const Dataset& dataset, const Config& request) {
  Findings found;
  if (const std::vector<size_t> rows = templated_rows(dataset); !rows.empty() && !request.has(options::chat_template))
    found.push_back(
        dataset.sources[0].table.finding(findings::prompts_templated, rows).about(options::chat_template.key));
  if (std::optional<Finding> bias = length_bias(dataset)) found.push_back(std::move(*bias));
  if (const std::vector<size_t> rows = reversed_rows(dataset); !rows.empty())
    found.push_back(
        dataset.sources[0].table.finding(findings::preferences_contradict, rows).about(options::label_columns.key));
  return found;
}

}  // namespace fettle::preference
