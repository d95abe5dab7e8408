#pragma once

#include "core/convert/format.h"

namespace fettle {

/// The report that a conversion leaves among its files.
inline constexpr const char* conversion_report_file = "conversion.json";

struct ConversionRequest {
  std::string model;  ///< The name that the predictor was made with.
  std::string format;
  fs::path out;
  fs::path check_on = {};  ///< A table, in place of the validation rows.
  size_t rows = 0;         ///< 0 for the format's usual number.
  bool allow_disagreement = false;
};

/// Each format's `name`, and either its `refusal` of this model or the `bytes` to expect.
Json list_formats(const Predictor& predictor);

/// Writes a model in another format and checks it. Gives what `fettle convert --json` prints, without the findings.
/// If it throws, `out` is as it was. `on_start` is called once the request has passed its checks.
Json convert_model(Predictor& predictor, const ConversionRequest& request, Findings& found,
                   const std::function<void()>& on_start);

}  // namespace fettle
