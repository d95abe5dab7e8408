#include "ui/widgets/differences.h"

#include <QRegularExpression>

namespace fettle::ui {
namespace {

/// Words, and single other characters. Comparing takes time for every pair, so the end of a long text is one piece.
QStringList pieces_to_compare(const QString& text) {
  constexpr qsizetype most = 1000;
  static const QRegularExpression piece(R"(\p{Han}|\w+|.)", QRegularExpression::UseUnicodePropertiesOption |
                                                                QRegularExpression::DotMatchesEverythingOption);
  QStringList pieces;
  for (auto matches = piece.globalMatch(text); matches.hasNext() && pieces.size() <= most;) {
    const QRegularExpressionMatch match = matches.next();
    pieces << (pieces.size() < most ? match.captured() : text.mid(match.capturedStart()));
  }
  return pieces;
}

void add_piece(std::vector<Span>& spans, const QString& piece, Span::Look look) {
  if (spans.empty() || spans.back().look != look) spans.push_back({{}, look});
  spans.back().text += piece;
}

}  // namespace

std::pair<std::vector<Span>, std::vector<Span>> mark_differences(const QString& first, const QString& second) {
  const QStringList a = pieces_to_compare(first);
  const QStringList b = pieces_to_compare(second);
  // The length of the longest subsequence that `a` from i on has in common with `b` from j on.
  std::vector<int> lengths((a.size() + 1) * (b.size() + 1));
  const auto common = [&](qsizetype i, qsizetype j) -> int& { return lengths[i * (b.size() + 1) + j]; };
  for (qsizetype i = a.size(); i-- > 0;) {
    for (qsizetype j = b.size(); j-- > 0;)
      common(i, j) = a[i] == b[j] ? common(i + 1, j + 1) + 1 : std::max(common(i + 1, j), common(i, j + 1));
  }
  std::pair<std::vector<Span>, std::vector<Span>> marked;
  for (qsizetype i = 0, j = 0; i < a.size() || j < b.size();) {
    if (i < a.size() && j < b.size() && a[i] == b[j]) {
      add_piece(marked.first, a[i++], Span::Look::plain);
      add_piece(marked.second, b[j++], Span::Look::plain);
    } else if (j == b.size() || (i < a.size() && common(i + 1, j) >= common(i, j + 1))) {
      add_piece(marked.first, a[i++], Span::Look::marked_too);
    } else {
      add_piece(marked.second, b[j++], Span::Look::marked_too);
    }
  }
  return marked;
}

}  // namespace fettle::ui
