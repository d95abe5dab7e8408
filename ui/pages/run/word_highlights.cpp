#include "ui/pages/run/word_highlights.h"

#include <QGridLayout>

#include "core/base/text.h"
#include "ui/models/format.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

namespace fettle::ui {
namespace {

/// `strength` goes up to 1.
QColor highlight_colour(bool against, double strength) {
  QColor colour = theme().series(against ? 2 : 0);
  colour.setAlphaF(static_cast<float>(0.12 + 0.33 * strength));
  return colour;
}

/// Qt counts in UTF-16, where an emoji is two.
int place_of_code_point(const QString& text, int64_t code_points) {
  int place = 0;
  for (; code_points > 0 && place < text.size(); --code_points) place += text[place].isHighSurrogate() ? 2 : 1;
  return place;
}

QTextEdit::ExtraSelection highlight_of(QPlainTextEdit* field, const Json& word, double strength) {
  const QString text = field->toPlainText();
  const bool against = word["effect"] < 0;
  QTextEdit::ExtraSelection mark{QTextCursor(field->document()), {}};
  mark.cursor.setPosition(place_of_code_point(text, word["start"]));
  mark.cursor.setPosition(place_of_code_point(text, word["end"]), QTextCursor::KeepAnchor);
  mark.format.setBackground(highlight_colour(against, strength));
  mark.format.setFontUnderline(against);
  return mark;
}

}  // namespace

WordHighlights::WordHighlights(QPlainTextEdit* text, QPlainTextEdit* pair)
    : fields_{text, pair}, keys_{label(""), label("")}, lists_{new ElidedLabel, new ElidedLabel} {
  auto* grid = new QGridLayout(this);
  grid->setContentsMargins({});
  grid->setHorizontalSpacing(theme().size("gap"));
  grid->setVerticalSpacing(theme().size("tight"));
  grid->setColumnStretch(1, 1);
  for (int side = 0; side < 2; ++side) {
    grid->addWidget(keys_.at(side), side, 0);
    grid->addWidget(lists_.at(side), side, 1);
    lists_.at(side)->setObjectName(side == 0 ? "words_for" : "words_against");
  }
  setToolTip(tr("Each word is left out in turn. The stronger its mark, the more that changes the prediction."));
  connect(&theme(), &Theme::changed, this, &WordHighlights::draw);
  draw();
}

void WordHighlights::show_words(const Json& words, bool is_value) {
  words_ = words;
  if (!words.empty()) is_value_ = is_value;
  draw();
}

void WordHighlights::draw() {
  constexpr double faintest = 0.15;  // Of the strongest effect.
  std::array<QList<QTextEdit::ExtraSelection>, 2> marks;
  std::array<QStringList, 2> named;
  for (const Json& word : words_) {
    const double strength = std::abs(word["effect"].get<double>() / words_[0]["effect"].get<double>());
    if (strength < faintest) break;
    const size_t field = word["in_pair"] == true ? 1 : 0;
    marks.at(field) << highlight_of(fields_.at(field), word, strength);
    named.at(word["effect"] < 0 ? 1 : 0) << qt(excerpt(word["text"].get<std::string>(), 40)).simplified();
  }
  const std::array names = {is_value_ ? tr("Raises it") : tr("Speaks for it"),
                            is_value_ ? tr("Lowers it") : tr("Speaks against it")};
  for (size_t side = 0; side < 2; ++side) {
    fields_.at(side)->setExtraSelections(marks.at(side));
    keys_.at(side)->setText(names.at(side));
    keys_.at(side)->setStyleSheet(QString("background: %1; border-radius: %2px; padding: 0 %2px; text-decoration: %3")
                                      .arg(highlight_colour(side == 1, 0.5).name(QColor::HexArgb))
                                      .arg(theme().size("tight"))
                                      .arg(side == 1 ? "underline" : "none"));
    lists_.at(side)->setText(named.at(side).isEmpty() ? "–" : named.at(side).join("  ·  "));
  }
}

}  // namespace fettle::ui
