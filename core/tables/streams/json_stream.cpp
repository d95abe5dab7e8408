#include "core/tables/exports/registry.h"
#include "core/tables/findings.h"
#include "core/tables/formats.h"
#include "core/tables/json_rows.h"
#include "core/tables/streams/column_types.h"
#include "core/tables/streams/text_streams.h"

namespace fettle {
namespace {

/// JSON Lines, or the items of one list.
class JsonStream final : public TableStream {
 public:
  JsonStream(std::unique_ptr<TextPieces> text, const StreamOptions& options, bool is_list, bool only_typed)
      : text_(std::move(text)), options_(options), is_list_(is_list), rows_(table_, only_typed) {
    table_.file = text_->file();
    if (options.with_types) table_.typed = std::make_shared<Table>(table_.without_rows());
    table_.reading = {{"format", is_list ? "JSON" : "JSON Lines"}};
    const std::string_view opening = text_->held().substr(0, is_list ? text_->held().find('[') + 1 : 0);
    rows_.line += std::ranges::count(opening, '\n');
    text_->drop(opening.size());
    first_ = read_part();
  }

  bool can_stream() const {
    if (!first_ || is_export(first_->table, options_.read)) return false;
    Table unfolded = first_->table;
    if (options_.read.verbatim != true) unfold_text_lists(unfolded);
    return unfolded.shares_cells_with(first_->table);
  }

  std::optional<TablePart> next() override { return first_ ? std::exchange(first_, std::nullopt) : read_part(); }
  double share_read() const override { return text_->share_dropped(); }

  // Any row may bring a key of its own.
  std::vector<TypedColumn> survey(const TablePart& /*first*/, const std::function<void()>& on_poll) const override {
    auto text = std::make_unique<TextPieces>(text_->file(), options_.read.encoding);
    text->hold(std::max(options_.start_bytes, TextDecoder::judged_bytes));
    JsonStream again(std::move(text), options_, is_list_, /*only_typed=*/true);
    ColumnTypes types;
    for (; const std::optional<TablePart> part = again.next(); on_poll()) types.add(*part->stored.typed);
    return types.of(again.table_.typed->columns);
  }

 private:
  std::optional<TablePart> read_part() {
    for (size_t wanted = options_.part_bytes; table_.rows() == 0 && !ended_;) {
      if (!take_values(wanted)) wanted *= 2;
    }
    if (table_.rows() == 0) return std::nullopt;
    Table part = std::exchange(table_, table_.without_rows());
    part.findings = text_->take_findings();
    if (table_.typed) table_.typed = std::make_shared<Table>(table_.typed->without_rows());
    table_.rows_before += static_cast<int64_t>(part.rows());
    return TablePart{part, part};
  }

  /// False if the next `bytes` hold no whole value.
  bool take_values(size_t bytes) {
    text_->hold(bytes);
    std::string_view text = text_->held().substr(0, bytes);
    ended_ = text_->has_ended() && text.size() == text_->held().size();
    const size_t last = text.find_last_not_of(between_values);
    const bool is_closed = last != std::string_view::npos && text[last] == ']';
    if (is_list_ && is_closed) text = text.substr(0, last);  // If it is not the list's own, the next call gets it.
    const size_t used = rows_.add_sequence(text, !ended_);
    if (is_list_ && ended_ && !is_closed)
      fail(findings::table_damaged({{"format", "JSON"}, {"detail", TR("it ends early")}}).in(table_.file));
    if (used == 0 && text.size() > longest_streamed_row) rows_.add_sequence(text, false);  // Says what is wrong.
    text_->drop(used);
    return used > 0;
  }

  std::unique_ptr<TextPieces> text_;
  StreamOptions options_;
  bool is_list_;
  bool ended_ = false;
  Table table_;
  JsonRows rows_;
  std::optional<TablePart> first_;
};

}  // namespace

std::unique_ptr<TableStream> stream_json(std::unique_ptr<TextPieces> text, const StreamOptions& options) {
  const std::string_view start = text->held();
  const size_t first = start.find_first_not_of(between_values);
  if (first == std::string_view::npos) return nullptr;
  const bool is_one_value =
      start.find_first_not_of(between_values, end_of_value(start, first)) == std::string_view::npos;
  if (is_one_value && start[first] != '[') return nullptr;
  auto stream = std::make_unique<JsonStream>(std::move(text), options, is_one_value, /*only_typed=*/false);
  return stream->can_stream() ? std::move(stream) : nullptr;
}

}  // namespace fettle
