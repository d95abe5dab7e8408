#include "core/tasks/registry.h"

#include "core/tasks/chat/chat.h"
#include "core/tasks/classification/classification.h"
#include "core/tasks/embedding/embedding.h"
#include "core/tasks/language_modeling/language_modeling.h"
#include "core/tasks/preference/preference.h"
#include "core/tasks/token_classification/tagger.h"

namespace fettle {
namespace {

/// Every task. Preference pairs would pass for chats, so they come before those. Classification takes any table, so it
/// comes last.
const std::vector<TaskType>& task_types() {
  static const std::vector<TaskType> types = {embedding::task_type(),         token_classification::task_type(),
                                              preference::task_type(),        chat::task_type(),
                                              language_modeling::task_type(), classification::task_type()};
  return types;
}

bool has_name(const TaskType& type, const std::string& name) { return std::ranges::count(type.names, name) > 0; }

}  // namespace

const TaskType& task_type_for(const Table& table, const Config& request) {
  const std::optional<std::string> name = request.find(options::task);
  for (const TaskType& type : task_types()) {
    if (name ? has_name(type, *name) : type.recognizes(table, request)) return type;
  }
  throw std::logic_error("No task is registered for " + name.value_or("this table"));
}

bool task_takes(const std::string& name, const OptionSpec& option) {
  const auto takes = [&](const TaskType& type, const std::string& as) {
    return std::ranges::count(type.own_options(as), &option) > 0;
  };
  const TaskType* own = &task_types().back();
  bool some_task_owns = false;
  for (const TaskType& type : task_types()) {
    if (has_name(type, name)) own = &type;
    for (const std::string& each : type.names) some_task_owns = some_task_owns || takes(type, each);
  }
  return !some_task_owns || takes(*own, name);
}

TaskPointer task_of_model(const ModelFolder& model) {
  for (const TaskType& type : task_types()) {
    if (TaskPointer task = type.of_model(model)) return task;
  }
  return nullptr;
}

TaskPointer task_of_summary(const Json& summary) {
  for (const TaskType& type : task_types()) {
    if (has_name(type, summary.value("task", ""))) return type.of_summary(summary);
  }
  return nullptr;
}

}  // namespace fettle
