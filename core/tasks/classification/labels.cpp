#include "core/tasks/classification/labels.h"

#include <set>

#include "core/base/text.h"
#include "core/data/findings.h"
#include "core/data/label_cells.h"
#include "core/data/label_names.h"
#include "core/tables/findings.h"
#include "core/tasks/classification/findings.h"
#include "core/tasks/classification/label_column.h"
#include "core/tasks/classification/outputs/targets.h"
#include "core/unicode/unicode.h"

namespace fettle::classification {
namespace {

using Names = std::vector<std::string>;

/// The same for names that look alike.
std::string folded(const std::string& name) {
  const std::string text = unicode::lower(unicode::normalize(name, unicode::Form::nfkc));
  return text.substr(0, text.find_last_not_of('.') + 1);
}

/// Rows of one source with something wrong, gathered by the kind of fault. The first of each kind is quoted.
class Faults {
 public:
  explicit Faults(const Source& source) : source_(source) {}

  void add(const FindingKind& kind, size_t row, size_t column, std::string_view value,
           const Json& change = Json::object()) {
    Fault& fault = faults_[kind.code];
    if (fault.rows.empty())
      fault = {{}, {{"column", source_.table.columns[column]}, {"value", excerpt(value)}}, change};
    if (fault.rows.empty() || fault.rows.back() != row) fault.rows.push_back(row);
  }

  void report(Findings& found) const {
    for (const auto& [code, fault] : faults_) {
      found.push_back(
          source_.table.finding(*FindingKind::find(code), fault.rows, fault.args).about(options::label_columns.key));
      found.back().change = fault.change;
    }
  }

 private:
  struct Fault {
    std::vector<size_t> rows;
    Json args;
    Json change;
  };

  const Source& source_;
  std::map<std::string, Fault> faults_;
};

class LabelReader {
 public:
  LabelReader(std::span<Source> sources, const Config& config, const Edits& edits, Findings& found)
      : sources_(sources), config_(config), edits_(edits), found_(found), column_(sources, config, edits, found) {
    if (const auto file = config.find(options::label_names)) {
      numbered_names_ = read_label_names(*file, used_numbers(), found);
      for (const auto& entry : numbered_names_) given_names_.push_back(entry.second);
    }
  }

  LabelScheme read(const Names& known_order) {
    if (sources_[0].rows.empty()) fail(findings::table_empty().in(sources_[0].table.file));
    Names positions = by_position() ? position_names() : given_names_;
    for (std::string& name : positions) name = edits_.renamed(name);
    const Names own_order = positions.empty() ? class_names() : with_edited_labels(positions);
    if (own_order.size() > max_labels)
      fail(findings::too_many_labels({{"count", own_order.size()}, {"limit", max_labels}})
               .about(options::label_columns.key));
    const bool same_labels =
        known_order.size() == own_order.size() &&
        std::set(known_order.begin(), known_order.end()) == std::set(own_order.begin(), own_order.end());
    scheme_ = {column_.type(), same_labels ? known_order : own_order, by_position()};
    for (size_t i = 0; i < scheme_.names.size(); ++i) outputs_[scheme_.names[i]] = i;
    for (const std::string& name : positions) output_at_position_.push_back(outputs_[name]);
    for (Source& source : sources_) fill_targets(source);
    return scheme_;
  }

 private:
  bool by_position() const { return column_.form().by_position(); }

  std::set<int64_t> used_numbers() const {
    std::set<int64_t> used;
    for (const Source& source : by_position() ? std::span<Source>() : sources_) {
      for (const size_t row : source.rows) {
        for (const std::string& item : column_.items_of(source, row).value_or(Names())) {
          if (const auto number = parse_integer(class_name(item))) used.insert(*number);
        }
      }
    }
    return used;
  }

