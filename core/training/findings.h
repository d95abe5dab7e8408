#pragma once

#include "core/base/findings.h"

namespace fettle::findings {

FETTLE_FINDING(run_in_use, "run-in-use", error, TR("The run in {path} is still going."),
               TR("Wait for it, or end it with \"fettle stop\"."));
FETTLE_FINDING(run_not_live, "run-not-live", error, TR("The run in {path} is not going: it is {status}."),
               TR("There is nothing to stop."));
FETTLE_FINDING(resume_option_fixed, "resume-option-fixed", error, TR("{key} cannot change when a run is resumed."),
               TR("Only hardware options can, and the paths of data or a model that have moved. For other changes, "
                  "start a new run, with this one's model folder as its "
                  "model if you like."));
FETTLE_FINDING(resume_input_changed, "resume-input-changed", error,
               TR("The run's {input} changed after it began, so it cannot go on as it would have."),
               TR("Put the earlier files back, or start a new run."));
FETTLE_FINDING(run_restarted, "run-restarted", warning,
               TR("The run goes on by itself from step {step}, after this: {cause}"),
               TR("If it happens again, run \"fettle doctor\"."));
FETTLE_FINDING(loss_diverging, "loss-diverging", warning,
               TR("By step {step} the training loss has climbed from {from} to {to}."),
               TR("Start again with a lower learning rate or a longer warm-up."));
FETTLE_FINDING(overfitting, "overfitting", info,
               TR("Since step {step} the validation loss has risen while the training loss fell."),
               TR("The best model is kept, so nothing is lost. Fewer epochs or training.patience would save time."));
FETTLE_FINDING(device_lagging, "device-lagging", warning,
               TR("The other workers spend much of their time waiting for worker {rank} ({device})."),
               TR("See what else uses that device, or leave it out."));
FETTLE_FINDING(device_throttled, "device-throttled", warning,
               TR("Worker {rank} ({device}) is being slowed down by heat or by its power supply."),
               TR("Check the card's cooling and power cables."));
FETTLE_FINDING(sweep_invalid, "sweep-invalid", error,
               TR("\"{text}\" gives no values, or the sweep has more than {limit} runs."),
               TR("Write it like training.seed=1,2,3."));
FETTLE_FINDING(clone_edits_newer, "clone-edits-newer", info,
               TR("The labels were edited after that run began. The clone has the current edits, from {path}."),
               TR("Train it, and compare the two runs to see whether the edits helped."));
FETTLE_FINDING(checkpoint_skipped, "checkpoint-skipped", warning,
               TR("{name} is damaged or missing, so the run goes on from the earlier checkpoint at step {step}."),
               TR("The steps since then are done again. If you did not change the file, check the disk."));
FETTLE_FINDING(checkpoints_damaged, "checkpoints-damaged", error,
               TR("{name} is damaged or missing, and the run has no checkpoint that can do without it. Its model was "
                  "left as it is."),
               TR("Put the file back from a backup, or start a new run. If you remove {path}, a resume starts from the "
                  "first step."));
FETTLE_FINDING(resume_config_edited, "resume-config-edited", error,
               TR("The run's config.json has been edited: {key} was {was} and is now {now}."),
               TR("Put the earlier value back, or start a new run with the new one."));
FETTLE_FINDING(test_stopped, "test-stopped", warning,
               TR("The run was stopped while it scored the test file. Its model is complete."),
               TR("Score the file under Results, or with fettle evaluate."));
FETTLE_FINDING(test_not_scored, "test-not-scored", warning,
               TR("The model is complete, but it could not score the test file: {cause}"),
               TR("Score the file under Results, or with fettle evaluate, which can use another device."));
FETTLE_FINDING(mining_stopped, "mining-stopped", error,
               TR("The run was stopped while it mined hard negatives, before its next step."),
               TR("Resume it. The vectors that were computed until then are kept."));
FETTLE_FINDING(negatives_mined_again, "negatives-mined-again", warning,
               TR("The run's hard negatives are missing or damaged, so they are mined again."),
               TR("On other hardware, a few of them may differ from those of the earlier steps."));
FETTLE_FINDING(untuned_not_scored, "untuned-not-scored", warning,
               TR("The model that the run started from was not scored for comparison: {cause}"),
               TR("The trained model is saved. To compare, run \"fettle evaluate\" on the base model."));
FETTLE_FINDING(nothing_to_continue, "nothing-to-continue", error,
               TR("The run {path} has no finished model to continue from."),
               TR("Wait for it to end, stop it, or resume it."));
FETTLE_FINDING(continues_from_run, "continues-from-run", info,
               TR("This set-up starts from the model of the run {name}."),
               TR("Choose the data for the next stage, such as preference pairs after dialogues, or labelled texts "
                  "after plain text."));

}  // namespace fettle::findings
