// What a report says of each label. It needs only the answers, whose strings are the labels' names.

#include "core/base/text.h"
#include "core/metrics/confusion_counts.h"
#include "core/report/sections.h"

namespace fettle::report {
namespace {

using LabelPairs = std::map<std::pair<std::string, std::string>, int64_t>;

std::set<std::string> names_in(const Json& answer) {
  std::set<std::string> names;
  for (const Json& name : answer) names.insert(as_cell(name));
  return names;
}

Html share_with_interval(double hits, double trials) {
  if (trials == 0) return "–";
  const Interval ends = wilson_interval(hits / trials, trials);
  return Html(format_fixed(hits / trials, 2) + "\u2002") +
         tag("span", format_fixed(ends.low, 2) + " – " + format_fixed(ends.high, 2), "range");
}

Html confusion_matrix(const std::vector<std::string>& labels, const LabelPairs& pairs) {
  Html names = tag("th", "");
  Html body;
  for (size_t given = 0; given < labels.size(); ++given) {
    names += tag("th", tag("span", excerpt(labels[given], 40), labels[given].size() > 4 ? "upright" : nullptr));
    std::vector<int64_t> counts;
    for (const std::string& predicted : labels) {
      const auto found = pairs.find({labels[given], predicted});
      counts.push_back(found != pairs.end() ? found->second : 0);
    }
    const auto total =
        static_cast<double>(std::max<int64_t>(std::accumulate(counts.begin(), counts.end(), int64_t{0}), 1));
    Html cells = tag("th", excerpt(labels[given], 40), "figure");
    for (size_t predicted = 0; predicted < labels.size(); ++predicted) {
      const std::string shade =
          format_fixed(counts[predicted] > 0 ? 0.08 + 0.5 * static_cast<double>(counts[predicted]) / total : 0, 2);
      const std::string colour = predicted == given ? "36,99,209," : "176,88,154,";
      cells += Html::element("td", {{"style", "background:rgba(" + colour + shade + ')'}},
                             counts[predicted] > 0 ? grouped(counts[predicted]) : "");
    }
    body += tag("tr", cells);
  }
  return tag("p", "Given labels go down, and predicted ones across.", "muted") +
         tag("div", tag("table", tag("thead", tag("tr", names)) + tag("tbody", body), "matrix"), "wide");
}

Html commonest_confusions(const LabelPairs& pairs) {
  constexpr size_t most_pairs = 20;
  std::multimap<int64_t, std::pair<std::string, std::string>, std::greater<>> ordered;
  for (const auto& [pair, count] : pairs) {
    if (pair.first != pair.second) ordered.emplace(count, pair);
  }
  TableRows rows;
  for (const auto& [count, pair] : ordered) {
    if (rows.size() < most_pairs) rows.push_back({excerpt(pair.first), excerpt(pair.second), grouped(count)});
  }
  if (rows.empty()) return tag("p", "There are none.", "muted");
  return tag("p", "The commonest ones.", "muted") + table_of({"Given", "Predicted", "Rows"}, rows, 2);
}

}  // namespace

Html labels_part(const RunResults& results) {
  constexpr size_t most_labels = 100;
  if (!results.task->traits().has_classes) return {};
  std::map<std::string, ConfusionCounts> counts;
  for (size_t row = 0; row < results.rows(); ++row) {
    const std::set<std::string> given = names_in(results.given(row));
    const std::set<std::string> predicted = names_in(results.predicted(row));
    for (const std::string& name : given) counts[name].count(predicted.contains(name), true);
    for (const std::string& name : predicted) counts[name].count(!given.contains(name), false);
  }
  std::vector<std::string> labels = results.task->labels();
  std::ranges::stable_sort(labels, {},
                           [&](const std::string& name) { return counts[name].actual > 0 ? counts[name].f1() : 2; });
  const std::string order =
      labels.size() > most_labels ? "The worst 100 of " + grouped(std::ssize(labels)) + '.' : "Worst first.";
  labels.resize(std::min(labels.size(), most_labels));
  TableRows rows;
  for (const std::string& name : labels) {
    const ConfusionCounts& own = counts[name];
    rows.push_back({excerpt(name, 100), grouped(static_cast<int64_t>(own.actual)),
                    share_with_interval(own.hits, own.predicted), share_with_interval(own.hits, own.actual),
                    own.actual > 0 ? format_fixed(own.f1(), 2) : "No rows"});
  }
  return tag("h3", "Labels") + tag("p", order, "muted") +
         table_of({"Label", "Rows", "Precision", "Recall", "F1"}, rows, 1);
}

Html confusions_part(const RunResults& results) {
  constexpr size_t most_in_matrix = 15;
  constexpr size_t most_pairs_of_a_row = 100;
  if (!results.task->traits().has_classes) return {};
  const bool has_one_label = results.given(0).is_string();
  LabelPairs pairs;
  for (size_t row = 0; row < results.rows(); ++row) {
    const std::set<std::string> given = names_in(results.given(row));
    const std::set<std::string> predicted = names_in(results.predicted(row));
    if (given.size() * predicted.size() > most_pairs_of_a_row) continue;
    // Among several labels, a confusion is one that was missed beside one that was added.
    for (const std::string& right : given) {
      for (const std::string& said : predicted) {
        if (has_one_label || (!predicted.contains(right) && !given.contains(said))) ++pairs[{right, said}];
      }
    }
  }
  const std::vector<std::string>& labels = results.task->labels();
  return tag("h3", "Confusions") + (has_one_label && labels.size() <= most_in_matrix ? confusion_matrix(labels, pairs)
                                                                                     : commonest_confusions(pairs));
}

}  // namespace fettle::report
