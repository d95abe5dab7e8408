#pragma once

#include <map>

#include "core/data/source.h"

namespace fettle {

/// The newest. A file is written in format 1 unless it needs more, so that older releases refuse only what they would
/// misread.
inline constexpr int edits_format = 2;

/// Which row an edit is for. It goes by the row's content, so it survives a reordering of the file.
struct RowKey {
  size_t source;       ///< 0 for the training file and its pool, 1 for the validation file.
  std::string digest;  ///< Of the texts and the label cells.
  int64_t copy;        ///< Among rows with that very content, from 0.

  auto operator<=>(const RowKey&) const = default;  // NOLINT(modernize-use-nullptr): its 0 is the compiler's own.
};

/// For some of a source's rows, which must be in order.
std::vector<RowKey> keys_of(const Source& source, size_t source_number, const std::vector<size_t>& rows);

struct RowEdit {
  Json label;             ///< A name, a list of names, a score, or a list of spans. Null drops the row.
  std::string text;       ///< Its start, for whoever reads the file.
  bool by_model = false;  ///< The label is a model's guess, which was accepted unread.

  bool operator==(const RowEdit&) const = default;
};

/// The user's changes to labels, which are kept apart from the data.
struct Edits {
  /// Those of `data.edits`, or none.
  static Edits of(const Config& config);
  static Edits load(const fs::path& file);
  void save(const fs::path& file) const;

  /// Renames a label as it is called now. Giving it another's name merges the two.
  void rename(const std::string& from, const std::string& to);
  const std::string& renamed(const std::string& name) const;
  /// Marks a source's edited rows, and takes the dropped ones out of its `rows`.
  void apply_to(Source& source, size_t source_number, Findings& found) const;

  /// Whether rows are being labelled one by one, so that those without a label are no fault.
  bool is_labelling() const { return !classes.empty() || !column.empty(); }
  bool empty() const { return names.empty() && rows.empty() && !is_labelling(); }
  bool operator==(const Edits&) const = default;

  std::map<std::string, std::string> names;  ///< As in the data → as it is to be.
  std::map<RowKey, RowEdit> rows;            ///< Their labels are as they are to be.
  std::vector<std::string> classes = {};     ///< Those that the user has named. Some may have no row yet.
  std::string column = {};  ///< The name of a label column that the training file lacks, and is read with.
};

}  // namespace fettle
