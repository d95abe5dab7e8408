#pragma once

#include "core/base/findings.h"

namespace fettle::findings {

FETTLE_FINDING(format_unsupported, "format-unsupported", error,
               TR("This looks like a format that Fettle does not read: {format}."),
               TR("Save the table as CSV, XLSX, JSON Lines or Parquet."));
FETTLE_FINDING(encoding_unknown, "encoding-unknown", error, TR("There is no encoding called \"{encoding}\"."),
               TR("Use a name such as utf-8, windows-1251 or shift_jis."));
FETTLE_FINDING(encoding_guessed, "encoding-guessed", info,
               TR("The file is not UTF-8 from line {line} on, so those bytes were read as {encoding}."),
               TR("If letters look wrong, set data.encoding, or save the file as UTF-8."));
FETTLE_FINDING(table_empty, "table-empty", error, TR("The file has no data rows."),
               TR("Check that this is the right file."));
FETTLE_FINDING(too_many_columns, "too-many-columns", error, TR("Line {line} has more cells than the limit of {limit}."),
               TR("Check that this is a table, and set data.separator."));
FETTLE_FINDING(header_unsure, "header-unsure", warning, TR("Line {line} could be the columns' names or a row of data."),
               TR("Say which with data.header."));
FETTLE_FINDING(apostrophes_unsure, "apostrophes-unsure", warning,
               TR("{count} {count|row has|rows have} an apostrophe before = + - or @, first on line {line}. It was "
                  "taken for a spreadsheet's mark of a text, and removed."),
               TR("If the apostrophes are part of the texts, set data.verbatim."));
FETTLE_FINDING(title_skipped, "title-skipped", info,
               TR("The table starts on line {line}. What stands above it was taken for a title."),
               TR("If those lines are data, give them as many cells as the other rows."));
FETTLE_FINDING(rows_too_short, "rows-too-short", warning,
               TR("{count} {count|row has|rows have} fewer than {columns} cells, first on line {line}. The missing "
                  "cells count as empty."),
               TR("Look for a line break in a text that is not in quotes."));
FETTLE_FINDING(rows_too_long, "rows-too-long", error,
               TR("{count} {count|row has|rows have} more than {columns} cells, first on line {line}."),
               TR("Put quotes around texts that hold the separator, or leave these rows out with data.skip_ragged."));
FETTLE_FINDING(cells_unnamed, "cells-unnamed", warning,
               TR("{count} {count|row spills|rows spill} into columns that have no name, first on line {line}. Those "
                  "cells are not used."),
               TR("If they are the rest of a text, put quotes around that text."));
FETTLE_FINDING(quoting_unsure, "quoting-unsure", warning,
               TR("How the file uses quotes was judged from its start, and line {line} has a quote that does not fit."),
               TR("Look whether the rows from there on are whole. If they are not, set data.quoting."));
FETTLE_FINDING(table_too_large, "table-too-large", error, TR("The table is larger than the limit of 2 GB."),
               TR("Split it, or remove columns that are not needed."));
FETTLE_FINDING(table_damaged, "table-damaged", error, TR("This {format} file is damaged or incomplete: {detail}."),
               TR("Download or copy it again."));
FETTLE_FINDING(row_not_json, "row-not-json", error, TR("Line {line} is not valid JSON: {detail}."),
               TR("Look there for a missing or surplus comma, bracket or straight quote."));
FETTLE_FINDING(json_tables_several, "json-tables-several", error, TR("The JSON holds several tables: {keys}."),
               TR("Set data.sheet to the one to train on."));
FETTLE_FINDING(zip_tables_several, "zip-tables-several", error, TR("The zip file holds several files: {names}."),
               TR("Set data.sheet to the table to train on. If they are texts in a folder per class, unpack them."));
FETTLE_FINDING(part_chosen, "part-chosen", info, TR("Of the tables {names}, \"{name}\" was read."),
               TR("To validate on the file's own held-out table, give the same file as data.validation. To train on "
                  "another table, set data.sheet."));
FETTLE_FINDING(part_missing, "part-missing", error, TR("There is no table \"{name}\". The file has: {names}."),
               TR("Set data.sheet to one of them."));
FETTLE_FINDING(sheet_too_large, "sheet-too-large", error,
               TR("Sheet \"{sheet}\" is larger than the limit of {millions} million cells."),
               TR("Delete the columns that are not needed and any stray cells far to the right, or save it as CSV."));
FETTLE_FINDING(sheet_missing, "sheet-missing", error, TR("There is no sheet \"{sheet}\". The workbook has: {sheets}."),
               TR("Set data.sheet to one of them."));
FETTLE_FINDING(sheet_chosen, "sheet-chosen", info,
               TR("Of the sheets {sheets}, \"{sheet}\" has the most rows and was read."),
               TR("To read another, set data.sheet."));
FETTLE_FINDING(
    cells_unusable, "cells-unusable", warning,
    TR("{count} {count|cell holds|cells hold} an error or a formula with no result, first on line {line}."),
    TR("A spreadsheet takes a text that starts with = or - for a formula. Mend those cells and save it again."));
FETTLE_FINDING(folders_empty, "folders-empty", error, TR("{path} is neither a table nor a folder of classes."),
               TR("Give a file, or a folder that holds one folder of text files for each class. For plain text, set "
                  "data.task to language_modeling."));
FETTLE_FINDING(folders_nested, "folders-nested", error, TR("{path} is a folder, where a text file was expected."),
               TR("Give a file, or a folder that holds one folder of text files for each class."));
FETTLE_FINDING(folder_holds_tables, "folder-holds-tables", error,
               TR("{path} holds tables or splits, not a folder for each class: {names}."),
               TR("Give the one to train on as data.train, and the held-out one as data.validation."));
FETTLE_FINDING(
    folder_unlabelled, "folder-unlabelled", warning,
    TR("The folder \"{name}\" was taken to hold unlabelled texts, so its {count} {count|file is|files are} left out."),
    TR("If it is a class, set data.unlabelled to keep."));
FETTLE_FINDING(parquet_unavailable, "parquet-unavailable", error,
               TR("Apache Arrow, which reads Parquet, could not be loaded: {detail}."),
               TR("Run \"fettle setup\", which fetches it. With --without-libtorch, it fetches nothing else."));

FETTLE_FINDING(export_unlabelled, "export-unlabelled", error, TR("No row of this export has a label that can be used."),
               TR("Annotate some rows and export again. To have a model label these rows, use \"fettle predict\"."));
FETTLE_FINDING(rows_unannotated, "rows-unannotated", info,
               TR("{count} {count|row has|rows have} no label yet and {count|is|are} left out, first on line {line}."),
               TR("Annotate them and export again to have them trained on."));
FETTLE_FINDING(rows_skipped, "rows-skipped", info,
               TR("{count} {count|row that was|rows that were} skipped, ignored or discarded by annotators "
                  "{count|is|are} left out, first on line {line}."),
               TR("Annotate them and export again to have them trained on."));
FETTLE_FINDING(
    rows_rejected, "rows-rejected", warning,
    TR("{count} {count|row has|rows have} the answer \"reject\" and {count|is|are} left out, first on line {line}."),
    TR("A rejection does not say which label is right. Annotate them with a choice of labels to have them trained "
       "on."));
FETTLE_FINDING(responses_not_real, "responses-not-real", info,
               TR("{count} {count|response is a preview, a test or spam and is|responses are previews, tests or spam "
                  "and are} left out, first on line {line}."),
               TR("To train on them, remove the Status column."));
FETTLE_FINDING(answers_missing, "answers-missing", warning,
               TR("{count} {count|row has|rows have} no label and {count|is|are} left out as not annotated yet, first "
                  "on line {line}."),
               TR("If none of the labels applies to them, set data.unlabelled to keep."));
FETTLE_FINDING(answers_empty, "answers-empty", warning,
               TR("{count} {count|row has|rows have} no label, first on line {line}. That was taken to mean that none "
                  "of the labels applies."),
               TR("If they are not annotated yet, set data.unlabelled to skip."));
FETTLE_FINDING(annotations_merged, "annotations-merged", info,
               TR("{count} {count|row annotates|rows annotate} an earlier row's text again, first on line {line}. Each "
                  "text is trained on once."),
               TR("Nothing needs to be done."));
FETTLE_FINDING(annotators_disagree, "annotators-disagree", warning,
               TR("Annotators disagree on {count} {count|text|texts}, first on line {line}. The commonest answer, or "
                  "the middle rating, was taken."),
               TR("Review those rows."));
FETTLE_FINDING(annotators_tied, "annotators-tied", warning,
               TR("Annotators are evenly split on {count} {count|text, which is|texts, which are} left out, first on "
                  "line {line}."),
               TR("Settle them in the labelling tool, and export again."));
FETTLE_FINDING(
    questions_several, "questions-several", warning,
    TR("The export has several columns that may be the annotators' labels: {columns}. \"{column}\" was taken."),
    TR("Set data.label to the one to train on."));
FETTLE_FINDING(files_not_text, "files-not-text", warning,
               TR("{count} {count|file is|files are} not plain text and {count|is|are} left out: {names}."),
               TR("Save them as text files. To train on a table, give that file alone."));
FETTLE_FINDING(sentences_guessed, "sentences-guessed", info,
               TR("Nothing says which words make a sentence, so a sentence was taken to end at each . ! or ?"),
               TR("Leave an empty line after each sentence, or add a column with its number."));
FETTLE_FINDING(word_rows_too_long, "word-rows-too-long", error,
               TR("{count} {count|word has|words have} more cells than there are columns, first on line {line}."),
               TR("Put quotes around words that hold the separator."));

}  // namespace fettle::findings
