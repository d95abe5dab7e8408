#pragma once

#include "core/inspect/length_summary.h"
#include "ui/models/background.h"
#include "ui/models/data_view.h"

namespace fettle::ui {

/// How the draft's model sees the draft's tables.
struct TokenState {
  std::shared_ptr<const TokenView> view;
  std::shared_ptr<const std::vector<TokenCounts>> counts;  ///< Per source.
  std::optional<LengthSummary> lengths;
};

/// Keeps reading the draft's data in the background, quickest first: the first rows, the labels, the findings, the
/// tokens. What a change leaves alone is not read again.
class DataSession : public QObject {
  Q_OBJECT

 public:
  explicit DataSession(Draft& draft);
  ~DataSession() override { token_.renew(); }

  LabelEdits& edits() { return edits_; }
  /// Null until something has been read.
  const std::shared_ptr<const DataView>& view() const { return view_; }
  /// Every label that these tables have had, in the order of their colours. So no edit changes a label's colour.
  const std::vector<std::string>& coloured_labels() const { return coloured_labels_; }
  const TokenState& tokens() const { return tokens_; }
  bool is_reading() const { return stage_ == Stage::reading; }
  bool is_done() const { return stage_ == Stage::done; }

 Q_SIGNALS:
  /// `same_tables` says that rows still mean what they did.
  void view_changed(bool same_tables);
  void progressed();

 private:
  enum class Stage { reading, reviewing, done };
  struct ReadTable {
    ReadOptions options;
    fs::file_time_type written;
    Table table;
  };

  void refresh();
  void read(bool start_only);
  void show(const std::shared_ptr<const DataView>& view);
  void review();
  void count_tokens();
  /// Ends one part of the work.
  void add_findings(const Findings& found);

  Draft& draft_;
  LabelEdits edits_;
  CancellationToken token_;
  Json read_for_;
  SharedEdits read_edits_;
  Json tokens_for_;
  Stage stage_ = Stage::done;
  int parts_left_ = 0;
  std::map<fs::path, ReadTable> tables_;
  std::shared_ptr<const DataView> view_;
  std::vector<std::string> coloured_labels_;
  TokenState tokens_;
  Findings findings_;
};

}  // namespace fettle::ui
