#pragma once

#include "core/base/findings.h"

namespace fettle::findings {

FETTLE_FINDING(
    unlabelled_rows, "unlabelled-rows", error,
    TR("{count} {count|row has|rows have} an empty label, or a marker such as -1 or NA, first on line {line}."),
    TR("Label them, or set data.unlabelled to skip. If the marker is a class of its own, set it to keep."));
FETTLE_FINDING(marker_unsure, "marker-unsure", warning,
               TR("{count} {count|row has|rows have} the label {markers}, which often stands for a missing label."),
               TR("Set data.unlabelled to keep to train on {count|it|them}, or to skip to leave {count|it|them} out."));
FETTLE_FINDING(task_unsure, "task-unsure", warning,
               TR("The labels in {columns} are read as {task}, but could also be {other}."),
               TR("Set data.task to the one that is meant."));
FETTLE_FINDING(decimal_mark_unsure, "decimal-mark-unsure", warning,
               TR("\"{value}\" is read as {number}, but its mark could group thousands as well as start a fraction."),
               TR("Set data.decimal_mark to the mark that starts a fraction in this file."));
FETTLE_FINDING(blanks_mean_no, "blanks-mean-no", info,
               TR("An empty cell in {columns} is taken to mean that the row does not have that label."),
               TR("Remove any rows that nobody has labelled yet."));
FETTLE_FINDING(label_out_of_range, "label-out-of-range", error,
               TR("Column \"{column}\" holds {value} on line {line}. Multi-label targets must lie between 0 and 1."),
               TR("Correct {count|this row|these # rows}, or leave {count|it|them} out."));
FETTLE_FINDING(label_not_number, "label-not-number", error,
               TR("Column \"{column}\" holds \"{value}\" on line {line}, where a number is needed."),
               TR("Correct {count|this row|these # rows}, or set data.task if the labels are names."));
FETTLE_FINDING(label_not_single, "label-not-single", error,
               TR("Line {line} does not have exactly one label, and the task is single_label."),
               TR("Correct {count|this row|these # rows}, or set data.task to multi_label."));
FETTLE_FINDING(label_list_invalid, "label-list-invalid", error,
               TR("Column \"{column}\" holds \"{value}\" on line {line}, which is not a list like the others."),
               TR("Correct {count|this row|these # rows}."));
FETTLE_FINDING(label_unseen, "label-unseen", error,
               TR("The validation file has the label \"{value}\" on line {line}, which training never has."),
               TR("Correct {count|this row|these # rows}, or add training rows with their labels."));
FETTLE_FINDING(
    label_spelt_otherwise, "label-spelt-otherwise", error,
    TR("The validation file has the label \"{value}\" on line {line}. Training has it only in another case or width."),
    TR("Set data.merge_labels to treat them as one, or correct {count|this row|these # rows}."));
FETTLE_FINDING(label_unnamed, "label-unnamed", error,
               TR("Line {line} has the label \"{value}\", which the file of label names does not cover."),
               TR("Correct {count|this row|these # rows}, or add to that file: its first name stands for 0."));
FETTLE_FINDING(labels_alike, "labels-alike", warning,
               TR("These labels differ only in case, width or a full stop: {labels}."),
               TR("If they mean the same, set data.merge_labels."));
FETTLE_FINDING(too_many_labels, "too-many-labels", error,
               TR("There are {count} different labels, and the limit is {limit}."),
               TR("Check data.label: this looks like a column of texts or ids."));
FETTLE_FINDING(one_class, "one-class", error,
               TR("Every training row has the label \"{label}\", so there is nothing to learn."),
               TR("Check data.label, or add rows of another class."));
FETTLE_FINDING(classes_rare, "classes-rare", warning,
               TR("{count} {count|class has|classes have} only one row: {labels}."),
               TR("Add rows, or merge them with other classes. A lone row is trained on and never validated."));
FETTLE_FINDING(classes_not_validated, "classes-not-validated", info,
               TR("The metrics say nothing of {count} {count|label|labels} that validation has no row of: {labels}."),
               TR("Hold out a larger fraction, or add such rows to the validation file."));
FETTLE_FINDING(targets_too_large, "targets-too-large", warning,
               TR("The numbers of \"{label}\" lie around {median}, give or take {spread}. A model's outputs hardly "
                  "move that far."),
               TR("Divide them by a round number, or take their logarithm, so that they lie a few units apart."));
FETTLE_FINDING(targets_rounded, "targets-rounded", warning,
               TR("The numbers of \"{label}\" are large and close together, and {precision} has too few digits to tell "
                  "them apart."),
               TR("Use fp32, or subtract a typical value from all of them."));
FETTLE_FINDING(classes_small, "classes-small", info,
               TR("{count} {count|label has|labels have} fewer than 5 rows: {labels}."),
               TR("Add rows, or merge them with other labels."));
FETTLE_FINDING(classes_imbalanced, "classes-imbalanced", info,
               TR("\"{common}\" has {times} times as many rows as \"{rare}\"."),
               TR("If the rare labels matter, use balanced class weights, and judge by macro F1."));
FETTLE_FINDING(
    classes_not_trained, "classes-not-trained", warning,
    TR("{count} {count|label has|labels have} validation rows and no training row: {labels}."),
    TR("Give training rows those labels too. Label edits never move a row between training and validation."));
FETTLE_FINDING(label_misspelt, "label-misspelt", warning,
               TR("The label \"{label}\" looks like another spelling of \"{usual}\"."),
               TR("If they mean the same, rename it to that in the inspector."));
FETTLE_FINDING(labels_matched_by_number, "labels-matched-by-number", warning,
               TR("The file's labels were matched to the model's by number: {pairs}."),
               TR("If the file numbers them otherwise, name them in its order with data.label_names."));
FETTLE_FINDING(labels_not_of_model, "labels-not-of-model", error,
               TR("{count} {count|row has a label|rows have labels} in {columns} that the model never saw, first on "
                  "line {line}: {labels}. The model has: {known}."),
               TR("Use the model's names for the labels, or its numbers from 0, or leave those rows out. If the column "
                  "is the wrong one, set data.label."));
FETTLE_FINDING(label_count_differs, "label-count-differs", error,
               TR("The file gives {count} {count|value|values} for each row, and the model has {outputs}: {known}."),
               TR("Set data.label to one column for each of the model's labels."));

}  // namespace fettle::findings
