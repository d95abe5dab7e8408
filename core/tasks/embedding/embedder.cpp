#include "core/tasks/embedding/embedder.h"

#include "core/base/text.h"
#include "core/examples/shared_texts.h"
#include "core/tasks/embedding/findings.h"
#include "core/unicode/unicode.h"

namespace fettle::embedding {

Embedder::Embedder(SearchData data, SentenceSettings settings)
    : SearchTask(std::move(data)),
      settings_(std::move(settings)),
      traits_(
          search_traits("embedding", TR("queries with their passages"), "sentence-similarity", "FEATURE_EXTRACTION")) {
  if (settings_.max_length > 0) traits_.model_length = settings_.max_length;
}

TaskPointer Embedder::for_model(const ModelFolder& model, const Config& request) const {
  SentenceSettings own = SentenceSettings::of(model);
  if (request.has(options::pooling)) own.pooling.modes = {request[options::pooling]};
  own.query_prompt = request.find(options::query_prompt).value_or(own.query_prompt);
  own.passage_prompt = request.find(options::passage_prompt).value_or(own.passage_prompt);
  if (!own.pools_prompt && !(own.query_prompt + own.passage_prompt + own.default_prompt()).empty())
    fail(findings::prompt_unpooled().about(options::model_name.key));
  SearchData same = data();
  if (request.has(options::similarity_scale))
    same.request.set(options::similarity_scale, request.value(options::similarity_scale));
  return std::make_shared<Embedder>(std::move(same), std::move(own));
}

std::string Embedder::prompted(std::string_view text, TextRole role) const {
  std::string whole = role == TextRole::query ? settings_.query_prompt : settings_.passage_prompt;
  if (role == TextRole::plain) whole = settings_.default_prompt();
  whole += text;
  return settings_.lower_case ? unicode::lower(whole) : whole;
}

Similarity Embedder::similarity() const {
  const bool is_bounded = compares_by_cosine() || settings_.pooling.normalizes;
  return {compares_by_cosine(), data().request.find(options::similarity_scale).value_or(is_bounded ? 20 : 1)};
}

BlockParameters Embedder::head(const ModelFolder& model) const {
  BlockParameters pooler = pooler_parameters(model.spec);
  const auto is_stored = [&](const ParameterSpec& parameter) {
    const StoredTensor* stored = model.weights.find(parameter);
    return stored != nullptr && stored->shape == parameter.shape;
  };
  // DeBERTa's pooler belongs to its classifier.
  if (model.spec.family == "deberta-v2" || !std::ranges::all_of(pooler, is_stored)) pooler.clear();
  return pooler;
}

ObjectiveSpec Embedder::objective() const {
  const Similarity own = similarity();
  return {.task = traits_.name,
          .settings = {{"pooling", settings_.pooling}, {"by_cosine", own.by_cosine}, {"scale", own.scale}}};
}

ObjectiveSpec Embedder::plan_objective(const Dataset& /*dataset*/, const Config& request, const ModelFolder& model,
                                       Findings& found) const {
  refuse_options({}, request, found);
  if (!SentenceSettings::are_in(model.path) && !request.has(options::pooling))
    found.push_back(findings::pooling_assumed({{"pooling", settings_.pooling.modes}}).about(options::pooling.key));
  if (const int64_t layers = model.spec.layer_count(); request[options::frozen_layers] == layers)
    found.push_back(
        findings::embedder_all_frozen({{"layers", layers}}).mended_by(options::frozen_layers.key, layers - 1));
  ObjectiveSpec spec = objective();
  spec.settings["keeps_pooler"] = !head(model).empty();
  return spec;
}

Findings Embedder::review_steps(const Job& job) const {
  const int64_t pairs = std::ssize(job.train);
  const int64_t steps = job.steps_per_epoch();
  const RaggedView<int32_t> passages = job.targets.array<int32_t>(companions_array);
  if (steps == pairs && std::ranges::all_of(job.train, [&](int64_t row) { return passages.length(row) == 1; }))
    return {findings::negatives_absent().about(options::batch_size.key)};
  const int64_t batch_size = job.spec.training.batch_size;
  if (steps <= 2 * (pairs / batch_size) + 4) return {};
  const std::string mean = format_fixed(static_cast<double>(pairs) / static_cast<double>(steps), 1);
  return {findings::batches_short({{"mean", mean}, {"batch_size", batch_size}}).about(options::batch_size.key)};
}

Ragged<float> Embedder::rankings(const ExampleStore& tokens, const Ragged<float>& outputs) const {
  return rank_by_vectors(tokens, outputs, similarity());
}

void Embedder::describe_model(const BackboneSpec& backbone, const Json& /*summary*/, Json& config) const {
  config["architectures"] = Json::array({backbone.class_name + "Model"});
  config.erase("problem_type");
  config["fettle"]["task"] = traits_.name;
  config["fettle"]["passage"] = data().passage_column;
}

void Embedder::write_model_files(const fs::path& folder, const BackboneSpec& backbone, int64_t max_length) const {
  SentenceSettings trained = settings_;
  trained.max_length = max_length;
  trained.write(folder, backbone.hidden);
}

}  // namespace fettle::embedding
