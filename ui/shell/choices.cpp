#include "ui/shell/choices.h"

#include <QPushButton>
#include <QRegularExpression>
#include <QTabWidget>

#include "ui/models/format.h"
#include "ui/widgets/reveal.h"

namespace fettle::ui {
namespace {

QString without_mnemonic(QString text) {
  static const QRegularExpression mark(R"(\(&\w\)|&(.))");
  return text.replace(mark, "\\1");
}

void add_menu_choices(std::vector<Choice>& choices, const QList<QAction*>& actions, const QString& place) {
  for (QAction* action : actions) {
    if (action->isSeparator() || !action->isEnabled()) continue;
    const QString name = without_mnemonic(action->text());
    if (action->menu() != nullptr) {
      add_menu_choices(choices, action->menu()->actions(), name);
    } else {
      const auto act = [action = QPointer(action)] {
        if (action) action->trigger();
      };
      choices.push_back({name, place, action->shortcut().toString(QKeySequence::NativeText), {}, act});
    }
  }
}

/// `go` shows the page.
void add_page_choices(std::vector<Choice>& choices, QWidget* page, const QString& place,
                      const std::function<void()>& go) {
  const auto add = [&](const QString& name, QWidget* widget, const std::function<void()>& then) {
    const auto same = [&](const Choice& other) { return other.name == name && other.place == place; };
    if (name.isEmpty() || !widget->isEnabled() || !can_reveal(widget, page) || std::ranges::any_of(choices, same))
      return;
    // A button may show its key after two spaces.
    choices.push_back({without_mnemonic(name.section("  ", 0, 0)),
                       place,
                       name.section("  ", 1),
                       {},
                       [go, then, widget = QPointer(widget)] {
                         if (!widget) return;
                         go();
                         reveal(widget);
                         then();
                       }});
  };
  for (QPushButton* action : page->findChildren<QPushButton*>()) {
    // These mean nothing away from the fold or the finding that they belong to.
    if (QStringList{"fold", "mend", "show_rows"}.contains(action->objectName())) continue;
    add(action->text().isEmpty() ? action->accessibleName() : action->text(), action, [action] { action->click(); });
  }
  for (QTabWidget* tabs : page->findChildren<QTabWidget*>()) {
    for (int tab = 0; tab < tabs->count(); ++tab) {
      if (tabs->isTabVisible(tab)) add(tabs->tabText(tab), tabs, [tabs, tab] { tabs->setCurrentIndex(tab); });
    }
  }
}

Step step_of(const OptionSpec& option) {
  const std::string_view key = option.key;
  if (key.starts_with("data.")) return Step::data;
  if (key.starts_with("model.")) return Step::model;
  return key.starts_with("hardware.") ? Step::devices : Step::train;
}

/// The object name of the control that sets an option.
const char* field_of(const OptionSpec& option) {
  if (&option == &options::group_column || &option == &options::time_column) return "split_by";
  return &option == &options::train ? "change_file" : option.key;
}

Choice option_choice(const OptionSpec& option, Navigator& navigator, const PageStack& pages) {
  const Step step = step_of(option);
  const auto act = [&navigator, &pages, &option, step] {
    navigator.go_to_step(step);
    const QWidget* page = pages.page_of(step);
    auto* field = page->findChild<QWidget*>(field_of(option));
    if (field != nullptr && can_reveal(field, page)) reveal(field);
  };
  return {translated(option.label), step_names().at(static_cast<int>(step)), option.key, in_words(option.help), act};
}

/// Lower is better; nothing if a word is missing.
std::optional<int> match_of(const Choice& choice, const QString& query) {
  const QStringList words = query.split(' ', Qt::SkipEmptyParts);
  const auto has_all = [&](const QString& text) {
    return std::ranges::all_of(words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
  };
  const QString line = choice.name + ' ' + choice.place + ' ' + choice.keys;
  const std::array tests = {choice.name.compare(query, Qt::CaseInsensitive) == 0 || choice.keys == query,
                            choice.name.startsWith(query, Qt::CaseInsensitive), has_all(choice.name), has_all(line),
                            has_all(line + ' ' + choice.more)};
  const auto* const passed = std::ranges::find(tests, true);
  return passed == tests.end() ? std::nullopt : std::optional(static_cast<int>(passed - tests.begin()));
}

}  // namespace

std::vector<Choice> gather_choices(Workspace& workspace, Menus& menus, const PageStack& pages) {
  std::vector<Choice> choices;
  Navigator& navigator = workspace.navigator;
  if (pages.other_page() != nullptr) add_page_choices(choices, pages.other_page(), Menus::tr("This page"), [] {});
  menus.refresh_lists();
  add_menu_choices(choices, menus.actions(), {});
  for (int index = 0; const QString& name : step_names(workspace.draft)) {
    const auto step = static_cast<Step>(index++);
    add_page_choices(choices, pages.page_of(step), name, [&navigator, step] { navigator.go_to_step(step); });
  }
  for (const OptionSpec* option : all_options()) {
    if (workspace.draft.uses(*option)) choices.push_back(option_choice(*option, navigator, pages));
  }
  for (const RunList::Entry& run : workspace.runs.entries()) {
    choices.push_back({run.name(), Menus::tr("Runs"), QLocale().toString(run.started, Menus::tr("d MMM HH:mm")),
                       qt(run.notes.note), [&navigator, path = run.path] { navigator.go_to_run(path); }});
  }
  return choices;
}

std::vector<size_t> rank_choices(const std::vector<Choice>& choices, const QString& query) {
  std::vector<std::pair<int, size_t>> matches;
  for (size_t i = 0; i < choices.size(); ++i) {
    if (const auto match = query.isEmpty() ? 0 : match_of(choices[i], query)) matches.emplace_back(*match, i);
  }
  std::ranges::sort(matches);
  std::vector<size_t> order(matches.size());
  std::ranges::transform(matches, order.begin(), &std::pair<int, size_t>::second);
  return order;
}

}  // namespace fettle::ui
