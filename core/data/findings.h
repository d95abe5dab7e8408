#pragma once

#include "core/tables/findings.h"

namespace fettle::findings {

FETTLE_FINDING(rows_left_out, "rows-left-out", info, TR("{count} {count|row is|rows are} left out, as {option} says."),
               TR("Mend those rows to have them trained on."));

FETTLE_FINDING(column_missing, "column-missing", error,
               TR("There is no column {column}. The file's columns are: {listed}."),
               TR("Set {option} to one of them; the nearest is \"{nearest}\"."));
FETTLE_FINDING(
    column_undetected, "column-undetected", error,
    TR("No column looks right for {option}. The file's columns are: {listed}."),
    TR("Set {option} to a column's name, or to its number from 0. If the columns are wrong, set data.separator. "
       "For plain text, set data.task to language_modeling. If the texts still need labels, start with \"Label texts\" "
       "in the window, or with fettle suggest."));
FETTLE_FINDING(column_reused, "column-reused", error, TR("Column \"{column}\" is chosen twice."),
               TR("Choose different columns for texts and labels."));
FETTLE_FINDING(column_empty, "column-empty", error, TR("Column \"{column}\" is empty, so there are no texts."),
               TR("Save the file again with its texts, or set data.text to another column."));
FETTLE_FINDING(labels_absent, "labels-absent", error, TR("This file has no labels. Its columns are: {columns}."),
               TR("Label some rows: \"Label texts\" in the window, or fettle suggest, chooses those to start with. If "
                  "one of these columns does hold the labels, set data.label to it. For prompts with answers, set "
                  "data.task to chat, and for plain text to language_modeling."));
FETTLE_FINDING(answers_listed, "answers-listed", error,
               TR("Column \"{column}\" holds lists of texts, where a pair needs one answer."),
               TR("Give each rejected answer a row of its own, with the same prompt and chosen answer. If the lists "
                  "themselves are the answers, name both columns in data.label."));
FETTLE_FINDING(
    answer_lists_as_text, "answer-lists-as-text", warning,
    TR("Column \"{column}\" holds lists of texts. Each list is read as one answer, with its brackets and quotes."),
    TR("Unless the model should write such lists, give each pair of answers a row of its own."));
FETTLE_FINDING(text_column_unsure, "text-column-unsure", warning,
               TR("The texts are taken from {taken}, but {other} could be meant too."),
               TR("Set data.text to the right column, and data.text_pair if the model should read two."));
FETTLE_FINDING(label_column_unsure, "label-column-unsure", warning,
               TR("The labels are taken from {taken}, but {other} could be meant too."),
               TR("Set data.label to the right column or columns."));
FETTLE_FINDING(label_column_unlikely, "label-column-unlikely", warning,
               TR("The labels are taken from {taken} for want of a better column. The file may have no labels."),
               TR("If that column does hold the labels, set data.label to it."));
FETTLE_FINDING(total_row_skipped, "total-row-skipped", warning,
               TR("Line {line} sums up the other rows, and is left out."),
               TR("Remove it from the file. If it is a row of data, move it among the others."));
FETTLE_FINDING(label_names_invalid, "label-names-invalid", error, TR("The label names are not usable: {detail}."),
               TR("Give each label one name, on a line of its own or in a JSON list."));
FETTLE_FINDING(label_names_unsure, "label-names-unsure", warning,
               TR("No row has the label 0, which \"{name}\" is taken to name. The names may be counted from 1."),
               TR("Write each label's number before its name, with a tab between them."));
FETTLE_FINDING(entities_as_labels, "entities-as-labels", error,
               TR("Column \"{column}\" holds entities, or a tag for each word, and not a label for each text."),
               TR("Set data.task to token_classification. If another column is a label, set data.label to it."));
FETTLE_FINDING(entities_unused, "entities-unused", info,
               TR("Column \"{column}\" holds entities. They are not used, since the texts also have labels."),
               TR("To train on the entities, set data.task to token_classification."));
FETTLE_FINDING(task_unsupported, "task-unsupported", error,
               TR("Column \"{column}\" shows that this file is for {task}. Fettle does not train that."),
               TR("Give a file with a label for each text, or with dialogues. If a column of this file is a label, set "
                  "data.label to it."));
FETTLE_FINDING(
    dialogues_as_labels, "dialogues-as-labels", error,
    TR("Column \"{column}\" holds answers to be written, but the settings take this file for one with labels."),
    TR("Set data.task to chat. If another column does hold labels, set data.label to it."));

FETTLE_FINDING(
    answers_taken_as_labels, "answers-taken-as-labels", warning,
    TR("Column \"{column}\" is taken for labels, so the model becomes a classifier and learns to write nothing."),
    TR("Set data.task to chat to have it write those answers, or to the kind of label to keep the classifier."));
FETTLE_FINDING(turns_taken_as_rows, "turns-taken-as-rows", warning,
               TR("Each row holds a single turn, so the model learns to tell the roles apart and not to answer."),
               TR("Put each dialogue in one row, as a list of messages or as a prompt and its answer."));
FETTLE_FINDING(layouts_mixed, "layouts-mixed", error,
               TR("The prompts are in {column}, but {count} {count|row has its|rows have theirs} elsewhere, first in "
                  "{other} on line {line}."),
               TR("Give every row the same layout. To use only the rows of one layout, set data.text to its column."));
FETTLE_FINDING(answer_column_unsure, "answer-column-unsure", warning,
               TR("The answers are taken from {taken}, but {other} could be meant too."),
               TR("Set data.label to the right column."));
FETTLE_FINDING(answer_columns_several, "answer-columns-several", error,
               TR("Several columns are chosen for the answers, and a dialogue has one."),
               TR("Set data.label to one of them."));
FETTLE_FINDING(
    dialogue_unreadable, "dialogue-unreadable", error,
    TR("The messages or tools of {count} {count|row|rows} cannot be read, first on line {line}, which has: {found}"),
    TR("Write them as a JSON list, and give each message a role and a content. Or turn on data.skip_ragged to leave "
       "those rows out."));
FETTLE_FINDING(
    role_unknown, "role-unknown", error,
    TR("{count} {count|row has|rows have} a turn whose role is not known, first \"{found}\" on line {line}."),
    TR("Call the roles system, user, assistant and tool. Or turn on data.skip_ragged to leave those rows out."));
FETTLE_FINDING(
    turn_not_text, "turn-not-text", error,
    TR("{count} {count|row has|rows have} a turn with a part that is not text, first \"{found}\" on line {line}."),
    TR("Fettle trains on text alone. Remove those parts, or turn on data.skip_ragged to leave those rows out."));

FETTLE_FINDING(rows_await_labels, "rows-await-labels", info,
               TR("{count} {count|row has|rows have} no label yet, and {count|is|are} not trained on."),
               TR("Go on labelling, or train on the labels that there are."));
FETTLE_FINDING(labels_awaited, "labels-awaited", error, TR("No row has a label yet."),
               TR("Name the classes and label some texts, on the Labels page."));
FETTLE_FINDING(pool_lacks_pairs, "pool-lacks-pairs", error,
               TR("The training file has pairs of texts, but the pool has no second text. It has: {columns}."),
               TR("Give the pool the text columns of the training file."));
FETTLE_FINDING(pool_rows_too_long, "pool-rows-too-long", warning,
               TR("{count} {count|row|rows} of the pool {count|has|have} more cells than there are columns, first on "
                  "line {line}. The texts may be cut short."),
               TR("Put quotes around texts that hold the separator."));
FETTLE_FINDING(rows_model_labelled, "rows-model-labelled", info,
               TR("{count} {count|row is|rows are} model-labelled, and never validated on."),
               TR("To confirm one, give it its label yourself."));
FETTLE_FINDING(edits_invalid, "edits-invalid", error,
               TR("This is not a file of label edits that this Fettle can read: {detail}."),
               TR("Correct it, or remove it."));
FETTLE_FINDING(edits_unmatched, "edits-unmatched", warning,
               TR("{count} label {count|edit is|edits are} for rows that the data no longer has."),
               TR("Their texts or labels have changed. Look at those rows again."));
FETTLE_FINDING(output_invalid, "output-invalid", error, TR("The rows cannot be written to {path}."),
               TR("Give a file that is not the input and ends in .csv or .jsonl; for entities also .conll, and for "
                  "predictions also .parquet or .xlsx."));

FETTLE_FINDING(groups_empty, "groups-empty", warning,
               TR("{count|# row has|# rows have} nothing in the column {column}. Each counts as a group of its own."),
               TR("Fill in the group of rows that belong together."));
FETTLE_FINDING(times_unreadable, "times-unreadable", error,
               TR("In the column {column}, {count|# row has|# rows have} no date that reads like the others. The first "
                  "has \"{cell}\"."),
               TR("Give every row a date such as 2025-03-31, check data.date_order, or choose another column."));
FETTLE_FINDING(dates_ambiguous, "dates-ambiguous", error,
               TR("Dates such as \"{cell}\" in the column {column} can be read in more than one way, and that changes "
                  "which rows are the latest."),
               TR("Set data.date_order to day_first, month_first or year_first."));
FETTLE_FINDING(preference_columns_needed, "preference-columns-needed", error,
               TR("Preference tuning needs a column of chosen answers and one of rejected answers. The file's columns "
                  "are: {listed}."),
               TR("Name the two in data.label, the chosen one first."));

}  // namespace fettle::findings
