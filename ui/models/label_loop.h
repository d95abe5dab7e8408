#pragma once

#include "ui/models/live_guesses.h"

namespace fettle::ui {

/// Asks for the label of one text after another. An answer is an edit like any other, and the next text comes at once
/// from the last fit, so the user never waits for the learner.
class LabelLoop : public QObject {
  Q_OBJECT

 public:
  /// Its choices stay as they were first shown, so that no key changes its meaning under the user's finger.
  struct Question {
    RowId row;
    /// Classes with their probabilities, the likeliest first. One that was named later has NaN.
    std::vector<std::pair<std::string, float>> choices;
  };
  static constexpr size_t most_choices = 9;

  LabelLoop(Draft& draft, DataSession& session, TextVectors& vectors, LiveGuesses& guesses);

  /// Has the training file read with a new, empty label column.
  void add_label_column();
  /// Names with commas or line breaks between them.
  void add_classes(const QString& names);
  bool is_unused(const std::string& name) const;
  /// For an unused one.
  void remove_class(const std::string& name);

  /// Nothing while no text can be asked about.
  const std::optional<Question>& question() const { return question_; }
  /// A name that is new becomes a class.
  void answer(const std::string& typed);
  void drop();
  void skip();
  size_t skipped() const { return std::ranges::count(steps_, Step::Kind::skipped, &Step::kind); }
  void offer_skipped_again();
  bool can_go_back() const { return !steps_.empty(); }
  /// Takes back the last answer, drop or skip, and asks about that text again.
  void go_back();

  /// Gives each of `LabelGuesses::confident_rows` its best guess, as a model's label.
  void accept_confident(double least);
  void take_back_accepted();

 Q_SIGNALS:
  void changed();

 private:
  struct Step {
    enum class Kind { edited, skipped };

    Kind kind;
    RowId row;
    std::string new_class = {};
  };

  void follow_guesses();
  void move_on(Step step);
  void ask(std::optional<RowId> row);
  void ask_next();

  Draft& draft_;
  DataSession& session_;
  TextVectors& vectors_;
  LiveGuesses& guesses_;
  std::optional<Question> question_;
  std::set<std::string> asked_among_;
  std::vector<Step> steps_;
};

}  // namespace fettle::ui
