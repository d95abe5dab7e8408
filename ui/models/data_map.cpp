#include "ui/models/data_map.h"

namespace fettle::ui {

DataMap::DataMap(TextVectors& vectors) : vectors_(vectors) {
  constexpr int tick_ms = 200;
  ticker_.setInterval(tick_ms);
  connect(&ticker_, &QTimer::timeout, this, [this] { Q_EMIT progressed(progress()); });
  connect(&vectors, &TextVectors::state_changed, this, [this] {
    if (!tried_for_ || tried_for_ == vectors_.all()) return;
    tried_for_.reset();
    points_.reset();
    end({});
  });
}

Json DataMap::progress() const { return {{"activity", "mapping"}, {"done", per_cent_->load()}, {"total", 100}}; }

void DataMap::end(const Findings& errors) {
  token_.renew();
  ticker_.stop();
  errors_ = errors;
  Q_EMIT state_changed();
}

void DataMap::try_again() {
  if (!points_ && !is_busy()) tried_for_.reset();
  vectors_.try_again();
  prepare();
}

void DataMap::prepare() {
  vectors_.prepare();
  if (!vectors_.all() || tried_for_ == vectors_.all()) return;
  tried_for_ = vectors_.all();
  per_cent_ = std::make_shared<std::atomic<int>>(0);
  const auto lay_out = [this, vectors = tried_for_, per_cent = per_cent_, token = token_]() -> Continuation {
    const auto points = std::make_shared<const std::vector<MapPoint>>(cached_map(*vectors, [&](double share) {
      token.throw_if_cancelled();
      *per_cent = static_cast<int>(100 * share);
    }));
    return [this, token, points] {
      if (token.is_cancelled()) return;
      points_ = points;
      end({});
    };
  };
  in_background(this, lay_out, [this, token = token_](const Findings& errors) {
    if (!token.is_cancelled()) end(errors);
  });
  errors_.clear();
  ticker_.start();
  Q_EMIT state_changed();
}

}  // namespace fettle::ui
