#include "core/base/checked_json.h"

template class nlohmann::basic_json<nlohmann::ordered_map>;
