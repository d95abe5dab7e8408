// Predictions as the columns of a table.

#include "core/base/text.h"
#include "core/predict/prediction_sink.h"
#include "core/tables/writers/findings.h"
#include "core/tables/writers/table_writer.h"

namespace fettle {
namespace {

class TableSink final : public PredictionSink {
 public:
  TableSink(const PredictionOutput& output, const Answerer& answerer, const Source& first,
            std::vector<TypedColumn> kept)
      : kept_(kept.size()), keeps_columns_(output.keeps_columns) {
    const std::vector<TypedColumn> added = lay_out(answerer, first.columns.pair.has_value());
    std::vector<std::string> kept_names;
    std::vector<std::string> names;
    for (const TypedColumn& column : kept) kept_names.push_back(column.name);
    for (const TypedColumn& column : added) names.push_back(column.name);
    names = names_beside(kept_names, names, notes_);
    for (size_t i = 0; i < added.size(); ++i) kept.push_back({names[i], added[i].type});

    // Where reading took the file's own apostrophes away, they are only put back.
    had_guards_ = first.table.reading.contains("formula_guards");
    using enum PredictionOutput::Format;
    if (output.format == csv) writer_ = make_csv_writer(output.path, kept, output.guards_formulas || had_guards_);
    if (output.format == parquet) writer_ = make_parquet_writer(output.path, kept);
    if (output.format == xlsx) writer_ = make_workbook_writer(output.path, kept);
  }

  void write(const AnsweredRows& rows) override {
    std::string buffer;
    const auto cell = [&](size_t row, size_t column) {
      return column < kept_ ? rows.part.stored_cell(rows.first + row, column, buffer)
                            : added_cell(rows, row, added_[column - kept_], buffer);
    };
    RowBlock block{rows.predictions.size(), cell, {}, rows.part.stored_row(rows.first)};
    if (keeps_columns_) block.batches = rows.part.batches;
    writer_->write(block);
  }

  Findings finish() override {
    append(notes_, writer_->finish());
    const auto is_needless = [&](const Finding& note) {
      return note.code == findings::formulas_guarded.code && (had_guards_ || !keeps_columns_);
    };
    std::erase_if(notes_, is_needless);
    return notes_;
  }

  bool is_readable_unfinished() const override { return writer_->is_readable_unfinished(); }

 private:
  enum class From { row_number, text, pair, confidence, unsure, answer_text, answer_number };
  struct Added {
    From from;
    size_t index = 0;  ///< Among a prediction's cells.
  };

  std::vector<TypedColumn> lay_out(const Answerer& answerer, bool has_pair) {
    std::vector<TypedColumn> columns;
    const auto add = [&](const std::string& name, ColumnType type, Added source) {
      columns.push_back({name, type});
      added_.push_back(source);
    };
    if (!keeps_columns_) {
      add("row", ColumnType::integer, {From::row_number});
      add("text", ColumnType::text, {From::text});
    }
    const std::vector<PredictionColumn> answers = answerer.columns();
    for (size_t i = 0; i < answers.size(); ++i) {
      const bool is_number = answers[i].is_number;
      add(answers[i].name, is_number ? ColumnType::real : ColumnType::text,
          {is_number ? From::answer_number : From::answer_text, i});
      if (i > 0 || !keeps_columns_ || !answerer.has_confidence()) continue;
      add("confidence", ColumnType::real, {From::confidence});
      add("unsure", ColumnType::flag, {From::unsure});
    }
    if (!keeps_columns_ && has_pair) add("text_pair", ColumnType::text, {From::pair});
    return columns;
  }

  static TypedCell added_cell(const AnsweredRows& rows, size_t i, Added added, std::string& buffer) {
    using Type = TypedCell::Type;
    const Prediction& prediction = rows.predictions[i];
    const size_t row = rows.first + i;
    switch (added.from) {
      case From::row_number: return {Type::number, buffer = std::to_string(rows.source.table.rows_before + row)};
      case From::text: return {Type::text, rows.source.text(row)};
      case From::pair: return {Type::text, rows.source.pair(row).value_or("")};
      case From::unsure: return {Type::flag, prediction.unsure ? "true" : "false"};
      case From::confidence:
        if (!prediction.confidence) return {};
        return {Type::number, buffer = format_shortest(static_cast<float>(*prediction.confidence))};
      case From::answer_text: return {Type::text, prediction.cells[added.index]};
      case From::answer_number: break;
    }
    const std::string& number = prediction.cells[added.index];
    return {number.empty() || number == "null" ? Type::null : Type::number, number};
  }

  size_t kept_;
  bool keeps_columns_;
  bool had_guards_ = false;
  std::vector<Added> added_;
  Findings notes_;
  std::unique_ptr<TableWriter> writer_;
};

}  // namespace

std::unique_ptr<PredictionSink> make_table_sink(const PredictionOutput& output, const Answerer& answerer,
                                                const Source& first, std::vector<TypedColumn> kept) {
  return std::make_unique<TableSink>(output, answerer, first, std::move(kept));
}

}  // namespace fettle
