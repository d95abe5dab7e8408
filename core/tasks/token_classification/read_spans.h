#pragma once

#include "core/data/edits.h"

namespace fettle::token_classification {

/// For `TaskType::read`: fills in every source's targets, and gives the entity types of all. They are sorted, unless
/// `known_order` has them all, which is then taken whole. Spans refer to `Source::text`.
std::vector<std::string> read_spans(std::span<Source> sources, const Config& request, const Edits& edits,
                                    const std::vector<std::string>& known_order, Findings& found);

/// Whether the file gave a tag for each word. Unless `data.text` names another column, its words are then what lies
/// between the spaces (U+0020) of `Source::text`.
bool has_tagged_words(const Source& source);

}  // namespace fettle::token_classification
