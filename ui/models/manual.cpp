#include "ui/models/manual.h"

#include <QFile>
#include <QImage>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextTable>
#include <QUrl>

namespace fettle::ui {
namespace {

constexpr const char* manual_folder = ":/docs/";

QString manual_text(const QString& name) {
  QFile file(manual_folder + name);
  return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QTextCharFormat fitted_picture(QTextDocument& page, QTextImageFormat format, const ManualStyle& style) {
  const QImage picture(manual_folder + format.name());
  if (picture.isNull()) return format;
  const int width = std::min(picture.width(), style.picture_width);
  page.addResource(QTextDocument::ImageResource, QUrl(format.name()),
                   picture.scaledToWidth(qRound(width * style.pixel_ratio), Qt::SmoothTransformation));
  format.setWidth(width);
  return format;
}

void style_words(QTextDocument& page, const QTextBlock& block, const ManualStyle& style) {
  constexpr std::array heading_scale = {1.0, 1.7, 1.3, 1.1};
  const int level = std::min(block.blockFormat().headingLevel(), 3);
  for (const QTextLayout::FormatRange& range : block.textFormats()) {
    QTextCharFormat format = range.format;
    if (format.isImageFormat()) format = fitted_picture(page, format.toImageFormat(), style);
    const bool is_code = format.fontFixedPitch() || format.hasProperty(QTextFormat::FontFamilies) ||
                         block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
    if (is_code) format.setFontFamilies({"DejaVu Sans Mono", "monospace"});
    if (format.isAnchor()) format.setForeground(style.link);
    if (level > 0) format.setFontWeight(QFont::DemiBold);
    format.clearProperty(QTextFormat::FontSizeAdjustment);
    format.clearProperty(QTextFormat::FontPointSize);
    format.setProperty(QTextFormat::FontPixelSize,
                       qRound(style.font.pixelSize() * heading_scale.at(level)) - (is_code ? 1 : 0));
    QTextCursor words(block);
    words.setPosition(block.position() + range.start);
    words.setPosition(block.position() + range.start + range.length, QTextCursor::KeepAnchor);
    words.setCharFormat(format);
  }
}

void style_block(const QTextBlock& block, const ManualStyle& style) {
  const double em = style.font.pixelSize();
  QTextCursor cursor(block);
  QTextBlockFormat format = block.blockFormat();
  const bool is_code = format.hasProperty(QTextFormat::BlockCodeLanguage);
  const bool is_tight = is_code || cursor.currentTable() != nullptr;
  const double around = is_tight ? 0 : (block.textList() != nullptr ? em / 4 : em * 3 / 4);
  format.setTopMargin(format.headingLevel() > 1 ? 2 * em : around);
  format.setBottomMargin(around);
  format.setLineHeight(is_code ? 0 : em / 4, QTextBlockFormat::LineDistanceHeight);
  format.setNonBreakableLines(false);
  if (is_code) format.setBackground(style.ground);
  if (is_code) format.setTextIndent(em / 2);
  cursor.setBlockFormat(format);
}

void style_table(QTextTable& table, const ManualStyle& style) {
  QTextTableFormat format = table.format();
  format.setBorder(1);
  format.setBorderCollapse(true);
  format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
  format.setBorderBrush(style.line);
  format.setCellSpacing(0);
  format.setTopMargin(style.font.pixelSize() / 2.0);
  format.setBottomMargin(style.font.pixelSize());
  format.setCellPadding(style.font.pixelSize() / 2.0);
  format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
  table.setFormat(format);
  for (int column = 0; column < table.columns(); ++column) {
    QTextCharFormat heading = table.cellAt(0, column).format();
    heading.setBackground(style.ground);
    table.cellAt(0, column).setFormat(heading);
  }
}

}  // namespace

std::vector<ManualPage> manual_pages() {
  const QStringList files = {
      "guide.md",           "how-to.md",     "install.md",   "data.md",        "labels.md",       "few-labels.md",
      "entities.md",        "embeddings.md", "chat.md",      "preference.md",  "generation.md",   "models.md",
      "tuning.md",          "scores.md",     "reports.md",   "predicting.md",  "use.md",          "serving.md",
      "convert.md",         "upload.md",     "remote.md",    "scaling.md",     "large-models.md", "cluster.md",
      "troubleshooting.md", "options.md",    "reference.md", "performance.md", "architecture.md", "development.md"};
  std::vector<ManualPage> pages;
  for (const QString& file : files) pages.push_back({file, manual_text(file).section("# ", 1, 1).section('\n', 0, 0)});
  return pages;
}

std::unique_ptr<QTextDocument> typeset_manual(const QString& file, const ManualStyle& style) {
  auto page = std::make_unique<QTextDocument>();
  page->setUndoRedoEnabled(false);
  page->setDefaultFont(style.font);
  page->setMarkdown(manual_text(file));
  page->setDocumentMargin(2 * style.font.pixelSize());
  for (QTextBlock block = page->begin(); block.isValid(); block = block.next()) {
    style_block(block, style);
    style_words(*page, block, style);
  }
  for (QTextFrame* frame : page->rootFrame()->childFrames()) {
    if (auto* table = qobject_cast<QTextTable*>(frame)) style_table(*table, style);
  }
  return page;
}

QTextBlock heading_for(const QTextDocument& page, const QString& anchor) {
  static const QRegularExpression punctuation(R"([^\w\- ])");
  for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
    if (block.blockFormat().headingLevel() > 0 &&
        block.text().toLower().remove(punctuation).replace(' ', '-') == anchor)
      return block;
  }
  return {};
}

}  // namespace fettle::ui
