#pragma once

#include "core/tables/read_table.h"

/// BEIR's layout: a folder with `corpus.jsonl`, `queries.jsonl`, and judgements in `qrels/SPLIT.tsv`.
namespace fettle {

/// The columns of such a table. A cell of judgements is a JSON object: each judged document's id with its grade.
enum BeirColumn : size_t { beir_query_id, beir_query, beir_judgements };
/// Those of its `Table::corpus`.
enum CorpusColumn : size_t { corpus_id, corpus_text };

/// Whether this is such a folder, or one of its files of judgements.
bool is_beir(const fs::path& path);

/// Gives `table`, whose `file` is such a path, a row for each judged query. Of a folder, `options` choose the split.
void read_beir(Table& table, const ReadOptions& options);

}  // namespace fettle
