#include "core/install/install.h"

#include <sys/utsname.h>

#include <utility>

#include "core/base/runtime.h"
#include "core/base/text.h"
#include "core/hosts/build_id.h"
#include "core/hosts/system_program.h"
#include "core/install/bundle.h"
#include "core/install/findings.h"
#include "core/remote/command.h"
#include "core/remote/findings.h"

namespace fettle {
namespace {

// Each line of an answer has a mark, because login scripts may print too.
constexpr const char* survey_script =
    R"sh(echo; echo "fettle-system=$(uname -s) $(uname -m)"; echo "fettle-libc=$(getconf GNU_LIBC_VERSION)"; )sh"
    R"sh(echo "fettle-free=$(df -Pk "$HOME" | awk 'END { print $4 }')"; echo "fettle-folder=$folder"; )sh"
    R"sh(LD_BIND_NOW=1 "$folder/bin/fettle" --version | sed 's/^/fettle-version=/'; )sh"
    R"sh(cd "$folder" && find . -name fettle-worker | sed 's/^/fettle-worker=/')sh";

constexpr const char* unpack_script =
    R"sh(new="$folder.partial-$$"; trap 'rm -rf "$new"' EXIT; trap 'exit 1' HUP PIPE TERM; mkdir -p "$new" && )sh"
    R"sh(tar -xzomf - -C "$new" && LD_BIND_NOW=1 "$new/bin/fettle" --version && rm -rf "$folder" && mv "$new" "$folder")sh";

remote::ScriptResult run_with_folder(const std::string& host, const char* script, std::string_view input,
                                     const OnProgress& on_progress) {
  return remote::run_script(host, "folder=\"$HOME\"/" + installed_folder() + "; " + script, input, "Fettle",
                            on_progress);
}

/// What a host says of itself.
class Survey {
 public:
  Survey(const std::string& host, const OnProgress& on_progress)
      : answer_{true, run_with_folder(host, survey_script, "", on_progress).output} {}

  std::string operator[](const std::string& fact) const {
    const std::vector<std::string> values = answer_.lines_after("fettle-" + fact + '=');
    return values.empty() ? "" : excerpt(trim(values.back()), 4096);
  }

  /// One commit can be built with either LibTorch, or packed with a worker for each.
  bool has_this_build() const {
    return (*this)["version"].find(library_versions()) != std::string::npos &&
           answer_.lines_after("fettle-worker=").size() >= carried_builds().size();
  }

 private:
  ProgramResult answer_;
};

/// Gives the N of the host's glibc 2.N.
int require_suitable(const std::string& host, const Survey& survey, const Bundle& bundle) {
  const auto refuse = [&](const std::string& needed, const std::string& found) {
    fail(findings::host_unsuitable(
        {{"host", host}, {"needed", needed}, {"found", found.empty() ? TR("none") : excerpt(found)}}));
  };
  utsname own{};
  ::uname(&own);
  if (const std::string system = std::string(own.sysname) + ' ' + own.machine; survey["system"] != system)
    refuse(system, survey["system"]);
  const std::string libc = survey["libc"];
  const std::vector<std::string_view> parts = split(libc, '.');
  const int64_t minor = libc.starts_with("glibc 2.") ? parse_integer(parts.at(1)).value_or(0) : 0;
  if (const int needed = bundle.glibc_needed(); minor < needed) refuse("glibc 2." + std::to_string(needed), libc);
  return static_cast<int>(std::min<int64_t>(minor, INT32_MAX));
}

}  // namespace

std::string install_on(const std::string& host, const OnProgress& on_progress) {
  const Survey survey(host, on_progress);
  std::string program = survey["folder"] + "/bin/fettle";
  if (survey.has_this_build()) return program;

  Bundle bundle(host);
  bundle.suit_glibc(require_suitable(host, survey, bundle));
  const Finding no_room = findings::host_disk_full({{"host", host}, {"path", survey["folder"]}});
  if (std::cmp_less(parse_integer(survey["free"]).value_or(INT64_MAX), bundle.bytes() / 1024)) fail(no_room);

  const TemporaryFolder scratch;
  const MappedFile archive(bundle.pack(scratch.path()));
  remote::ScriptResult unpacked;
  Findings errors;
  if (!collect(errors, [&] { unpacked = run_with_folder(host, unpack_script, archive.bytes(), on_progress); })) {
    // The host has just answered, so its name and the way to it are right.
    throw Failure(remote::is_passing(errors) ? Findings{findings::host_link_lost({{"host", host}})} : errors);
  }
  if (unpacked.status == 0) return program;
  for (const char* words : {"No space left", "quota exceeded"}) {
    if (unpacked.errors.find(words) != std::string::npos) fail(no_room);
  }
  fail(findings::install_failed({{"host", host}, {"reason", output_tail(unpacked.errors)}}));
}

std::string set_up_on(const std::string& host, const OnProgress& on_progress) {
  remote::Link link(host, on_progress);
  std::string libtorch;
  link.checked([&] {
    const Json answer = remote::ask_command(link, {"setup"});
    Findings found = remote::findings_from_host(answer.at("findings"), host);
    for (Finding& finding : found) {
      if (finding.code != "setup-failed") continue;
      finding.args["host"] = host;
      finding = findings::host_setup_failed(finding.args);
    }
    throw_if_errors(found);
    libtorch = answer.at("libtorch");
  });
  return libtorch;
}

}  // namespace fettle
