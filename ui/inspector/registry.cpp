// What the inspector knows of each task, by the tasks' names. A task that is not here has the usual one.

#include "core/base/translation.h"
#include "ui/inspector/preference/pair_view.h"
#include "ui/inspector/row_view.h"
#include "ui/inspector/token_classification/span_editor.h"

namespace fettle::ui {

const InspectorKind& inspector_kind_of(const DataView* view) {
  static const InspectorKind usual;
  static const InspectorKind queries{.text_heading = TR("Query"), .label_heading = TR("Passage")};
  static const std::map<std::string, InspectorKind> kinds = {
      {"embedding", queries},
      {"reranking", queries},
      {"preference", {.make_row_view = make_pair_view, .label_heading = TR("Chosen")}},
      {"token_classification", SpanEditor::kind()},
  };
  const auto kind = view != nullptr && view->dataset.task ? kinds.find(view->dataset.task->traits().name) : kinds.end();
  return kind == kinds.end() ? usual : kind->second;
}

}  // namespace fettle::ui
