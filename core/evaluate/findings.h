#pragma once

#include "core/base/findings.h"

namespace fettle::findings {

FETTLE_FINDING(
    dialogues_scored_as_text, "dialogues-scored-as-text", warning,
    TR("This file holds dialogues, but the model continues plain text, so only the column {column} is scored."),
    TR("To score the answers, set data.task to chat."));
FETTLE_FINDING(training_data_unavailable, "training-data-unavailable", info,
               TR("The run's training file is gone or has changed, so these rows were not checked for leaks from it."),
               TR("Put the file back as it was: {path}."));
FETTLE_FINDING(evaluation_folder_taken, "evaluation-folder-taken", error,
               TR("{path} holds something other than an earlier evaluation."), TR("Choose a new or empty folder."));
FETTLE_FINDING(
    calibration_not_for_task, "calibration-not-for-task", error,
    TR("The outputs of this {task} model are not probabilities of labels, so there is nothing to calibrate."),
    TR("To see how far it can be trusted, score a file with fettle evaluate."));
FETTLE_FINDING(calibration_needs_rows, "calibration-needs-rows", error,
               TR("This has to be fitted on rows that the model has scored, and {path} has none."),
               TR("Score a labelled file with fettle evaluate --out, and give that folder with --on."));
FETTLE_FINDING(calibration_rows_foreign, "calibration-rows-foreign", error,
               TR("The rows in {path} were scored by another model."),
               TR("Score the file with this model, and give that folder with --on."));
FETTLE_FINDING(cutoff_unreachable, "cutoff-unreachable", error,
               TR("No cut-off leaves at least {fewest} of the {rows} rows with {percent} % of them right."),
               TR("Ask for a lower share, validate on more rows, or train a better model."));
FETTLE_FINDING(threshold_label_unknown, "threshold-label-unknown", error,
               TR("A threshold is given for \"{label}\", which is not a label of the model."),
               TR("Did you mean \"{nearest}\"?"));
FETTLE_FINDING(thresholds_not_tuned, "thresholds-not-tuned", error,
               TR("Thresholds are tuned only where a row can have several labels."),
               TR("Give one label's threshold yourself, with --threshold LABEL=VALUE."));
FETTLE_FINDING(file_unlabelled, "file-unlabelled", error,
               TR("This file has no labels to score the model against. Its columns are: {columns}."),
               TR("If one of them does hold the labels, set data.label to it. To label the file, use fettle predict."));
FETTLE_FINDING(reference_unknown, "reference-unknown", error,
               TR("Rewards are measured against a reference model, and this model names none."),
               TR("Give the model that it was tuned from as model.name."));
FETTLE_FINDING(reference_unusable, "reference-unusable", error,
               TR("Rewards are measured against {name}, which cannot be opened. {cause}"),
               TR("If it has moved, give its new place as model.name."));
FETTLE_FINDING(reference_unlike, "reference-unlike", error,
               TR("{name} does not read the same tokens as this model, so it cannot be its reference."),
               TR("Give the model that it was tuned from as model.name."));
FETTLE_FINDING(
    reference_changed, "reference-changed", error,
    TR("Rewards are measured against {name}, whose weights are no longer those that the run started from."),
    TR("Give a copy of the earlier model as model.name. To measure against the changed model, give that one."));

}  // namespace fettle::findings
