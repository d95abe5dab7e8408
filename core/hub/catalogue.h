#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace fettle {

struct CatalogueEntry {
  std::string name;
  int million_parameters;
  std::string languages;
  int max_length;
  std::string licence;
  std::string good_for;
  bool is_decoder = false;  ///< It can learn to chat and to continue text, as well as to classify.
};

/// The recommended models.
const std::vector<CatalogueEntry>& model_catalogue();

/// The small one that the window starts from. `task` is empty while it is not known.
std::string default_model_for(std::string_view task);

}  // namespace fettle
