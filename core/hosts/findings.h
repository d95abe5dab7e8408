#pragma once

#include "core/base/findings.h"

namespace fettle::findings {

FETTLE_FINDING(host_name_invalid, "host-name-invalid", error, TR("\"{host}\" is not the name of a host."),
               TR("Give a name that ssh takes, such as gpu1 or me@gpu1. A port or a jump host goes in ~/.ssh/config."));
FETTLE_FINDING(host_setting_invalid, "host-setting-invalid", error,
               TR("The setting \"{setting}\" of {host} cannot be \"{value}\"."),
               TR("\"fettle hosts add --help\" says what each setting takes."));
FETTLE_FINDING(host_not_listed, "host-not-listed", error, TR("\"{host}\" is not in the list of hosts."),
               TR("Run \"fettle hosts\" to see the list."));
FETTLE_FINDING(host_list_unreadable, "host-list-unreadable", error,
               TR("The list of hosts is damaged, or a later release of Fettle has written it."),
               TR("Use that release, or move the file away and add the hosts again."));

}  // namespace fettle::findings
