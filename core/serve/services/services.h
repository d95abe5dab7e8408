#pragma once

#include "core/serve/service.h"

/// One service for each kind of model. Each refers to `context`.
namespace fettle::serving {

/// One label, several labels, or numbers for each text.
std::unique_ptr<Service> make_label_service(const ServiceContext& context);
std::unique_ptr<Service> make_entity_service(const ServiceContext& context);
std::unique_ptr<Service> make_mask_service(const ServiceContext& context);
std::unique_ptr<Service> make_embedding_service(const ServiceContext& context);
std::unique_ptr<Service> make_reranking_service(const ServiceContext& context);
/// A chat model, or one that continues text.
std::unique_ptr<Service> make_writer_service(const ServiceContext& context);

}  // namespace fettle::serving
