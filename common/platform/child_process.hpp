// Starts another program as a child, which never outlives this process.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "common/core/result.hpp"
#include "common/platform/descriptor.hpp"

namespace hollowgate {

/// A running program, which is asked to end with this object.
class ChildProcess {
public:
    /// Whether its standard output is kept for read_line().
    enum class Output { discarded, read };

    /// Starts `command`, a path and its arguments. Of the HOLLOWGATE_* variables it gets only
    /// `variables`, each as KEY=VALUE, because the others are meant for other servers.
    static Result<ChildProcess> start(std::vector<std::string> command,
                                      std::vector<std::string> variables, Output output);

    /// Takes the process of `other`.
    ChildProcess(ChildProcess&& other) noexcept;

    /// Asks it to end, and does not wait for that.
    ~ChildProcess();

    /// Waits for the next line of its output; empty if it ends without one.
    std::string read_line() const {
        std::string line;
        for (char c = 0; output_.read({&c, 1}) == 1U && c != '\n';) line += c;
        return line;
    }

    /// Whether it has not ended.
    bool running();

    /// Asks it to end, and waits until it has.
    void stop();

private:
    struct Running;

    /// The `process` whose output arrives on `output`.
    ChildProcess(std::unique_ptr<Running> process, Descriptor output);

    std::unique_ptr<Running> process_;  ///< Null once its end has been seen.
    Descriptor output_;                 ///< Its standard output, unless that is discarded.
};

}  // namespace hollowgate
