#pragma once

#include "core/base/findings.h"

namespace fettle::findings {

FETTLE_FINDING(documents_empty, "documents-empty", warning,
               TR("{count} {count|row has|rows have} no text and {count|is|are} left out, first on line {line}."),
               TR("Check data.text, or remove those rows."));

}  // namespace fettle::findings
