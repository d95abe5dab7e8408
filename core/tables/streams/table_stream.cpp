#include "core/tables/streams/table_stream.h"

#include "core/base/text.h"
#include "core/tables/exports/registry.h"
#include "core/tables/formats.h"
#include "core/tables/streams/column_types.h"
#include "core/tables/streams/text_streams.h"

namespace fettle {
namespace {

class WholeTable final : public TableStream {
 public:
  WholeTable(const fs::path& file, const StreamOptions& options) {
    const Table stored = read_table_as_stored(file, options.read, options.with_types);
    part_ = {stored, stored};
    if (std::error_code ignored; !fs::is_directory(file, ignored)) adapt_export(part_->table, options.read);
    if (part_->table.rows() == 0) part_.reset();
  }

  std::optional<TablePart> next() override { return std::exchange(part_, std::nullopt); }
  double share_read() const override { return 1; }

 private:
  std::optional<TablePart> part_;
};

std::unique_ptr<TableStream> stream_text(std::unique_ptr<TextPieces> text, const StreamOptions& options) {
  const std::string_view start = text->held();
  const ReadOptions& read = options.read;
  if (trim(start).starts_with("```") || read.separator.size() > 1 || read.plain_text) return nullptr;
  if (read.separator.empty() && looks_like_json(start, text->file())) return stream_json(std::move(text), options);
  const std::string_view first_lines = start.substr(0, start.rfind('\n', TextDecoder::judged_bytes) + 1);
  if (Table lines; read_text_export(lines, first_lines, read)) return nullptr;
  return stream_delimited(std::move(text), options);
}

}  // namespace

std::vector<std::string> TablePart::stored_columns() const {
  if (stored.headings.empty()) return stored.typed ? stored.typed->columns : stored.columns;
  return stored.headings;
}

TypedCell TablePart::stored_cell(size_t row, size_t column, std::string& buffer) const {
  row = stored_row(row);
  if (stored.typed) return TypedCell::from_stored(stored.typed->cell(row, column));
  const size_t width = stored.headings.empty() ? stored.columns.size() : stored.headings.size();
  if (column + 1 != width || !std::ranges::binary_search(stored.long_rows, row))
    return {TypedCell::Type::text, stored.cell(row, column)};
  const auto separator = value_or<std::string>(stored.reading, "separator", ",");
  buffer = stored.cell(row, column);
  while (++column < stored.cell_count(row))
    buffer.append(separator == "tab" ? "\t" : separator).append(stored.cell(row, column));
  return {TypedCell::Type::text, buffer};
}

std::vector<TypedColumn> TableStream::survey(const TablePart& first, const std::function<void()>& /*on_poll*/) const {
  ColumnTypes types;
  if (first.stored.typed) types.add(*first.stored.typed);
  return types.of(first.stored_columns());
}

std::unique_ptr<TableStream> stream_table(const fs::path& file, const StreamOptions& options) {
  if (std::error_code ignored; !fs::is_directory(file, ignored)) {
    if (is_parquet(MappedFile(file).bytes())) return stream_parquet(file, {file}, options);
    if (auto text = TextPieces::open(file, options.read.encoding, options.start_bytes)) {
      if (auto stream = stream_text(std::move(text), options)) return stream;
    }
  }
  return std::make_unique<WholeTable>(file, options);
}

void merge_findings(Findings& all, const Findings& of_part) {
  for (const Finding& finding : of_part) {
    const auto same = std::ranges::find_if(
        all, [&](const Finding& known) { return known.code == finding.code && known.severity == finding.severity; });
    if (same == all.end()) {
      all.push_back(finding);
    } else if (finding.args.contains("count")) {
      same->args["count"] = same->args["count"].get<int64_t>() + finding.args["count"].get<int64_t>();
      same->message = (*FindingKind::find(same->code))(same->args).message;
      same->lines.insert(same->lines.end(), finding.lines.begin(), finding.lines.end());
      same->lines.resize(std::min(same->lines.size(), max_listed_lines));
    }
  }
}

}  // namespace fettle
