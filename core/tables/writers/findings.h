#pragma once

#include "core/base/findings.h"

namespace fettle::findings {

FETTLE_FINDING(formulas_guarded, "formulas-guarded", info,
               TR("{count} {count|cell starts|cells start} with = + - or @, and got an apostrophe before that, so that "
                  "no spreadsheet runs {count|it|them}."),
               TR("To keep them letter for letter, write XLSX, Parquet or JSON Lines, or give --no-formula-guard."));
FETTLE_FINDING(
    workbook_cell_too_long, "workbook-cell-too-long", error,
    TR("Row {row} has a cell in \"{column}\" that is longer than a spreadsheet's limit of {limit} characters."),
    TR("Write CSV, Parquet or JSON Lines, which have no such limit."));
FETTLE_FINDING(workbook_too_large, "workbook-too-large", error,
               TR("The table is larger than a workbook's limit of {columns} columns and 4 GB."),
               TR("Write CSV, Parquet or JSON Lines, which have no such limit."));
FETTLE_FINDING(workbook_continued, "workbook-continued", warning,
               TR("The rows do not fit on one sheet, so they take {sheets} sheets."),
               TR("For a single table, write CSV, Parquet or JSON Lines."));

}  // namespace fettle::findings
