#include "ui/models/live_guesses.h"

#include "ui/models/format.h"
#include "ui/models/saved_state.h"

namespace fettle::ui {

LiveGuesses::LiveGuesses(Draft& draft, DataSession& session, TextVectors& vectors, Host& host)
    : draft_(draft), session_(session), vectors_(vectors), naming_(host) {
  connect(&session, &DataSession::view_changed, this, &LiveGuesses::refresh);
  connect(&vectors, &TextVectors::state_changed, this, &LiveGuesses::refresh);
  connect(&naming_, &DraftCommand::answered, this, &LiveGuesses::take_names);
}

void LiveGuesses::set_wanted(const QObject* page, bool wanted) {
  if (wanted || wanted_by_ == page) wanted_by_ = wanted ? page : nullptr;
  refresh();
}

void LiveGuesses::fit_again() {
  fitted_view_.reset();
  refresh();
}

bool LiveGuesses::is_current() const {
  return latest_ && !fitting_ && fitted_view_ == session_.view() && !session_.is_reading() &&
         !session_.edits().is_changing();
}

void LiveGuesses::refresh() {
  const std::shared_ptr<const DataView>& view = session_.view();
  const std::shared_ptr<const Vectors> vectors = can_be_labelled(view.get()) ? vectors_.all() : nullptr;
  if (std::exchange(fitted_vectors_, vectors) != vectors) {
    token_.renew();
    naming_.cancel();
    scratch_.reset();
    names_.clear();
    fitted_view_.reset();
    latest_.reset();
    estimates_ = {};
    fitting_ = false;
    Q_EMIT changed();
  }
  // While the session reads, its view is older than the edits.
  if (wanted_by_.isNull() || !vectors || fitting_ || session_.is_reading() || fitted_view_ == view) return;
  fitted_view_ = view;
  fitting_ = true;
  const SharedEdits edits = session_.edits().edits();
  fetch_names(classes_of(*view, *edits));
  const auto fit = [this, view, edits, vectors, names = names_, passed = passed_, token = token_]() -> Continuation {
    return [this, token, guesses = std::make_shared<const LabelGuesses>(*view, *edits, *vectors, names, passed)] {
      if (token.is_cancelled()) return;
      fitting_ = false;
      latest_ = guesses;
      note_estimate();
      Q_EMIT changed();
      refresh();
    };
  };
  in_background(this, fit, [this](const Findings& errors) {
    fitting_ = false;
    draft_.set_notices(errors);
  });
}

/// A name counts as an example of its class. The learner does without until the model has read it.
void LiveGuesses::fetch_names(const std::vector<std::string>& classes) {
  constexpr size_t most_at_once = 1000;
  constexpr size_t longest = 200;
  if (scratch_) return;
  asked_names_.clear();
  QStringList arguments = {"vectors"};
  for (const std::string& name : classes) {
    if (asked_names_.size() == most_at_once || names_.contains(name)) continue;
    asked_names_.push_back(name);
    arguments << "--label=" + qt(name).left(longest);
  }
  if (asked_names_.empty()) return;
  scratch_ = vectors_.scratch();
  naming_.start(vectors_.config(), arguments << "--out" << qt((scratch_->path() / "names").string()));
}

void LiveGuesses::take_names() {
  in_background(this, [this, scratch = scratch_, token = token_]() -> Continuation {
    Vectors vectors;
    Findings done_without;
    collect(done_without, [&] { vectors = Vectors::load(scratch->path() / "names"); });
    std::error_code ignored;
    fs::remove(scratch->path() / "names", ignored);
    return [this, token, vectors] {
      if (token.is_cancelled()) return;
      for (int64_t i = 0; i < std::ssize(asked_names_); ++i) {
        std::vector<float>& vector = names_[asked_names_[i]];
        if (i < vectors.rows()) vector.assign(vectors[i].begin(), vectors[i].end());
      }
      scratch_.reset();
      fit_again();
    };
  });
}

void LiveGuesses::note_estimate() {
  const Json subject = Json::array({draft_.config().value(options::train), draft_.config().value(options::model_name)});
  using Points = std::map<int64_t, double>;
  Points points;
  if (saved_state().value("labelling/subject") == subject) points = saved_state().get("labelling/estimates", points);
  points.erase(points.lower_bound(latest_->labelled), points.end());
  if (latest_->estimate) points[latest_->labelled] = 100 * latest_->estimate->accuracy;
  saved_state().set("labelling/subject", subject);
  saved_state().set("labelling/estimates", points);
  estimates_ = {};
  for (const auto& [labels, accuracy] : points) estimates_.add(static_cast<double>(labels), accuracy);
}

}  // namespace fettle::ui
