#pragma once

#include "core/config/config.h"
#include "core/tables/table.h"

namespace fettle {

/// Whether it holds dialogues, or prompts with written answers, and neither it nor the config has labels to go by.
bool is_laid_out_for_chat(const Table& table, const Config& config);

/// Refuses a table that is laid out for a task that Fettle lacks, such as tagging entities, and names that task. A
/// config that names a label column goes on, unless that column holds the spans or the messages themselves.
void refuse_other_tasks(const Table& table, const Config& config, Findings& found);

}  // namespace fettle
