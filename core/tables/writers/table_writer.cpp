#include "core/tables/writers/table_writer.h"

#include <set>

namespace fettle {

std::vector<std::string> distinct_names(std::vector<std::string> names) {
  const std::set<std::string> given(names.begin(), names.end());
  std::set<std::string> taken;
  std::map<std::string, int> repeats;
  for (size_t column = 0; column < names.size(); ++column) {
    std::string& name = names[column];
    if (name.empty() || taken.contains(name)) {
      const std::string stem = name.empty() ? std::to_string(column) : name;
      for (name = stem; taken.contains(name) || given.contains(name);)
        name = stem + '_' + std::to_string(++repeats[stem] + 1);
    }
    taken.insert(name);
  }
  return names;
}

}  // namespace fettle
