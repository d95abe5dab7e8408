#include "ui/widgets/marked_text.h"

#include <QScrollBar>

#include "core/base/text.h"
#include "ui/models/format.h"
#include "ui/widgets/theme.h"

namespace fettle::ui {
namespace {

QTextCharFormat format_of(Span::Look look) {
  using enum Span::Look;
  QTextCharFormat format;
  if (look == speaker) format.setFontWeight(QFont::DemiBold);
  if (look == speaker || look == muted) format.setForeground(theme().colour(look == muted ? "muted" : "accent"));
  if (look == marked || look == marked_too) {
    QColor ground = theme().colour("accent");
    ground.setAlphaF(look == marked ? 0.2F : 0.34F);
    format.setBackground(ground);
  }
  return format;
}

QString speaker_of(const Json& message) {
  const std::string role = value_or<std::string>(message, "role", "");
  if (role == "user") return MarkedText::tr("User");
  if (role == "system") return MarkedText::tr("System", "a speaker in a dialogue");
  if (role == "tool") return MarkedText::tr("Tool");
  if (role != "assistant") return qt(excerpt(role));
  return is_answer(message) ? MarkedText::tr("Assistant") : MarkedText::tr("Assistant, not trained on");
}

}  // namespace

MarkedText::MarkedText(const char* name, const QString& accessible_name) : ReadingView(name, accessible_name) {
  setUndoRedoEnabled(false);
  connect(&theme(), &Theme::changed, this, [this] {
    clear();
    draw(0, 0);
  });
}

void MarkedText::show_spans(std::vector<Span> spans) {
  const std::vector<Span> before = std::exchange(spans_, std::move(spans));
  const size_t last = before.size() - 1;
  if (!before.empty() && spans_.size() > last && std::equal(before.begin(), before.end() - 1, spans_.begin()) &&
      spans_[last].look == before[last].look && spans_[last].text.startsWith(before[last].text))
    return draw(last, before[last].text.size());
  clear();
  draw(0, 0);
  moveCursor(QTextCursor::Start);
}

void MarkedText::follow_spans(std::vector<Span> spans) {
  QScrollBar* bar = verticalScrollBar();
  const bool at_end = bar->value() == bar->maximum();
  show_spans(std::move(spans));
  if (at_end) bar->setValue(bar->maximum());
}

void MarkedText::draw(size_t first, qsizetype shown) {
  QTextCursor end(document());
  end.movePosition(QTextCursor::End);
  end.beginEditBlock();
  for (size_t i = first; i < spans_.size(); ++i)
    end.insertText(spans_[i].text.mid(i == first ? shown : 0), format_of(spans_[i].look));
  end.endEditBlock();
}

std::vector<Span> spans_of(const Dialogue& dialogue) {
  size_t room = 40000;
  std::vector<Span> spans;
  const auto add = [&](const QString& speaker, const std::string& text) {
    spans.push_back({(spans.empty() ? "" : "\n\n") + speaker + '\n', Span::Look::speaker});
    spans.push_back({qt(excerpt(text, room))});
    room -= std::min(room, text.size() + 20);
  };
  if (!dialogue.tools.is_null()) add(MarkedText::tr("Tools"), excerpt(to_text(dialogue.tools), room / 4));
  for (const Json& message : dialogue.messages) {
    if (room == 0) {
      spans.push_back({"\n\n" + MarkedText::tr("The text goes on. Copy its row to get all of it."), Span::Look::muted});
      break;
    }
    add(speaker_of(message), text_of_turn(message));
  }
  return spans;
}

}  // namespace fettle::ui
