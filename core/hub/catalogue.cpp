#include "core/hub/catalogue.h"

#include "core/base/translation.h"

namespace fettle {

const std::vector<CatalogueEntry>& model_catalogue() {
  static const std::vector<CatalogueEntry> entries = {
      {"sentence-transformers/all-MiniLM-L6-v2", 23, TR("English"), 512, "Apache-2.0", TR("Quick, even on a CPU")},
      {"sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", 118, TR("50 languages"), 512, "Apache-2.0",
       TR("Quick, many languages")},
      {"distilbert/distilbert-base-uncased", 66, TR("English"), 512, "Apache-2.0", TR("Half the work of BERT")},
      {"google-bert/bert-base-uncased", 109, TR("English"), 512, "Apache-2.0", TR("The usual baseline")},
      {"google-bert/bert-base-cased", 108, TR("English"), 512, "Apache-2.0", TR("When capitals matter")},
      {"sentence-transformers/all-mpnet-base-v2", 109, TR("English"), 512, "Apache-2.0", TR("Few rows per label")},
      {"FacebookAI/roberta-base", 125, TR("English"), 512, "MIT", TR("A strong all-rounder")},
      {"FacebookAI/xlm-roberta-base", 278, TR("100 languages"), 512, "MIT", TR("The most languages")},
      {"answerdotai/ModernBERT-base", 150, TR("English"), 8192, "Apache-2.0", TR("Long texts and code")},
      {"FacebookAI/roberta-large", 355, TR("English"), 512, "MIT", TR("Accuracy first; needs a GPU")},
      {"cross-encoder/ms-marco-MiniLM-L6-v2", 23, TR("English"), 512, "Apache-2.0", TR("Reranking, even on a CPU")},
      {"HuggingFaceTB/SmolLM2-135M-Instruct", 135, TR("English"), 8192, "Apache-2.0", TR("Chat, even on a CPU"), true},
      {"HuggingFaceTB/SmolLM2-135M", 135, TR("English"), 8192, "Apache-2.0", TR("Plain text, even on a CPU"), true},
      {"Qwen/Qwen3-0.6B", 596, TR("100 languages"), 40960, "Apache-2.0", TR("Chat in many languages"), true},
      {"HuggingFaceTB/SmolLM2-1.7B-Instruct", 1711, TR("English"), 8192, "Apache-2.0", TR("Chat; needs a GPU"), true},
      {"meta-llama/Llama-3.2-1B-Instruct", 1236, TR("8 languages"), 131072, "Llama 3.2", TR("Chat; needs a Hub token"),
       true},
      {"Qwen/Qwen3-8B", 8191, TR("100 languages"), 40960, "Apache-2.0", TR("Chat; needs a GPU"), true},
  };
  return entries;
}

std::string default_model_for(std::string_view task) {
  if (task == "chat" || task == "preference") return "HuggingFaceTB/SmolLM2-135M-Instruct";
  if (task == "language_modeling") return "HuggingFaceTB/SmolLM2-135M";
  if (task == "reranking") return "cross-encoder/ms-marco-MiniLM-L6-v2";
  return model_catalogue().front().name;
}

}  // namespace fettle
