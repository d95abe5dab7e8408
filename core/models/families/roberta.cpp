#include "core/models/families/families.h"

namespace fettle::families {

void roberta(const Json& config, BackboneSpec& spec) {
  bert(config, spec);
  spec.padding_id = setting<int64_t>(config, "pad_token_id", 1);
  spec.positions_follow_padding = true;
}

}  // namespace fettle::families
