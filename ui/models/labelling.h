#pragma once

#include "ui/models/data_map.h"
#include "ui/models/label_loop.h"

namespace fettle::ui {

/// All that is made from the vectors of the draft's texts.
struct Labelling {
  Labelling(Draft& draft, DataSession& session, JobList& jobs)
      : vectors(draft, session, jobs),
        guesses(draft, session, vectors, jobs.host()),
        loop(draft, session, vectors, guesses) {}

  TextVectors vectors;
  LiveGuesses guesses;
  LabelLoop loop;
  DataMap map{vectors};
};

}  // namespace fettle::ui
