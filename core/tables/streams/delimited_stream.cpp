#include "core/tables/exports/registry.h"
#include "core/tables/findings.h"
#include "core/tables/formula_guard.h"
#include "core/tables/grid.h"
#include "core/tables/sniffing.h"
#include "core/tables/streams/text_streams.h"

namespace fettle {
namespace {

class DelimitedStream final : public TableStream {
 public:
  DelimitedStream(std::unique_ptr<TextPieces> text, const StreamOptions& options)
      : text_(std::move(text)), options_(options) {
    const ReadOptions& read = options.read;
    std::string_view start = text_->held();
    std::optional<char> separator = take_separator_hint(start);
    if (!read.separator.empty()) separator = read.separator[0];
    text_->drop(text_->held().size() - start.size());
    start = start.substr(0, start.find_last_of("\r\n") + 1);
    dialect_ = judge_dialect(start, separator);
    unjudged_from_ = start.size();
    start_has_quotes_ = start.find('"') != std::string_view::npos;

    shape_.file = text_->file();
    shape_.reading = describe_dialect(dialect_);
    const std::vector<Record> sample = sample_records(start, dialect_);
    auto sampled = sample.begin();
    const auto next_sampled = [&](Record& record) {
      if (sampled == sample.end()) return false;
      record = *sampled++;
      return true;
    };
    layout_ = read_grid(shape_, sample, next_sampled, read);
    std::erase_if(shape_.findings, [](const Finding& about_rows) { return about_rows.args.contains("count"); });
    may_have_guards_ = shape_.has_header && dialect_.separator == ',' && read.verbatim != true;
  }

  bool can_stream() const { return shape_.rows() > 0 && !is_export(shape_, options_.read); }

  std::optional<TablePart> next() override {
    Table table = shape_.without_rows();
    for (size_t wanted = options_.part_bytes; table.rows() == 0;) {
      text_->hold(wanted);
      if (take_records(table)) continue;
      if (text_->has_ended()) return std::nullopt;
      wanted = 2 * text_->held().size() + 1;
    }
    append(table.findings, text_->take_findings());
    check_widths(table, layout_.names);
    table.columns = shape_.columns;
    if (std::exchange(has_guards_, false) && may_have_guards_) remove_formula_guards(table, !options_.read.verbatim);
    shape_.findings.clear();
    shape_.rows_before += static_cast<int64_t>(table.rows());
    return TablePart{table, table};
  }

  double share_read() const override { return text_->share_dropped(); }

 private:
  /// The start may end inside a quoted cell, whose opening quote would then count as a stray one.
  Dialect judge_dialect(std::string_view start, std::optional<char> separator) const {
    const bool may_quote_singly = options_.read.verbatim != true;
    const char found = sniff_dialect(start.substr(0, 256 << 10), separator, may_quote_singly).separator;
    size_t whole = 0;
    RecordReader reader(start, {found});
    for (Record record; reader.read(record) && !reader.has_met_end();) whole = reader.position();
    Dialect dialect =
        sniff_dialect(2 * whole > start.size() ? start.substr(0, whole) : start, separator, may_quote_singly);
    dialect.quoting = options_.read.quoting.value_or(dialect.quoting);
    return dialect;
  }

  /// False if the text that is held has no whole record.
  bool take_records(Table& table) {
    const std::string_view text = text_->held();
    RecordReader reader(text, dialect_);
    size_t used = 0;
    int64_t lines = 0;
    for (Record record; used < options_.part_bytes && reader.read(record);) {
      const bool never_closes = used == 0 && text.size() > longest_streamed_row && reader.position() + 2 < text.size();
      if (reader.has_met_end() && !text_->has_ended() && !never_closes) break;
      record.line += lines_before_;
      judge_record(record, reader, table, used < unjudged_from_);
      if (layout_.is_data(records_++, record)) table.add_row(record.cells, record.line);
      used = reader.position();
      lines = reader.line() - 1;
    }
    lines_before_ += lines;
    unjudged_from_ -= std::min(unjudged_from_, used);
    text_->drop(used);
    return used > 0;
  }

  void judge_record(const Record& record, const RecordReader& reader, Table& table, bool in_start) {
    for (const std::string& cell : record.cells) {
      has_guards_ = has_guards_ || has_formula_guard(cell);
      may_have_guards_ = may_have_guards_ && !lacks_formula_guard(cell);
    }
    if (options_.read.quoting || quotes_settled_) return;
    // With tabs, a first quote may as well be text. Stray ones within the start have been weighed already.
    const bool is_first_quote = !start_has_quotes_ && dialect_.separator == '\t' && reader.quoted_cells() > 0;
    quotes_settled_ = reader.stray_quotes() > 0 || is_first_quote;
    if (quotes_settled_ && !in_start)
      table.findings.push_back(findings::quoting_unsure({{"line", record.line}}).in(table.file, {record.line}));
  }

  std::unique_ptr<TextPieces> text_;
  StreamOptions options_;
  Dialect dialect_;
  Table shape_;  ///< The first rows, from which each part takes its columns.
  GridLayout layout_;
  size_t records_ = 0;
  int64_t lines_before_ = 0;
  size_t unjudged_from_ = 0;  ///< Counts in the text that is held.
  bool start_has_quotes_ = false;
  bool quotes_settled_ = false;
  bool has_guards_ = false;
  bool may_have_guards_ = false;
};

}  // namespace

std::unique_ptr<TableStream> stream_delimited(std::unique_ptr<TextPieces> text, const StreamOptions& options) {
  auto stream = std::make_unique<DelimitedStream>(std::move(text), options);
  return stream->can_stream() ? std::move(stream) : nullptr;
}

}  // namespace fettle
