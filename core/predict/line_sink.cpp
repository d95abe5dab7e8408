// Predictions as JSON Lines.

#include "core/predict/prediction_sink.h"
#include "core/tables/writers/growing_file.h"
#include "core/tables/writers/table_writer.h"

namespace fettle {
namespace {

/// The prediction first, then how sure it is, then the rest.
Json fields_to_add(const Prediction& prediction) {
  Json fields = Json::object();
  if (prediction.line.contains("prediction")) fields["prediction"] = prediction.line["prediction"];
  if (prediction.confidence) fields.update({{"confidence", *prediction.confidence}, {"unsure", prediction.unsure}});
  fields.update(prediction.line);
  return fields;
}

class LineSink final : public PredictionSink {
 public:
  explicit LineSink(const PredictionOutput& output) : output_(output), file_(output.path) {}

  void write(const AnsweredRows& rows) override {
    std::string text;
    if (output_.keeps_columns) {
      text = lines_with_columns(rows);
    } else {
      for (const Prediction& prediction : rows.predictions) text += to_text(prediction.line) + '\n';
    }
    output_.path.empty() ? output_.print(text) : file_.append(text);
  }

  Findings finish() override {
    file_.sync();
    return notes_;
  }

  bool is_readable_unfinished() const override { return true; }

 private:
  // Written by hand, so that the input's numbers keep their digits.
  std::string lines_with_columns(const AnsweredRows& rows) {
    const std::vector<std::string> columns = distinct_names(rows.part.stored_columns());
    std::vector<std::string> keys;
    for (const std::string& name : columns) keys.push_back(to_text(name) + ':');
    std::map<std::string, std::string> added_keys;
    std::string text;
    std::string buffer;
    for (size_t i = 0; i < rows.predictions.size(); ++i) {
      text += '{';
      for (size_t column = 0; column < keys.size(); ++column) {
        const TypedCell cell = rows.part.stored_cell(rows.first + i, column, buffer);
        if (cell.type != TypedCell::Type::absent) text += keys[column] + spelled_as_json(cell) + ',';
      }
      const Json fields = fields_to_add(rows.predictions[i]);
      for (const auto& field : fields.items()) {
        std::string& key = added_keys[field.key()];
        if (key.empty()) key = to_text(names_beside(columns, {field.key()}, notes_)[0]) + ':';
        text += key + to_text(field.value()) + ',';
      }
      text.back() = '}';
      text += '\n';
    }
    return text;
  }

  static std::string spelled_as_json(TypedCell cell) {
    using enum TypedCell::Type;
    if (cell.type == null) return "null";
    return cell.type == text || cell.type == date ? to_text(cell.text) : std::string(cell.text);
  }

  PredictionOutput output_;
  GrowingFile file_;
  Findings notes_;
};

}  // namespace

std::unique_ptr<PredictionSink> make_line_sink(const PredictionOutput& output) {
  return std::make_unique<LineSink>(output);
}

}  // namespace fettle
