#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <functional>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/base/checked_json.h"

// json.cpp compiles the members of ordered_json once, so that no other source has to.
extern template class nlohmann::basic_json<nlohmann::ordered_map>;
