#pragma once

#include "core/base/findings.h"

namespace fettle::findings {

FETTLE_FINDING(recipe_needs_classes, "recipe-needs-classes", error,
               TR("The recipe head_first is for texts with one label each, and the task is {task}."),
               TR("Set training.recipe to plain."));
FETTLE_FINDING(recipe_not_for_model, "recipe-not-for-model", error,
               TR("The recipe head_first cannot be used with a model of the type {family}."),
               TR("Set training.recipe to plain, or take a BERT, DistilBERT, RoBERTa, XLM-RoBERTa or MPNet model."));
FETTLE_FINDING(recipe_not_with_lora, "recipe-not-with-lora", error,
               TR("The recipe head_first adds a layer to the model, which a LoRA adapter cannot hold."),
               TR("Set training.recipe to plain, or train without LoRA."));
FETTLE_FINDING(recipe_undecided, "recipe-undecided", warning,
               TR("The cached model has no modules.json, so Fettle cannot tell whether it is a sentence model, and "
                  "uses the plain recipe. With this few rows, a sentence model learns much more with head_first."),
               TR("For a sentence model, set training.recipe to head_first, or run once with the Hub in reach. For any "
                  "other model, set it to plain."));

}  // namespace fettle::findings
