#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace fettle::engine {

/// Which keys a query sees.
struct AttentionMask {
  int64_t window = -1;        ///< This many to each side; -1 for all.
  bool global_first = false;  ///< The sequence's first token too, however far away.
  bool causal = false;        ///< None after itself. Every token must then have a query.
};

/// Some queries of one sequence, and the keys that any of them sees. Positions count from the sequence's start.
struct Tile {
  int64_t first_query;
  int64_t queries;
  int64_t first_key;
  int64_t keys;    ///< Counts the extra key.
  bool extra_key;  ///< The sequence's first token, put before the others.

  int64_t key_position(int64_t column) const {
    return extra_key && column == 0 ? 0 : first_key + column - (extra_key ? 1 : 0);
  }
  int64_t column_of(int64_t position) const { return position - first_key + (extra_key ? 1 : 0); }
};

/// One tile for full attention. With a window, tiles of a fixed size, so that the cost is tokens × window.
inline std::vector<Tile> tiles_of(int64_t queries, int64_t keys, const AttentionMask& mask) {
  if (mask.window < 0) return {{0, queries, 0, keys, false}};
  constexpr int64_t queries_per_tile = 96;
  std::vector<Tile> tiles;
  for (int64_t first = 0; first < queries; first += queries_per_tile) {
    const int64_t count = std::min(queries_per_tile, queries - first);
    const int64_t begin = std::max<int64_t>(first - mask.window, 0);
    const int64_t end = std::min(first + count + (mask.causal ? 0 : mask.window), keys);
    const bool extra = mask.global_first && begin > 0;
    tiles.push_back({first, count, begin, end - begin + (extra ? 1 : 0), extra});
  }
  return tiles;
}

}  // namespace fettle::engine
