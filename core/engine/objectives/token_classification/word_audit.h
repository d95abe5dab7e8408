#pragma once

#include "core/engine/objectives/objective.h"
#include "core/tasks/token_classification/outputs/tag_set.h"

namespace fettle::engine {

/// For the quick audit: logits for every window, each as [tokens, tags], from the other windows' tags.
///
/// A linear model on the frozen encoder's word vectors gives a first guess at each word's type, and the types that the
/// same word has elsewhere correct it. The tags of one type are equally likely.
Ragged<float> tags_from_others(const token_classification::TagSet& tags, const Objective::HiddenStates& hidden_of,
                               const TokenTable& tokens, const ExampleStore& targets,
                               const std::function<void(double)>& on_progress);

}  // namespace fettle::engine
