#pragma once

#include "core/models/model_folder.h"
#include "core/models/parameters.h"

/// A sentence model's vector is the mean of its tokens, but the classes of `transformers` classify the first token.
/// One more ordinary layer bridges the two: its queries and keys are zero, so that attention is even, and it passes the
/// values on so much magnified that they drown the token's own. Every token then holds the normalized mean, and the
/// model is still a plain one of its family, which any library loads.
namespace fettle {

/// Whether such a layer can be built from the family's parts.
bool takes_averaging_layer(const BackboneSpec& encoder);
/// False where a position bias keeps attention from being even. The layer then only normalizes each token.
bool can_average(const BackboneSpec& encoder);

/// Whether its last layer is one already, because it or a forebear was trained with one.
bool has_averaging_layer(const ModelFolder& model);

/// The model's layers, and that one unless it has it.
BackboneSpec with_averaging_layer(const ModelFolder& model);
/// The same in the `config.json` of what is trained from it.
void add_averaging_layer(const ModelFolder& model, Json& config);

/// logits = weights · vector + bias, for vectors of unit length whose values sum to 0, as a norm leaves them.
struct HeadOnVectors {
  std::span<const float> weights;  ///< [classes, hidden]
  std::span<const float> bias;
  std::span<const float> centre;  ///< Of the vectors that it will meet.
};

/// Saves that layer if it is new, and the parameters of the family's `head` with which the model gives the logits of
/// `fitted`.
void save_averaging_head(const fs::path& file, const ModelFolder& model, const BlockParameters& head,
                         const HeadOnVectors& fitted);

}  // namespace fettle
