#pragma once

#include "core/base/findings.h"

namespace fettle::findings {

FETTLE_FINDING(option_not_for_task, "option-not-for-task", error,
               TR("{key} cannot be {value} when the task is {task}."), TR("Remove it, or set data.task."));
FETTLE_FINDING(results_missing, "results-missing", warning, TR("{path} has no validation results."),
               TR("A run has them once it has been evaluated and has ended."));
FETTLE_FINDING(
    results_damaged, "results-damaged", error, TR("{path} is damaged, from line {line} on."),
    TR("The saved model is not affected. Restore the file from a copy, or clone the run and train it again."));
FETTLE_FINDING(
    texts_truncated, "texts-truncated", warning,
    TR("{count} of {rows} texts are longer than {max_length} tokens and are cut."),
    TR("Raise model.max_length where the model allows it, or choose with model.truncation which part is kept."));
FETTLE_FINDING(validation_columns_missing, "validation-columns-missing", error,
               TR("The validation file lacks the training file's {count|column|columns} {missing}. It has: {columns}."),
               TR("Give the two files the same column names."));
FETTLE_FINDING(
    validation_unlabelled, "validation-unlabelled", error,
    TR("The validation file has no labelled row: its label column ({columns}) is missing or holds no label."),
    TR("Validate on a file with labels, or on a fraction of the training file. To label this one, use "
       "fettle predict."));
FETTLE_FINDING(split_options_clash, "split-options-clash", error, TR("{key} cannot be used together with {needed}."),
               TR("Remove one of them."));
FETTLE_FINDING(split_column_unused, "split-column-unused", warning,
               TR("{key} has no effect, because the validation rows come from a file of their own."),
               TR("Set data.validation to a fraction, or keep the two files apart yourself."));
FETTLE_FINDING(split_too_fine, "split-too-fine", error,
               TR("The rows cannot be cut into {parts} parts: there {count|is only # row, group or time|are only # "
                  "rows, groups or times} to tell apart."),
               TR("Use fewer folds, or split by another column."));
FETTLE_FINDING(split_uneven, "split-uneven", warning,
               TR("{count} rows are held out in place of about {wanted}, because rows of one group or time stay "
                  "together."),
               TR("Check that this is the right column, or choose a finer one."));
FETTLE_FINDING(fold_missing, "fold-missing", error, TR("There is no fold {fold} among {folds}."),
               TR("Lower data.fold, or raise data.folds."));
FETTLE_FINDING(validation_empty, "validation-empty", error,
               TR("No row is left for validation. A label's only row is never held out."),
               TR("Check that data.label is the right column, add rows, or set data.validation to 0."));
FETTLE_FINDING(
    model_cannot_write, "model-cannot-write", error,
    TR("The task {task} needs a model that writes text. This one is an encoder ({family}), which only reads it."),
    TR("Set model.name to a decoder, such as {model}."));
FETTLE_FINDING(test_columns_missing, "test-columns-missing", error,
               TR("The test file lacks the training file's {count|column|columns} {missing}. It has: {columns}."),
               TR("Give the two files the same column names."));
FETTLE_FINDING(test_unlabelled, "test-unlabelled", error,
               TR("The test file has no labelled row: its label column ({columns}) is missing or holds no label."),
               TR("Test on a file with labels. To label this one, use fettle predict."));
FETTLE_FINDING(test_empty, "test-empty", error, TR("The test file has no row that can be scored."),
               TR("Add labelled rows to it, or remove data.test."));
FETTLE_FINDING(test_label_unseen, "test-label-unseen", error,
               TR("The test file has the label \"{value}\" on line {line}, which training never has."),
               TR("Correct {count|this row|these # rows}, or add training rows with their labels."));
FETTLE_FINDING(
    test_label_spelt_otherwise, "test-label-spelt-otherwise", error,
    TR("The test file has the label \"{value}\" on line {line}. Training has it only in another case or width."),
    TR("Set data.merge_labels to treat them as one, or correct {count|this row|these # rows}."));
FETTLE_FINDING(
    test_labels_unlike, "test-labels-unlike", error,
    TR("The test file writes its labels in another form than the training file does."),
    TR("Write the labels of both files in the same way, or score this one afterwards with fettle evaluate."));
FETTLE_FINDING(head_replaced, "head-replaced", info,
               TR("The model's classifier is for other labels ({labels}), so a new one is trained."),
               TR("To go on from that classifier, use its label names in the data."));
FETTLE_FINDING(weight_label_unknown, "weight-label-unknown", error,
               TR("A weight is given for \"{label}\", which is not a label of the data."),
               TR("Did you mean \"{nearest}\"?"));
FETTLE_FINDING(labels_matched_by_name, "labels-matched-by-name", info,
               TR("The file's labels were matched to the model's by name."),
               TR("Nothing needs to be done, unless the same name means something else to the model."));

}  // namespace fettle::findings
