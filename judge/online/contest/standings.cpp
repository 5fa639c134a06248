#include "online/contest/standings.hpp"

#include <algorithm>
#include <tuple>

#include "online/contest/names.hpp"

namespace judge {
namespace {

using View = Standings::View;

constexpr std::size_t index_of(View view) {
  return static_cast<std::size_t>(view);
}

// Less is better.
auto merit_of(const Standings::Row& row) {
  return std::tuple(-row.solved, row.total_minutes, row.last_minute);
}

}  // namespace

bool costs_penalty(Verdict verdict) {
  return verdict != Verdict::accepted && verdict != Verdict::compile_error &&
         verdict != Verdict::judge_error;
}

Standings::Cell Standings::Row::cell_at(std::size_t place) const {
  if (place < cells.size()) return cells[place];
  const auto found = other_cells.find(place);
  return found == other_cells.end() ? Cell() : found->second;
}

Standings::Standings(const Contest& contest) : contest_(contest) {
  for (const ContestProblem& problem : contest.problems) {
    places_.emplace(problem.id, places_.size());
    if (!problem.opens_on_use) ++column_count_;
  }
  for (Ranking& ranking : rankings_) ranking.solvers.resize(contest.problems.size());
}

void Standings::add_team(Id team, const std::string& name) {
  const Row row{.team = team, .name = name, .cells = std::vector<Cell>(column_count_)};
  Team added{.collation_key = collation_key(name), .rows = {row, row}};
  const std::lock_guard lock(mutex_);
  const auto [place, is_new] = teams_.emplace(team, std::move(added));
  if (!is_new) return;
  for (Ranking& ranking : rankings_) {
    ranking.order.push_back(&place->second);
    ranking.is_stale = true;
  }
}

void Standings::record(const Attempt& attempt) {
  const std::lock_guard lock(mutex_);
  const auto team = teams_.find(attempt.team);
  const auto problem = places_.find(attempt.problem);
  if (team == teams_.end() || problem == places_.end() || !contest_.is_running_at(attempt.time))
    return;
  team->second.attempts[problem->second][{attempt.time, attempt.submission}] = attempt.verdict;
  for (const View view : {View::live, View::frozen}) update(team->second, problem->second, view);
}

Standings::Cell Standings::cell_of(const Attempts& attempts, View view) const {
  Cell cell;
  for (const auto& [key, verdict] : attempts) {
    const Instant time = key.first;
    if (!verdict || *verdict == Verdict::judge_error ||
        (view == View::frozen && contest_.is_in_freeze(time))) {
      ++cell.pending;
      continue;
    }
    ++cell.judged;
    if (costs_penalty(*verdict)) ++cell.penalised;
    if (*verdict != Verdict::accepted) continue;
    cell.minute = std::chrono::floor<std::chrono::minutes>(time - contest_.start).count();
    break;
  }
  return cell;
}

void Standings::update(Team& team, std::size_t problem, View view) {
  Row& row = team.rows[index_of(view)];
  Ranking& ranking = rankings_[index_of(view)];
  const auto earlier_merit = merit_of(row);
  const Cell fresh = cell_of(team.attempts[problem], view);
  Cell& kept = problem < row.cells.size() ? row.cells[problem] : row.other_cells[problem];
  ranking.solvers[problem] += (fresh.minute ? 1 : 0) - (kept.minute ? 1 : 0);
  kept = fresh;
  row.solved = 0;
  row.total_minutes = row.last_minute = 0;
  const auto count = [&](const Cell& cell) {
    if (!cell.minute) return;
    ++row.solved;
    row.total_minutes += *cell.minute + cell.penalised * contest_.penalty.count();
    row.last_minute = std::max(row.last_minute, *cell.minute);
  };
  for (const Cell& cell : row.cells) count(cell);
  for (const auto& [place, cell] : row.other_cells) count(cell);
  if (merit_of(row) != earlier_merit) ranking.is_stale = true;
}

const Standings::Ranking& Standings::ranked(View view) const {
  const std::size_t index = index_of(view);
  Ranking& ranking = rankings_[index];
  if (!ranking.is_stale) return ranking;
  std::ranges::sort(ranking.order, {}, [&](const Team* team) {
    const Row& row = team->rows[index];
    return std::tuple(merit_of(row), std::string_view(team->collation_key), row.team);
  });
  const Row* above = nullptr;
  for (std::size_t i = 0; i < ranking.order.size(); ++i) {
    Row& row = ranking.order[i]->rows[index];
    row.rank = above != nullptr && merit_of(*above) == merit_of(row) ? above->rank : i + 1;
    above = &row;
  }
  ranking.is_stale = false;
  return ranking;
}

std::size_t Standings::team_count() const {
  const std::lock_guard lock(mutex_);
  return teams_.size();
}

std::vector<Standings::Row> Standings::rows(View view, std::size_t first, std::size_t count) const {
  const std::lock_guard lock(mutex_);
  const std::vector<Team*>& order = ranked(view).order;
  std::vector<Row> rows;
  for (std::size_t i = first; i < order.size() && rows.size() < count; ++i) {
    rows.push_back(order[i]->rows[index_of(view)]);
  }
  return rows;
}

std::optional<Standings::Row> Standings::row_of(View view, Id team) const {
  const std::lock_guard lock(mutex_);
  const auto found = teams_.find(team);
  if (found == teams_.end()) return std::nullopt;
  ranked(view);
  return found->second.rows[index_of(view)];
}

std::vector<int> Standings::solvers(View view) const {
  const std::lock_guard lock(mutex_);
  return rankings_[index_of(view)].solvers;
}

}  // namespace judge
