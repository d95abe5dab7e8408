#pragma once

#include <string>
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

/// The recommended models. The first is the window's default.
const std::vector<CatalogueEntry>& model_catalogue();

}  // namespace fettle
