#include <cmath>
#include <numeric>

#include "core/base/bytes.h"
#include "core/base/text.h"
#include "core/digest/base64.h"
#include "core/models/sentence_settings.h"
#include "core/predict/search_answerer.h"
#include "core/serve/services/batched_service.h"
#include "core/serve/services/services.h"
#include "core/tasks/searching.h"

namespace fettle::serving {
namespace {

using Vectors = std::vector<std::vector<float>>;

double dot_product(std::span<const float> a, std::span<const float> b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

double length_of(std::span<const float> vector) { return std::max(std::sqrt(dot_product(vector, vector)), 1e-12); }

Json as_numbers(std::span<const float> values) {
  Json numbers = Json::array();
  for (const float value : values) numbers.push_back(short_float(value));
  return numbers;
}

TextRole role_asked_in(Parameters& parameters) {
  const std::optional<std::string> name = parameters.choice("prompt_name", {"query", "passage", "document"});
  if (!name) return TextRole::plain;
  return *name == "query" ? TextRole::query : TextRole::passage;
}

class EmbeddingService final : public BatchedService {
 public:
  explicit EmbeddingService(const ServiceContext& context)
      : BatchedService(context, context.predictor.task().objective()),
        embeds_(*ability<Embeds>(predictor_.task())),
        pooling_(predictor_.task().objective().settings["pooling"].get<VectorPooling>()),
        width_(pooling_.width(predictor_.model().folder.spec.hidden)) {}

  std::vector<Route> routes() override {
    return {
        {"/embed", [this](Call& call) { return embed(call); }},
        {"/v1/embeddings", [this](Call& call) { return embed_for_openai(call); }},
        {"/similarity", [this](Call& call) { return compare(call); }},
        {"/rerank", [this](Call& call) { return rerank_by_vectors(call); }},
        {"/answer", [this](Call& call) { return answer(call); }},
        {"/", [this](Call& call) { return from_hub_api(call).has_object("inputs") ? compare(call) : embed(call); }}};
  }

  void describe(Json& info) const override {
    info["kind"] = "embedding";
    info["model_type"]["embedding"]["pooling"] = join(pooling_.modes, ",");
    info["dimensions"] = width_;
    info["normalized"] = pooling_.normalizes;
    info["prompts"] = {{"query", embeds_.prompted("", TextRole::query)},
                       {"passage", embeds_.prompted("", TextRole::passage)}};
  }

 private:
  std::vector<std::string> prompted(std::vector<std::string> texts, TextRole role) const {
    context_.limits.check_inputs(texts.size());
    for (std::string& text : texts) text = embeds_.prompted(text, role);
    return texts;
  }

  /// They are the model's own unless the request asks for shorter or for normalized ones.
  Vectors vectors_for(Call& call, const std::vector<std::string>& texts) {
    const int64_t width = call.parameters.integer("dimensions", 1, width_).value_or(width_);
    const bool normalizes = call.parameters.flag("normalize").value_or(pooling_.normalizes);
    if (pooling_.normalizes && !normalizes)
      fail_parameter("normalize", "true, since this model normalizes its vectors itself");
    const Ragged<float> outputs = outputs_for(call, as_rows(texts));
    Vectors vectors;
    for (int64_t i = 0; i < outputs.rows(); ++i) {
      std::vector<float>& vector = vectors.emplace_back(outputs[i].begin(), outputs[i].begin() + width);
      if (!normalizes || (pooling_.normalizes && width == width_)) continue;
      const double length = length_of(vector);
      for (float& value : vector) value = static_cast<float>(value / length);
    }
    return vectors;
  }

  Reply answer(Call& call) {
    const Inputs inputs(call.parameters.take("inputs"), Reads::single_texts, Inputs::List::batch, context_.limits);
    Json lines = Json::array();
    for (const std::vector<float>& vector : vectors_for(call, texts_of(inputs, role_asked_in(call.parameters))))
      lines.push_back({{"embedding", as_numbers(vector)}});
    return Reply::of(inputs.shaped(std::move(lines)));
  }

  Reply embed(Call& call) {
    const Inputs inputs(call.parameters.take("inputs"), Reads::single_texts, Inputs::List::batch, context_.limits);
    call.parameters.choice("encoding_format", {"float"});
    Json rows = Json::array();
    for (const std::vector<float>& vector : vectors_for(call, texts_of(inputs, role_asked_in(call.parameters))))
      rows.push_back(as_numbers(vector));
    return Reply::of(rows);
  }

  std::vector<std::string> texts_of(const Inputs& inputs, TextRole role) const {
    std::vector<std::string> texts;
    for (const TextPair& row : inputs.rows()) texts.push_back(embeds_.prompted(row.text, role));
    return texts;
  }

  /// Lists of token ids are refused: clients make those with OpenAI's tokenizer.
  Reply embed_for_openai(Call& call) {
    Parameters& parameters = call.parameters;
    const TextRole role = role_asked_in(parameters);
    const std::vector<std::string> texts = prompted(parameters.texts("input"), role);
    const bool packs = parameters.choice("encoding_format", {"float", "base64"}) == "base64";
    parameters.ignore({"model", "user"});
    Json data = Json::array();
    for (const std::vector<float>& vector : vectors_for(call, texts)) {
      data.push_back({{"object", "embedding"},
                      {"index", data.size()},
                      {"embedding", packs ? Json(to_base64(raw_bytes(vector))) : as_numbers(vector)}});
    }
    size_t tokens = 0;
    for (const TextPair& row : as_rows(texts))
      tokens += encode_row(predictor_.model().tokenizer, row, predictor_.truncation()).ids.size();
    return Reply::of({{"object", "list"},
                      {"data", std::move(data)},
                      {"model", context_.model_name},
                      {"usage", {{"prompt_tokens", tokens}, {"total_tokens", tokens}}}});
  }

  /// By the model's own measure, which is the cosine or the dot product. All texts have their prompts.
  std::vector<float> similarities(Call& call, const std::string& query, std::vector<std::string> texts) {
    texts.push_back(query);
    const Ragged<float> vectors = outputs_for(call, as_rows(texts));
    const std::span<const float> asked = vectors[vectors.rows() - 1];
    std::vector<float> scores;
    for (int64_t i = 0; i + 1 < vectors.rows(); ++i) {
      const double scale = embeds_.compares_by_cosine() ? length_of(asked) * length_of(vectors[i]) : 1;
      scores.push_back(static_cast<float>(dot_product(asked, vectors[i]) / scale));
    }
    return scores;
  }

  Reply compare(Call& call) {
    Parameters& parameters = from_hub_api(call);
    parameters.unpack("inputs");
    const TextRole role = role_asked_in(parameters);
    const std::string source = embeds_.prompted(parameters.text("source_sentence"), role);
    return Reply::of(as_numbers(similarities(call, source, prompted(parameters.texts("sentences"), role))));
  }

  Reply rerank_by_vectors(Call& call) {
    return rerank(call, [&](const std::string& query, const std::vector<std::string>& texts, bool /*raw*/) {
      return similarities(call, embeds_.prompted(query, TextRole::query), prompted(texts, TextRole::passage));
    });
  }

  const Embeds& embeds_;
  const VectorPooling pooling_;
  const int64_t width_;
};

}  // namespace

std::unique_ptr<Service> make_embedding_service(const ServiceContext& context) {
  return std::make_unique<EmbeddingService>(context);
}

}  // namespace fettle::serving
