#pragma once

#include "core/base/findings.h"

namespace fettle::findings {

FETTLE_FINDING(model_cannot_search, "model-cannot-search", error,
               TR("The model was trained for the task \"{task}\", and not to search."),
               TR("Name an embedding model or a reranker, or say which it is by setting data.task."));
FETTLE_FINDING(query_invalid, "query-invalid", error,
               TR("Line {line} is neither a JSON string with a query nor an object with a \"query\"."),
               TR("Write each query as JSON on a line of its own, such as \"How do I pay?\"."));

}  // namespace fettle::findings
