#include "core/report/report.h"

#include <iostream>

#include "app/cli/commands.h"
#include "core/models/folder_kinds.h"

namespace fettle::cli {

ExitStatus report(const Arguments& arguments, Console& console) {
  const fs::path file = arguments.out.empty() ? fs::path(arguments.target) / "report.html" : fs::path(arguments.out);
  const Findings found =
      write_report(run_meant_by(arguments.target), file, {arguments.examples}, console.on_progress());
  console.clear();
  console.show(found);
  std::cout << (arguments.json ? to_text({{"file", file.string()}, {"findings", found}}, 2) : printable(file.string()))
            << '\n';
  return ExitStatus::done;
}

}  // namespace fettle::cli
