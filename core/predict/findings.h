#pragma once

#include "core/base/findings.h"

namespace fettle::findings {

FETTLE_FINDING(model_not_trained, "model-not-trained", error,
               TR("{path} holds no model that is trained for this: {reason}."),
               TR("Give a finished run or a fine-tuned model. Resume a run that has stopped, and train a base model "
                  "first. To have a base model embed texts, set data.task to embedding."));
FETTLE_FINDING(folds_have_no_model, "folds-have-no-model", error,
               TR("{path} is a cross-validation, which measures settings and leaves no one model."),
               TR("Train the same config with fettle train, and give that run."));
FETTLE_FINDING(column_replaced, "column-replaced", warning,
               TR("The model was trained with the column {missing}, which this file lacks, so {chosen} is used."),
               TR("If that is wrong, name the columns, with data.text, data.text_pair and data.label."));
FETTLE_FINDING(pair_missing, "pair-missing", error,
               TR("The model was trained on pairs of texts, and no second text was found among: {columns}."),
               TR("Name both columns, with --text and --text-pair."));
FETTLE_FINDING(line_invalid, "line-invalid", error,
               TR("Line {line} is neither a JSON string, a list of two, nor an object with a \"text\"."),
               TR("Put each text in double quotes, on a line of its own."));
FETTLE_FINDING(line_not_dialogue, "line-not-dialogue", error, TR("Line {line} is not a dialogue that can be read."),
               TR("Put a JSON list of messages on each line, each message with a role and a content."));
FETTLE_FINDING(explaining_unsupported, "explaining-unsupported", error,
               TR("The words that moved a prediction cannot be found when the task is {task}."),
               TR("Leave out --explain."));
FETTLE_FINDING(
    column_name_taken, "column-name-taken", warning,
    TR("The file already has a column \"{column}\". That one is unchanged, and the new one is called \"{name}\"."),
    TR("To get the usual name, rename or remove the file's column."));
FETTLE_FINDING(output_belongs_to_run, "output-belongs-to-run", error,
               TR("{path} holds the run's data or its results, which the predictions would replace."),
               TR("Write them to another file."));
FETTLE_FINDING(prediction_incomplete, "prediction-incomplete", error,
               TR("Prediction ended early. The first {rows|row is|# rows are} in {path}."),
               TR("Predict the remaining rows to another file, or start again."));
FETTLE_FINDING(prompts_unused, "prompts-unused", warning,
               TR("The model has prompts for queries and for passages, and these texts got neither."),
               TR("For search, add --role query or --role passage."));
FETTLE_FINDING(role_unused, "role-unused", error,
               TR("--role chooses an embedding model's prompt, and this model's task is \"{task}\"."),
               TR("Leave out --role."));
FETTLE_FINDING(masks_absent, "masks-absent", warning,
               TR("{count} {count|text has|texts have} no mask in the part that the model reads, and {count|stays as "
                  "it is|stay as they are}."),
               TR("Write {mask} where the model is to guess a word. To get labels, continue from this model with a "
                  "file of labelled texts."));

}  // namespace fettle::findings
