#include "core/training/fingerprints.h"

#include "core/base/checksum.h"
#include "core/evaluate/weights_checksum.h"

namespace fettle {

Json fingerprints_of(const PreflightResult& checked) {
  Checksum data;
  for (const ExampleStore& store : {ExampleStore::load(checked.tokens), checked.job.targets})
    store.for_each_buffer([&](std::string_view bytes) { data.add(bytes); });
  data.add(std::to_string(checked.job.train.size()));
  for (const std::string& name : checked.dataset.task->labels()) data.add(name);
  return {{"data", data.hex()}, {"model", weights_checksum(checked.model.folder, *checked.dataset.task)}};
}

}  // namespace fettle
