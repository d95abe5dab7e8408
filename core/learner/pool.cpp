#include "core/learner/pool.h"

#include "core/base/findings.h"
#include "core/data/open_table.h"
#include "core/data/unlabelled.h"
#include "core/learner/findings.h"

namespace fettle {
namespace {

Source with_columns(Table table, const Config& config) {
  Source source;
  source.table = std::move(table);
  take_model_marks(source.table);
  Findings unasked;
  if (!collect(unasked, [&] { source.columns = choose_columns(source.table, config, unasked); }))
    source.columns = choose_text_columns(source.table, config);
  return source;
}

}  // namespace

Source open_texts(const Config& config, const OptionSpec& file, const OnProgress& on_progress, Findings& found) {
  if (!config.value(file).is_string()) fail(findings::texts_not_named({{"key", file.key}}).about(file.key));
  const auto read = [&](const fs::path& path, const ReadOptions& options) {
    return open_table(path, options, on_progress);
  };
  Table table = read(config[options::train], read_options_of(config));
  add_label_column(table, Edits::of(config), config);
  Source train = with_columns(std::move(table), config);
  if (&file == &options::train) return train;
  if (&file == &options::pool) return read_pool(train, config, read, found);

  Config alike = config;
  record_columns(train.table, train.columns, alike);
  ReadOptions held_out = read_options_of(alike);
  held_out.for_validation = true;
  Table validation = read(config.value(file).get<std::string>(), held_out);
  if (!validation.has_header && validation.columns.size() == train.table.columns.size())
    validation.columns = train.table.columns;
  return with_columns(std::move(validation), alike);
}

std::vector<TextPair> texts_of(const Source& source) {
  std::vector<TextPair> texts;
  for (size_t row = 0; row < source.table.rows(); ++row) texts.push_back({source.text(row), source.pair(row)});
  return texts;
}

void require_few_enough_texts(size_t count) {
  constexpr size_t most_texts = 500000;
  if (count > most_texts) fail(findings::pool_too_large({{"rows", count}, {"limit", most_texts}}));
}

}  // namespace fettle
