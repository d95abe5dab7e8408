#pragma once

#include <QAbstractItemView>
#include <QSortFilterProxyModel>

#include "ui/models/navigator.h"

/// Runs as the items of a list or a table.
namespace fettle::ui {

/// The runs with their icons, to be sorted and filtered.
class RunItems : public QSortFilterProxyModel {
 public:
  explicit RunItems(RunList& runs, QObject* parent = nullptr);

  /// Keeps the runs that show each of the words in some column.
  void set_filter(const QString& words);

  QVariant data(const QModelIndex& index, int role) const override;

 protected:
  bool filterAcceptsRow(int row, const QModelIndex& parent) const override;

 private:
  const RunList& runs_;
  QStringList words_;
};

/// A run whose model has learnt nothing gets no tick. `outcome` may be null.
QIcon run_icon(RunStatus status, const RunList::Outcome* outcome);

/// The folders of the selected runs, from the bottom up: by default that is oldest first.
QStringList selected_runs(const QAbstractItemView* view);

void add_run_menu(QAbstractItemView* view, RunList& runs, Navigator& navigator);
void ask_to_trash(QWidget* parent, RunList& runs, const QStringList& paths);
/// If there are mirrors among the folders, it also offers to delete their hosts' copies.
void ask_before_trashing(QWidget* parent, const QString& question, QString detail,
                         const std::vector<const MirrorState*>& mirrors, const std::function<void(HostCopy)>& trash);

}  // namespace fettle::ui
