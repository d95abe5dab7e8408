#pragma once

#include "core/base/findings.h"

namespace fettle::findings {

FETTLE_FINDING(search_invalid, "search-invalid", error,
               TR("\"{text}\" does not say what to search, or names an option a second time."),
               TR("Write a range like training.learning_rate=1e-5..1e-3, or a list like training.batch_size=16,32."));
FETTLE_FINDING(search_option_fixed, "search-option-fixed", error,
               TR("{key} cannot be searched, because all trials are judged on the same rows in the same way."),
               TR("Search options of the model or of training. To try others, queue a sweep."));
FETTLE_FINDING(search_epochs_unused, "search-epochs-unused", error,
               TR("Searching training.epochs would change nothing, because training.max_steps decides."),
               TR("Remove training.max_steps, or search that."));
FETTLE_FINDING(search_needs_validation, "search-needs-validation", error,
               TR("A search judges its trials on validation rows, and there are none."),
               TR("Set data.validation to a fraction or a file."));
FETTLE_FINDING(search_exhausted, "search-exhausted", info,
               TR("The values give only {count|# different trial|# different trials}."),
               TR("Give more values, or a range, to try more."));
FETTLE_FINDING(search_out_of_time, "search-out-of-time", warning,
               TR("The time ran out before every trial had ended, so the winner is the best so far."),
               TR("Allow more minutes, or try on a sample with data.max_rows."));
FETTLE_FINDING(search_without_result, "search-without-result", error, TR("No trial got as far as a score."),
               TR("Mend what the trials report, or allow more minutes."));
FETTLE_FINDING(trial_failed, "trial-failed", warning, TR("Trial {number} failed: {cause}"),
               TR("The search goes on without it. A rate that is too high is the usual cause."));
FETTLE_FINDING(validation_file_unused, "validation-file-unused", info,
               TR("Cross-validation cuts the training file into folds, and leaves {path} out."),
               TR("To use its rows too, add them to the training file."));
FETTLE_FINDING(fold_data_changed, "fold-data-changed", error,
               TR("The data changed while the folds were being trained, so their scores cannot be put together."),
               TR("Cross-validate again, into a new folder."));
FETTLE_FINDING(study_folder_taken, "study-folder-taken", error, TR("{path} holds another search or cross-validation."),
               TR("Choose a new folder, or go on with that one through \"fettle resume\"."));
FETTLE_FINDING(study_damaged, "study-damaged", error, TR("This record of a search or cross-validation is damaged."),
               TR("Start again in a new folder. The runs in this one can still be opened."));
FETTLE_FINDING(study_abandoned, "study-abandoned", error, TR("The queue keeps ending without finishing {path}."),
               TR("Check that the disk has room. Then run \"fettle resume\" on that folder."));

}  // namespace fettle::findings
