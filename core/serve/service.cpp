#include "core/serve/service.h"

#include "core/predict/predictor.h"
#include "core/serve/findings.h"
#include "core/serve/services/services.h"
#include "core/tasks/searching.h"
#include "core/tasks/token_abilities.h"
#include "core/tasks/windows.h"

namespace fettle::serving {

void ServerLimits::check_inputs(size_t count) const {
  if (count > inputs) fail(findings::inputs_too_many({{"count", count}, {"limit", inputs}}));
}

std::unique_ptr<Service> make_service(const ServiceContext& context) {
  const Task& task = context.predictor.task();
  if (task.traits().generates()) return make_writer_service(context);
  if (ability<FillsMasks>(task) != nullptr) return make_mask_service(context);
  if (ability<HasWindows>(task) != nullptr) return make_entity_service(context);
  if (ability<Embeds>(task) != nullptr) return make_embedding_service(context);
  if (ability<Searches>(task) != nullptr) return make_reranking_service(context);
  return make_label_service(context);
}

}  // namespace fettle::serving
