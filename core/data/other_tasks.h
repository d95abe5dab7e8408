#pragma once

#include "core/data/columns.h"

namespace fettle {

/// Whether it holds dialogues, or prompts with written answers, and neither it nor the config has labels to go by.
bool is_laid_out_for_chat(const Table& table, const Config& config);

/// A warning if answers were taken for labels unasked, although the model could learn to write them.
Findings review_labels_for_decoder(const Table& table, const Columns& columns, const Config& config);

/// Refuses a table that is laid out for another task than classification, and names that task. A
/// config that names a label column goes on, unless that column holds the spans or the messages themselves.
void refuse_other_tasks(const Table& table, const Config& config, Findings& found);

}  // namespace fettle
