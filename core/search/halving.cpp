#include "core/search/halving.h"

#include <cmath>
#include <numeric>

#include "core/metrics/metrics.h"
#include "core/search/findings.h"

namespace fettle {
namespace {

/// Each cut keeps one in this many, which then train this many times as far.
constexpr int64_t reduction = 3;

int64_t kept_of(int64_t entered) { return std::max<int64_t>((entered + 1) / reduction, 1); }

/// Before a ninth of a run, scores say little but how short the warm-up is.
double first_goal(int64_t candidates) {
  if (candidates <= 1) return 1;
  return candidates < 2 * reduction ? 1.0 / reduction : 1.0 / (reduction * reduction);
}

double goal_after(double goal, int64_t kept) { return kept == 1 || goal * reduction > 0.99 ? 1 : goal * reduction; }

/// The sum of the shares that so many candidates reach.
double runs_worth(int64_t candidates, double goal) {
  double sum = static_cast<double>(candidates) * goal;
  while (goal < 1) {
    candidates = kept_of(candidates);
    const double next = goal_after(goal, candidates);
    sum += static_cast<double>(candidates) * (next - goal);
    goal = next;
  }
  return sum;
}

/// Best first.
std::vector<Trial*> paused_trials(Study& study) {
  std::vector<Trial*> paused;
  for (Trial& trial : study.trials) {
    if (trial.state == Trial::State::paused) paused.push_back(&trial);
  }
  std::ranges::stable_sort(paused, [&](const Trial* a, const Trial* b) { return is_ahead(study, *a, *b); });
  return paused;
}

/// About how long a trial takes for `share` of its steps, by what it has done so far.
double seconds_for(const Trial& trial, double share) {
  constexpr double with_evaluations = 1.15;
  const double start = std::max(trial.seconds - with_evaluations * trial.trained_seconds, 0.0) /
                       static_cast<double>(std::max<int64_t>(trial.legs, 1));
  return start + with_evaluations * trial.trained_seconds * share / std::max(trial.share_done(), 1e-6);
}

/// Whether there is time for one more candidate, and then for the leaders to finish.
bool has_time_for_another(Study& study, double goal) {
  const std::vector<Trial*> leaders = paused_trials(study);
  const double left = 60 * *study.minutes - study.seconds;
  if (leaders.empty()) return left > study.seconds;
  double needed = 0;
  for (const Trial* trial : leaders) needed += seconds_for(*trial, goal) / static_cast<double>(leaders.size());
  for (int64_t count = std::ssize(study.trials); goal < 1;) {
    const int64_t entered = std::min(count, std::ssize(leaders));
    count = kept_of(count);
    const double next = goal_after(goal, count);
    // Any of the leaders may get through, so the slowest sets the pace.
    double longest = 0;
    for (const Trial* trial : std::span(leaders).first(std::min(entered, count * 2)))
      longest = std::max(longest, seconds_for(*trial, next - goal));
    needed += longest * std::ceil(static_cast<double>(count) / static_cast<double>(study.parallel_runs));
    goal = next;
  }
  return needed < left;
}

/// False if the space has no settings that were not tried.
bool add_candidate(Study& study, SearchPlan& plan, double goal) {
  constexpr int most_repeats = 2000;
  const auto block =
      static_cast<uint64_t>(study.minutes ? std::min(plan.candidates, reduction * reduction) : plan.candidates);
  for (int repeats = 0; repeats < most_repeats; ++repeats) {
    const Json settings = plan.space.draw(plan.drawn++, block, plan.seed);
    if (std::ranges::any_of(study.trials, [&](const Trial& trial) { return trial.settings == settings; })) continue;
    const size_t number = study.trials.size() + (plan.default_competes ? 1 : 0);
    study.trials.push_back({.name = "trial-" + std::to_string(number), .settings = settings, .goal = goal});
    return true;
  }
  return false;
}

void add_candidates(Study& study, SearchPlan& plan) {
  const double goal = first_goal(plan.candidates);
  while (!plan.is_closed) {
    const int64_t count = std::ssize(study.trials) - 1;
    const bool by_time = study.minutes && count >= 2;
    if (by_time && std::ranges::count_if(study.trials, &Trial::is_pending) >= study.parallel_runs) return;
    plan.is_closed = count >= plan.candidates || (by_time && !has_time_for_another(study, goal));
    if (plan.is_closed || add_candidate(study, plan, goal)) continue;
    plan.is_closed = true;
    study.findings.push_back(findings::search_exhausted({{"count", count + (plan.default_competes ? 1 : 0)}}));
  }
  if (study.minutes) return;
  const int64_t count = std::ssize(study.trials) - 1;
  for (Trial& trial : std::span(study.trials).subspan(1)) trial.goal = first_goal(count);
  study.planned_runs = 1 + (count > 0 ? runs_worth(count, first_goal(count)) : 0);
}

}  // namespace

void plan_halving(Study& study) {
  auto plan = study.plan.get<SearchPlan>();
  if (!plan.is_closed) {
    add_candidates(study, plan);
    study.plan = plan;
  }
  const std::span<const Trial> candidates = std::span(study.trials).subspan(1);
  const std::vector<Trial*> paused = paused_trials(study);
  if (paused.empty()) return;

  // Those that can no longer get through are ended at once, which frees their checkpoints' room on the disk.
  const double goal = paused[0]->goal;
  const int64_t entered = std::ranges::count_if(candidates, [&](const Trial& trial) { return trial.goal >= goal; });
  const int64_t kept = kept_of(plan.is_closed ? entered : plan.candidates);
  const bool all_are_in = plan.is_closed && std::ranges::none_of(candidates, &Trial::is_pending);
  for (int64_t rank = 0; rank < std::ssize(paused); ++rank) {
    if (rank >= kept) {
      paused[rank]->state = Trial::State::ended_early;
    } else if (all_are_in) {
      paused[rank]->goal = goal_after(goal, kept);
      paused[rank]->state = Trial::State::waiting;
    }
  }
}

bool is_ahead(const Study& study, const Trial& a, const Trial& b) {
  const auto has_score = [&](const Trial& trial) { return trial.metrics.value(study.metric, Json()).is_number(); };
  return has_score(a) && (!has_score(b) || is_better(a.metrics, b.metrics, study.metric));
}

}  // namespace fettle
