#pragma once

#include "core/models/backbone_spec.h"
#include "core/models/settings.h"

/// Each family fills in a spec from a `config.json`, as the ways in which it differs from BERT or from Llama.
namespace fettle::families {

using namespace settings;

inline constexpr int64_t max_layers = 1000;

void bert(const Json& config, BackboneSpec& spec);
void roberta(const Json& config, BackboneSpec& spec);
void electra(const Json& config, BackboneSpec& spec);
void distilbert(const Json& config, BackboneSpec& spec);
void mpnet(const Json& config, BackboneSpec& spec);
void longformer(const Json& config, BackboneSpec& spec);
void deberta(const Json& config, BackboneSpec& spec);
void modernbert(const Json& config, BackboneSpec& spec);

void llama(const Json& config, BackboneSpec& spec);
void mistral(const Json& config, BackboneSpec& spec);
void qwen2(const Json& config, BackboneSpec& spec);
void qwen3(const Json& config, BackboneSpec& spec);
void gemma3(const Json& config, BackboneSpec& spec);
void phi3(const Json& config, BackboneSpec& spec);
void gpt2(const Json& config, BackboneSpec& spec);

}  // namespace fettle::families
