#pragma once

#include <QLineEdit>
#include <functional>

namespace fettle::ui {

enum class PathKind { file, folder, new_file };
using OnPath = std::function<void(const QString&)>;

/// Opens in the folder that was last chosen for such a file. `suggested` is a name to offer, or a whole path. A new
/// file gets the ending of the chosen filter if it has none.
void ask_for_path(QWidget* parent, PathKind kind, const QString& filters, const OnPath& then,
                  const QString& suggested = {});
/// Asks for a table, a config, or another tool's config.
void ask_for_data(QWidget* parent, const OnPath& then);
/// Puts a Browse button, named "browse", inside the field. A chosen path counts as typed and entered.
void add_browse(QLineEdit* field, PathKind kind);
/// A name to suggest for what is made from a file: "reviews.csv.gz" and "-cleaned.csv" give "reviews-cleaned.csv".
QString name_after(const QString& path, const QString& ending);

}  // namespace fettle::ui