  Names position_names() const {
    if (given_names_.size() == column_.form().width) return given_names_;
    if (!given_names_.empty()) {
      fail(findings::label_names_invalid({{"detail", std::to_string(given_names_.size()) + " names are given for " +
                                                         std::to_string(column_.form().width) + " labels"}})
               .in(config_[options::label_names]));
    }
    const Source& train = sources_[0];
    const bool is_vector =
        column_.form().kind == LabelForm::Kind::vector || column_.form().kind == LabelForm::Kind::bare_vector;
    Names names;
    for (size_t i = 0; i < column_.form().width; ++i) {
      const std::string name = is_vector ? std::to_string(i) : train.table.columns[train.columns.labels[i]];
      names.push_back(std::count(names.begin(), names.end(), name) == 0 ? name : name + " " + std::to_string(i));
    }
    return names;
  }

  /// Merged names count once, and a row may have been given a name that is new.
  Names with_edited_labels(Names names) const {
    for (const auto& [row, label] : sources_[0].edited) {
      for (const Json& name : label) {
        if (name.is_string() && column_.type() != ProblemType::regression) names.push_back(name);
      }
    }
    std::set<std::string> seen;
    std::erase_if(names, [&](const std::string& name) { return !seen.insert(name).second; });
    return names;
  }

  /// The training file's classes, in the order of their numbers or else of their names.
  Names class_names() {
    std::map<std::string, size_t> counts;
    for (const size_t row : sources_[0].rows) {
      if (const auto edit = sources_[0].edited.find(row); edit != sources_[0].edited.end()) {
        for (const Json& name : edit->second) ++counts[as_cell(name)];
      } else {
        for (const std::string& item : column_.items_of(sources_[0], row).value_or(Names()))
          ++counts[edits_.renamed(class_name(item))];
      }
    }
    for (const auto& entry : counts) spellings_[folded(entry.first)].push_back(entry.first);
    Names names;
    Names alike;
    for (const auto& [key, variants] : spellings_) {
      if (config_[options::merge_labels]) {
        names.push_back(*std::max_element(variants.begin(), variants.end(),
                                          [&](const auto& a, const auto& b) { return counts[a] < counts[b]; }));
        merged_[key] = names.back();
        continue;
      }
      names.insert(names.end(), variants.begin(), variants.end());
      if (variants.size() > 1) alike.push_back(join(variants, " / "));
    }
    if (!alike.empty())
      found_.push_back(findings::labels_alike({{"labels", alike}})
                           .in(sources_[0].table.file)
                           .mended_by(options::merge_labels.key, true));
    std::sort(names.begin(), names.end());
    if (std::all_of(names.begin(), names.end(), parse_number)) {
      std::stable_sort(names.begin(), names.end(),
                       [](const std::string& a, const std::string& b) { return parse_number(a) < parse_number(b); });
    }
    return names;
  }

  std::optional<size_t> output_of(const std::string& item) const {
    std::string name = class_name(item);
    if (const auto number = parse_integer(name); number && numbered_names_.contains(*number))
      name = numbered_names_.at(*number);
    return output_named(edits_.renamed(name));
  }

  std::optional<size_t> output_named(std::string name) const {
    if (const auto same = merged_.empty() ? merged_.end() : merged_.find(folded(name)); same != merged_.end())
      name = same->second;
    const auto found = outputs_.find(name);
    return found == outputs_.end() ? std::nullopt : std::optional(found->second);
  }

  using Values = std::vector<std::pair<size_t, float>>;  // output, target

  Values edited_values(const Json& label, size_t row, size_t column, Faults& faults) const {
    Values values;
    const bool scores = column_.type() == ProblemType::regression;
    for (const Json& item : label) {
      const std::optional<size_t> output = scores ? values.size() : output_named(as_cell(item));
      const std::optional<double> value = scores ? parse_score(as_cell(item)) : 1;
      if (!output || !value || *output >= scheme_.names.size()) {
        faults.add(scores ? findings::label_not_number : findings::label_unseen, row, column, as_cell(item));
        return {};
      }
      values.emplace_back(*output, static_cast<float>(*value));
    }
    if (column_.type() == ProblemType::single_label && values.size() != 1)
      faults.add(findings::label_not_single, row, column, "");
    return values;
  }

