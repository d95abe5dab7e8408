#pragma once

#include "core/base/findings.h"

namespace fettle::findings {

FETTLE_FINDING(search_columns_guessed, "search-columns-guessed", warning,
               TR("The column names do not say which is which. \"{query}\" is taken as the queries, and {passages} as "
                  "their right passage, followed by any wrong ones or a grade."),
               TR("Set data.text to the queries, and data.label to the right passage followed by any wrong ones."));
FETTLE_FINDING(passages_empty, "passages-empty", warning,
               TR("{count} {count|row has an empty passage|rows have empty passages}, first on line {line}. An empty "
                  "passage is not trained on."),
               TR("Fill in those passages, or remove them."));
FETTLE_FINDING(queries_empty, "queries-empty", warning,
               TR("{count} {count|row has|rows have} no query and {count|is|are} left out, first on line {line}."),
               TR("Check data.text, or remove those rows."));
FETTLE_FINDING(queries_unanswered, "queries-unanswered", warning,
               TR("{count} {count|query has|queries have} no relevant passage and {count|is|are} left out, first on "
                  "line {line}."),
               TR("Give each query at least one passage that answers it."));
FETTLE_FINDING(
    queries_joined, "queries-joined", info,
    TR("{count} {count|row repeats|rows repeat} an earlier query, first on line {line}. Their passages go to "
       "that row, so that a query is held out whole and scored once."),
    TR("Nothing is lost, and nothing needs to be done."));
FETTLE_FINDING(
    passage_both_ways, "passage-right-and-wrong", warning,
    TR("{count} {count|query has|queries have} the same passage as right and as wrong, first on line {line}. "
       "It is taken as right."),
    TR("Remove that passage from the wrong ones."));
FETTLE_FINDING(relevance_invalid, "relevance-invalid", error,
               TR("{count} {count|row has|rows have} a relevance in \"{column}\" that is no whole number, first "
                  "\"{cell}\" on line {line}."),
               TR("Use 0 for a wrong passage, and 1 or more for a right one. To learn a degree of similarity, set "
                  "data.task to regression."));
FETTLE_FINDING(relevance_unused, "relevance-unused", warning,
               TR("The column \"{column}\" may say which passages are wrong, but it is not used. Every row's passage "
                  "counts as a right one."),
               TR("If it does, let it hold 0 for a wrong passage and 1 or more for a right one, and name it after the "
                  "passages in data.label."));
FETTLE_FINDING(
    passages_unreadable, "passages-unreadable", error,
    TR("{count} {count|row has|rows have} passages that are neither texts nor objects with a \"text\", first "
       "on line {line}."),
    TR("Give a passage as a text, or several as a JSON list of texts."));
FETTLE_FINDING(pairs_absent, "pairs-absent", error, TR("No query has a passage that could be trained on or found."),
               TR("Check the columns, or that the judgements name the ids of this corpus."));
FETTLE_FINDING(search_texts_truncated, "search-texts-truncated", warning,
               TR("{count} of the {texts} texts for {rows} {count|is|are} longer than {max_length} tokens, and "
                  "{count|is|are} cut."),
               TR("Split long documents into passages, or raise model.max_length if the model allows it."));
FETTLE_FINDING(validation_sampled, "validation-passages-sampled", info,
               TR("To save time, validation searches {count} of the {passages} passages, so its scores are higher than "
                  "those of a search of all."),
               TR("Give a test file, which is searched whole, or raise data.validation_passages."));
FETTLE_FINDING(negatives_absent, "negatives-absent", error,
               TR("No step has a wrong passage to tell the right one from."),
               TR("Give more queries with passages of their own, or raise training.batch_size."));
FETTLE_FINDING(reranker_without_negatives, "reranker-without-negatives", error,
               TR("Every training pair is a right one, so a reranker has nothing to tell apart."),
               TR("Add wrong passages, or let training.hard_negatives mine some."));
FETTLE_FINDING(batches_short, "batches-short", warning,
               TR("Many pairs share a text, and no step may hold one twice. So a step has {mean} pairs on average, in "
                  "place of {batch_size}."),
               TR("Add more distinct queries and passages. If the passages are classes, train a classifier."));
FETTLE_FINDING(pooling_assumed, "pooling-assumed", info,
               TR("The model has no files of sentence-transformers, so its pooling is taken to be \"{pooling}\"."),
               TR("Set model.pooling to choose another. A model that was made for embeddings needs far less data."));
FETTLE_FINDING(prompt_unpooled, "prompt-pooling-unsupported", error,
               TR("The model leaves its prompts out of the pooling, which Fettle does not support."),
               TR("Choose another model, or one without prompts."));
FETTLE_FINDING(embedder_all_frozen, "embedder-all-frozen", error,
               TR("An embedding model has no head, so with all {layers} layers frozen it learns nothing."),
               TR("Lower model.frozen_layers."));

}  // namespace fettle::findings
