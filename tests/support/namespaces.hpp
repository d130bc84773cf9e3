// Running a script on a network of its own, for tests whose traffic must not leave the machine.
#pragma once

#include <optional>
#include <string>

#include "tests/support/process.hpp"

namespace hollowgate::testing {

/// Runs the Bash `script` as root of new network, mount and process namespaces, with the server as
/// $1, the console client as $2 and `argument` as $3. Returns nothing if this system cannot make
/// them, or if the script exits with 77 because it cannot lay its network out.
inline std::optional<Finished> run_in_namespaces(const std::string& script,
                                                 const std::string& argument = "") {
    Finished done =
        run({"unshare", "--map-root-user", "--net", "--mount", "--pid", "--mount-proc",
             "--kill-child", "env", "PATH=/usr/sbin:/usr/bin:/sbin:/bin", "bash", "-c", script,
             "bash", program("hollowgate-server"), program("hollowgate-cli"), argument});
    if (done.status == 77 || done.errors.starts_with("unshare:")) return std::nullopt;
    return done;
}

}  // namespace hollowgate::testing
