#include <iostream>

#include "app/cli/commands.h"
#include "core/base/process.h"
#include "core/learner/findings.h"
#include "core/learner/name_vectors.h"
#include "core/learner/pool.h"

namespace fettle::cli {

ExitStatus vectors(const Arguments& arguments, Console& console) {
  Arguments without_names = arguments;  // To other commands, --label names a column.
  without_names.labels.clear();
  const Config config = config_of(without_names, Config::load(arguments.target));
  throw_if_errors(config.missing_options());
  for (const OptionSpec* input : std::initializer_list<const OptionSpec*>{
           &options::train, &options::validation, &options::test, &options::pool, &options::edits}) {
    std::error_code absent;
    if (config.value(*input).is_string() && fs::equivalent(as_cell(config.value(*input)), arguments.out, absent))
      fail(findings::vectors_over_input({{"key", input->key}}).in(arguments.out));
  }
  hold_stop_signals();
  const OnProgress on_progress = console.on_progress();
  Findings found;
  const bool of_names = !arguments.labels.empty();
  const Source source =
      of_names ? Source() : open_texts(config, *find_option("data." + arguments.of), on_progress, found);
  require_few_enough_texts(source.table.rows());
  FrozenEncoder encoder(config, source.columns.pair.has_value(), on_progress);
  const Vectors all = of_names ? name_vectors(encoder.cache, arguments.labels)
                               : encoder.cache.of_rows(encoder.cache.tokenize(texts_of(source)));
  all.save(arguments.out);
  console.clear();
  console.show(found);
  const Json result = {
      {"rows", all.rows()}, {"width", all.width}, {"computed", encoder.cache.computed()}, {"findings", found}};
  std::cout << (arguments.json
                    ? to_text(result, 2)
                    : fill_in("Saved {rows} {rows|vector|vectors} of {width} values; {computed} had to be computed.",
                              result))
            << '\n';
  return ExitStatus::done;
}

}  // namespace fettle::cli
