#pragma once

#include <array>

/// The files of a model as `transformers` saves it.
namespace fettle {

inline constexpr const char* single_weights_file = "model.safetensors";
inline constexpr const char* weights_index_file = "model.safetensors.index.json";
/// Those that hold or index the weights, best first.
inline constexpr std::array weight_files = {single_weights_file, weights_index_file, "pytorch_model.bin",
                                            "pytorch_model.bin.index.json"};
inline constexpr std::array sentencepiece_files = {"sentencepiece.bpe.model", "spm.model", "spiece.model"};
inline constexpr std::array tokenizer_settings_files = {"tokenizer_config.json", "special_tokens_map.json",
                                                        "added_tokens.json"};
inline constexpr const char* chat_template_file = "chat_template.jinja";
inline constexpr const char* tool_template_file = "additional_chat_templates/tool_use.jinja";
inline constexpr const char* generation_config_file = "generation_config.json";
/// What marks a folder as an adapter of `peft`.
inline constexpr const char* adapter_settings_file = "adapter_config.json";

}  // namespace fettle
