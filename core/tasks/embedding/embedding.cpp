#include "core/tasks/embedding/embedding.h"

#include "core/tasks/embedding/columns.h"
#include "core/tasks/embedding/embedder.h"
#include "core/tasks/embedding/reranker.h"

namespace fettle::embedding {
namespace {

TaskPointer search_task_named(const Json& name, SearchData data) {
  return name == "reranking" ? make_reranker(std::move(data)) : std::make_shared<Embedder>(std::move(data));
}

TaskPointer read_search_task(std::span<Source> sources, const Config& request, const Edits& /*edits*/,
                             const std::vector<std::string>& /*known_order*/, Findings& found) {
  SearchData data{{}, column_reference(sources[0].table, sources[0].columns.labels[0]), request};
  if (sources[0].table.corpus) data.passage_column = "passage";
  for (Source& source : sources) data.collections.push_back(read_queries(source, data.collections.size(), found));
  return search_task_named(request.value(options::task), std::move(data));
}

TaskPointer search_task_of_model(const ModelFolder& model) {
  const Json noted = noted_in(model.config, "task");
  if (noted != "reranking" && !SentenceSettings::are_in(model.path)) return nullptr;
  return search_task_named(noted, {});
}

OptionList search_options(std::string_view name) {
  using namespace options;
  if (name == "reranking") return {&label_columns, &hard_negatives, &rerank_depth};
  return {&label_columns,    &hard_negatives,     &pooling, &query_prompt, &passage_prompt,
          &similarity_scale, &validation_passages};
}

}  // namespace

TaskType task_type() {
  return {.names = {"embedding", "reranking"},
          .recognizes = is_laid_out_for_search,
          .choose_columns = choose_search_columns,
          .read = read_search_task,
          .of_model = search_task_of_model,
          .of_summary = [](const Json& summary) { return search_task_named(summary.at("task"), {}); },
          .own_options = search_options};
}

}  // namespace fettle::embedding