  void add_unknown_label(Faults& faults, size_t row, size_t column, const std::string& item) const {
    if (!given_names_.empty()) return faults.add(findings::label_unnamed, row, column, item);
    if (!spellings_.contains(folded(class_name(item)))) return faults.add(findings::label_unseen, row, column, item);
    faults.add(findings::label_spelt_otherwise, row, column, item, {{options::merge_labels.key, true}});
  }

  Values values_of(const Source& source, size_t row, Faults& faults) const {
    const std::vector<size_t>& columns = source.columns.labels;
    if (source.edited.contains(row)) return edited_values(source.edited.at(row), row, columns[0], faults);
    const std::optional<Names> items = column_.items_of(source, row);
    if (!items || (by_position() && items->size() != column_.form().width)) {
      faults.add(findings::label_list_invalid, row, columns[0], source.table.cell(row, columns[0]));
      return {};
    }
    Values values;
    for (size_t i = 0; i < items->size(); ++i) {
      const std::string& item = (*items)[i];
      const size_t column = columns[std::min(i, columns.size() - 1)];
      const std::optional<size_t> output = by_position() ? output_at_position_[i] : output_of(item);
      const std::optional<double> value = by_position() ? column_.value_of(item) : 1;
      if (!output) {
        add_unknown_label(faults, row, column, item);
      } else if (!value) {
        faults.add(findings::label_not_number, row, column, item,
                   column_.is_marker(item) ? Json{{options::unlabelled.key, "skip"}} : Json::object());
      } else if (column_.type() != ProblemType::regression && (*value < 0 || *value > 1)) {
        faults.add(findings::label_out_of_range, row, column, item);
      } else {
        values.emplace_back(*output, static_cast<float>(*value));
      }
    }
    if (column_.type() != ProblemType::single_label || values.size() != items->size()) return values;
    std::erase_if(values, [](const auto& value) { return value.second < 0.5F; });
    if (values.size() != 1) faults.add(findings::label_not_single, row, columns[0], "");
    return values;
  }

  void fill_targets(Source& source) const {
    Faults faults(source);
    const bool scores = column_.type() == ProblemType::regression;
    const bool has_values = scores || (by_position() && column_.type() == ProblemType::multi_label);
    Ragged<int32_t> outputs;
    Ragged<float> values;
    outputs.offsets.reserve(source.rows.size() + 1);
    for (const size_t row : source.rows) {
      // Two labels may have been merged. The higher target stands, or among scores the later one.
      std::map<size_t, float> target;
      for (size_t output = 0; scores && output < scheme_.names.size(); ++output) target[output] = 0;
      for (const auto& [output, value] : values_of(source, row, faults)) {
        if (scores || value > 0) target[output] = scores ? value : std::max(target[output], value);
      }
      for (const auto& [output, value] : target) {
        outputs.values.push_back(static_cast<int32_t>(output));
        if (has_values) values.values.push_back(value);
      }
      outputs.end_row();
      if (has_values) values.end_row();
    }
    source.targets = {};
    source.targets.add(Target::outputs_array, std::move(outputs));
    if (has_values) source.targets.add(Target::values_array, std::move(values));
    faults.report(found_);
  }

  std::span<Source> sources_;
  const Config& config_;
  const Edits& edits_;
  Findings& found_;
  LabelColumn column_;
  LabelNames numbered_names_;
  Names given_names_;                          ///< The same, in order.
  std::map<std::string, Names> spellings_;     ///< Folded name → those of the training file.
  std::map<std::string, std::string> merged_;  ///< Folded name → the commonest spelling.
  LabelScheme scheme_;
  std::map<std::string, size_t> outputs_;
  std::vector<size_t> output_at_position_;
};

}  // namespace

LabelScheme read_labels(std::span<Source> sources, const Config& config, const Edits& edits,
                        const std::vector<std::string>& known_order, Findings& found) {
  return LabelReader(sources, config, edits, found).read(known_order);
}

}  // namespace fettle::classification
