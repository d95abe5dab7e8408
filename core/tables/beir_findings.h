#pragma once

#include "core/base/findings.h"

namespace fettle::findings {

FETTLE_FINDING(beir_file_missing, "beir-file-missing", error,
               TR("The folder looks like one in BEIR's layout, but has no {name}."),
               TR("It needs corpus.jsonl, queries.jsonl, and judgements in qrels/train.tsv, dev.tsv or test.tsv."));
FETTLE_FINDING(beir_line_invalid, "beir-line-invalid", error, TR("Line {line} is not {wanted}."),
               TR("Mend or remove that line."));
FETTLE_FINDING(beir_id_repeated, "beir-id-repeated", error,
               TR("The id \"{id}\" has one text on line {first}, and another on line {line}."),
               TR("Give each text an id of its own."));
FETTLE_FINDING(beir_split_replaced, "beir-split-replaced", warning,
               TR("The folder has no {name}, so the judgements in {taken} are used."),
               TR("To choose, name one of the files in qrels in place of the folder."));
FETTLE_FINDING(
    judged_query_missing, "judged-query-missing", warning,
    TR("{count} {count|judgement names|judgements name} a query that queries.jsonl lacks, and {count|is|are} "
       "left out: first \"{id}\" on line {line}."),
    TR("Add those queries, or check that the files belong together."));
FETTLE_FINDING(judged_document_missing, "judged-document-missing", warning,
               TR("{count} {count|judgement names|judgements name} a document that corpus.jsonl lacks: first \"{id}\" "
                  "on line {line}. Such a document is not trained on, and in a score it counts as not found."),
               TR("Add those documents, or remove those judgements."));
FETTLE_FINDING(judgements_conflict, "judgements-conflict", warning,
               TR("{count} {count|judgement gives|judgements give} a document another grade than an earlier one for "
                  "the same query: first \"{id}\" on line {line}. The later grade is used."),
               TR("Keep one judgement for each query and document."));

}  // namespace fettle::findings
