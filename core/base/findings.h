#pragma once

#include "core/base/finding.h"
#include "core/base/translation.h"

/// Declares a finding: its name in code, its stable code, its severity, what happened and what to do about it.
#define FETTLE_FINDING(name, code, severity, message, fix) \
  inline const FindingKind name { code, Severity::severity, message, fix }

namespace fettle::findings {

FETTLE_FINDING(file_missing, "file-missing", error, TR("There is no file {path}."),
               TR("Check the path. In a config, a relative path starts from the config's folder."));
FETTLE_FINDING(file_unreadable, "file-unreadable", error, TR("{path} cannot be read: {reason}."),
               TR("Choose a file that you are allowed to read."));
FETTLE_FINDING(file_unwritable, "file-unwritable", error, TR("{path} cannot be written: {reason}."),
               TR("Choose a place that you are allowed to write to."));
FETTLE_FINDING(file_error, "file-error", error, TR("The file system refused an operation: {reason}."),
               TR("Check that the path exists, that you may change it, and that the disk has room."));
FETTLE_FINDING(file_too_large, "file-too-large", error,
               TR("The file has {size}, and the limit for its kind is {limit}."),
               TR("Check that this is the right file, or split it."));
FETTLE_FINDING(disk_full, "disk-full", error, TR("The disk filled up while {path} was being written."),
               TR("Free some space, then try again. Earlier checkpoints are intact, so a run can be resumed."));
FETTLE_FINDING(json_invalid, "json-invalid", error, TR("This is not valid JSON: {detail}."),
               TR("Look there for a missing or surplus comma, bracket or straight quote."));
FETTLE_FINDING(json_too_deep, "json-too-deep", error, TR("The JSON nests deeper than the limit of {limit} levels."),
               TR("Check that this is the right file."));
FETTLE_FINDING(json_unexpected, "json-unexpected", error,
               TR("A file or an answer does not hold what Fettle expects: {detail}"),
               TR("If it came from a host, check that you trust the host. If it is part of a run or a model, copy that "
                  "again. Otherwise please report this as a bug."));
FETTLE_FINDING(tensors_damaged, "tensors-damaged", error,
               TR("This file of tensors is damaged or incomplete: {detail}."), TR("Download or copy it again."));
FETTLE_FINDING(program_missing, "program-missing", error, TR("{path} could not be started: {reason}."),
               TR("Fettle's programs must stay in one folder. Build or install them again."));
FETTLE_FINDING(usage, "usage", error, TR("The command line is not right: {detail}"),
               TR("Run \"fettle --help\", or a command with --help."));
FETTLE_FINDING(cancelled, "cancelled", error, TR("Stopped on request, before the work was done."),
               TR("Start it again when you are ready."));
FETTLE_FINDING(unexpected, "unexpected-error", error, TR("Something unexpected went wrong: {detail}"),
               TR("This is probably a bug in Fettle. Please report it with this message."));

}  // namespace fettle::findings
