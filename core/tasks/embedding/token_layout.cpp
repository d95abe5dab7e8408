#include "core/tasks/embedding/token_layout.h"

#include <algorithm>

#include "core/examples/shared_texts.h"

namespace fettle::embedding {
namespace {

template <class T>
void copy_array(const ExampleStore& from, const char* name, ExampleStore& into) {
  if (!from.has(name)) return;
  const RaggedView<T> view = from.array<T>(name);
  into.add(name, Ragged<T>{{view.offsets.begin(), view.offsets.end()}, {view.values.begin(), view.values.end()}});
}

void copy_layout(const ExampleStore& from, ExampleStore& into) {
  copy_array<uint8_t>(from, kinds_array, into);
  copy_array<float>(from, grades_array, into);
  for (const char* name : {numbers_array, relevant_array, companions_array, text_numbers_array})
    copy_array<int32_t>(from, name, into);
}

template <class T>
Ragged<T> field_of_rows(const std::vector<LaidOutRow>& rows, std::vector<T> LaidOutRow::*field) {
  Ragged<T> array;
  for (const LaidOutRow& row : rows) array.add(row.*field);
  return array;
}

}  // namespace

fs::path tokenize_layout(const std::vector<LaidOutRow>& rows, const Tokenizer& tokenizer, const Truncation& truncation,
                         const OnProgress& on_progress) {
  Digest key = token_cache_key(tokenizer, truncation);
  key.add_field("search 1");
  std::vector<TextPair> texts;
  std::vector<uint8_t> kinds;
  for (const LaidOutRow& row : rows) {
    texts.push_back({row.text, row.pair});
    kinds.push_back(static_cast<uint8_t>(row.kind));
    key.add_field(row.text).add(row.pair ? "2" : "1").add_field(row.pair.value_or(""));
  }
  ExampleStore layout;
  layout.add(kinds_array, Ragged<uint8_t>::of_width(std::move(kinds), 1));
  layout.add(numbers_array, field_of_rows(rows, &LaidOutRow::numbers));
  layout.add(relevant_array, field_of_rows(rows, &LaidOutRow::relevant));
  layout.add(grades_array, field_of_rows(rows, &LaidOutRow::grades));
  if (!rows.empty() && !rows[0].text_numbers.empty()) {
    layout.add(companions_array, field_of_rows(rows, &LaidOutRow::companions));
    layout.add(text_numbers_array, field_of_rows(rows, &LaidOutRow::text_numbers));
  }
  layout.for_each_buffer([&](std::string_view bytes) { key.add_field(bytes); });
  return cached_tokens(key, [&] {
    ExampleStore tokens = tokenize_rows(tokenizer, texts, truncation, on_progress).finish();
    copy_layout(layout, tokens);
    return tokens;
  });
}

ExampleStore layout_of(const ExampleStore& tokens) {
  ExampleStore layout;
  copy_layout(tokens, layout);
  return layout;
}

std::vector<int64_t> rows_of_kinds(const ExampleStore& layout, std::initializer_list<RowKind> kinds) {
  const std::span<const uint8_t> all = layout.array<uint8_t>(kinds_array).values;
  std::vector<int64_t> rows;
  for (int64_t row = 0; row < std::ssize(all); ++row) {
    if (std::ranges::count(kinds, static_cast<RowKind>(all[row])) > 0) rows.push_back(row);
  }
  return rows;
}

}  // namespace fettle::embedding
