#include "core/hub/catalogue_shapes.h"

#include <map>

namespace fettle {
namespace {

Json encoder_shape(const char* family, int vocabulary, int hidden, int layers) {
  // RoBERTa and its kin count positions from 2.
  const int positions = family == std::string_view("bert") ? 512 : 514;
  return {{"model_type", family},
          {"vocab_size", vocabulary},
          {"hidden_size", hidden},
          {"intermediate_size", 4 * hidden},
          {"num_hidden_layers", layers},
          {"num_attention_heads", hidden == 1024 ? 16 : 12},
          {"max_position_embeddings", positions},
          {"pad_token_id", 1}};
}

struct DecoderShape {
  const char* family;
  int vocabulary, hidden, intermediate, layers, heads, key_value_heads, head_dim, positions;
  bool tied;

  Json config() const {
    return {{"model_type", family},
            {"vocab_size", vocabulary},
            {"hidden_size", hidden},
            {"intermediate_size", intermediate},
            {"num_hidden_layers", layers},
            {"num_attention_heads", heads},
            {"num_key_value_heads", key_value_heads},
            {"head_dim", head_dim},
            {"max_position_embeddings", positions},
            {"tie_word_embeddings", tied}};
  }
};

}  // namespace

Json catalogue_shape(const std::string& name) {
  static const Json small_lm = DecoderShape{"llama", 49152, 576, 1536, 30, 9, 3, 64, 8192, true}.config();
  static const std::map<std::string, Json> shapes = {
      {"sentence-transformers/all-MiniLM-L6-v2", encoder_shape("bert", 30522, 384, 6)},
      {"sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", encoder_shape("bert", 250037, 384, 12)},
      {"distilbert/distilbert-base-uncased", Json::parse(R"({"model_type": "distilbert"})")},
      {"google-bert/bert-base-uncased", encoder_shape("bert", 30522, 768, 12)},
      {"google-bert/bert-base-cased", encoder_shape("bert", 28996, 768, 12)},
      {"sentence-transformers/all-mpnet-base-v2", encoder_shape("mpnet", 30527, 768, 12)},
      {"FacebookAI/roberta-base", encoder_shape("roberta", 50265, 768, 12)},
      {"FacebookAI/xlm-roberta-base", encoder_shape("xlm-roberta", 250002, 768, 12)},
      {"answerdotai/ModernBERT-base",
       Json::parse(R"({"model_type": "modernbert", "vocab_size": 50368, "intermediate_size": 1152,
                       "num_hidden_layers": 22, "max_position_embeddings": 8192})")},
      {"FacebookAI/roberta-large", encoder_shape("roberta", 50265, 1024, 24)},
      {"cross-encoder/ms-marco-MiniLM-L6-v2", encoder_shape("bert", 30522, 384, 6)},
      {"HuggingFaceTB/SmolLM2-135M-Instruct", small_lm},
      {"HuggingFaceTB/SmolLM2-135M", small_lm},
      {"Qwen/Qwen3-0.6B", DecoderShape{"qwen3", 151936, 1024, 3072, 28, 16, 8, 128, 40960, true}.config()},
      {"HuggingFaceTB/SmolLM2-1.7B-Instruct",
       DecoderShape{"llama", 49152, 2048, 8192, 24, 32, 32, 64, 8192, true}.config()},
      {"meta-llama/Llama-3.2-1B-Instruct",
       DecoderShape{"llama", 128256, 2048, 8192, 16, 32, 8, 64, 131072, true}.config()},
      {"Qwen/Qwen3-8B", DecoderShape{"qwen3", 151936, 4096, 12288, 36, 32, 8, 128, 40960, false}.config()},
  };
  return shapes.at(name);
}

}  // namespace fettle
