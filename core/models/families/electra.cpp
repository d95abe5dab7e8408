#include "core/models/families/families.h"

namespace fettle::families {

void electra(const Json& config, BackboneSpec& spec) {
  using enum Part;
  bert(config, spec);
  spec.embedding_width = size(config, "embedding_size", 128);
  if (spec.embedding_width != spec.hidden) spec.modules[embedding_projection] = {"electra.embeddings_project"};
}

}  // namespace fettle::families
