#include "core/models/averaging_layer.h"

#include <cmath>
#include <numeric>

namespace fettle {
namespace {

constexpr const char* averaging_layer_key = "averaging_layer";
/// Of the values and again of their projection. The token's own output is then 0.4 % of the sum, which fits in fp16.
constexpr float magnification = 16;
/// The head's activation is nearly linear for values that have been scaled down this far.
constexpr float linear_scale = 0.1F;

/// DistilBERT's head has a ReLU, which is linear above 0. The others have a tanh.
float shift_before_activation(const BackboneSpec& encoder) { return encoder.family == "distilbert" ? 0.3F : 0; }

std::vector<float> diagonal(const ParameterSpec& square, float value) {
  std::vector<float> values(square.size());
  for (int64_t i = 0; i < square.shape[0]; ++i) values[i * square.shape[1] + i] = value;
  return values;
}

std::vector<float> averaging_values(const ParameterSpec& parameter, const BackboneSpec& encoder) {
  const bool is_value =
      parameter.part == Part::qkv && parameter.first_row == encoder.query_width() + encoder.key_width();
  if (parameter.role == Role::weight && (is_value || parameter.part == Part::attention_out) && can_average(encoder))
    return diagonal(parameter, magnification);
  const float gain = parameter.part == Part::feed_forward_norm ? linear_scale : 1;
  return std::vector<float>(parameter.size(), parameter.is_norm() && parameter.role == Role::weight ? gain : 0);
}

/// The dense layer gives `length` × (vector − centre) + shift, and the projection undoes that.
std::vector<float> head_values(const ParameterSpec& parameter, const BackboneSpec& encoder,
                               const HeadOnVectors& fitted) {
  const float length = linear_scale * std::sqrt(static_cast<float>(encoder.hidden));
  std::vector<float> offsets;
  for (const float centre : fitted.centre) offsets.push_back(shift_before_activation(encoder) - length * centre);
  if (parameter.part == Part::head_dense) return parameter.role == Role::weight ? diagonal(parameter, 1) : offsets;
  std::vector<float> values;
  if (parameter.role == Role::weight) {
    for (const float weight : fitted.weights) values.push_back(weight / length);
    return values;
  }
  for (size_t label = 0; label < fitted.bias.size(); ++label) {
    const float* weights = &fitted.weights[label * offsets.size()];
    values.push_back(fitted.bias[label] - std::inner_product(offsets.begin(), offsets.end(), weights, 0.0F) / length);
  }
  return values;
}

}  // namespace

bool takes_averaging_layer(const BackboneSpec& encoder) {
  const std::string& family = encoder.family;
  return family == "bert" || family == "distilbert" || family == "roberta" || family == "xlm-roberta" ||
         family == "mpnet";
}

bool can_average(const BackboneSpec& encoder) { return encoder.relative == RelativePositions::none; }

bool has_averaging_layer(const ModelFolder& model) { return noted_in(model.config, averaging_layer_key) == true; }

BackboneSpec with_averaging_layer(const ModelFolder& model) {
  BackboneSpec encoder = model.spec;
  if (!has_averaging_layer(model)) encoder.layers.emplace_back();
  return encoder;
}

void add_averaging_layer(const ModelFolder& model, Json& config) {
  config[model.spec.family == "distilbert" ? "n_layers" : "num_hidden_layers"] =
      with_averaging_layer(model).layer_count();
  config["fettle"][averaging_layer_key] = true;
}

void save_averaging_head(const fs::path& file, const ModelFolder& model, const BlockParameters& head,
                         const HeadOnVectors& fitted) {
  const BackboneSpec& encoder = model.spec;
  BlockParameters parameters;
  if (!has_averaging_layer(model))
    parameters = list_parameters(with_averaging_layer(model), {}, {}).at(encoder.layer_count() + 1);
  parameters.insert(parameters.end(), head.begin(), head.end());
  std::vector<TensorLayout> layout;
  for (const ParameterSpec& parameter : parameters) layout.push_back({parameter.name(), "F32", parameter.shape});
  SafetensorsWriter writer(file, layout);
  for (const ParameterSpec& parameter : parameters) {
    writer.write<float>(parameter.name(), parameter.in_head() ? head_values(parameter, encoder, fitted)
                                                              : averaging_values(parameter, encoder));
  }
  writer.commit();
}

}  // namespace fettle
