// What a reader of a file has to tell its author: errors and warnings, each with its place.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hollowgate {

/// A place in a text file.
struct Place {
    int line = 0;      ///< From 1; 0 for the file as a whole.
    int column = 0;    ///< In characters, from 1; 0 for the line as a whole.
    std::string file;  ///< Set only if it is another file than the one being read.
};

/// One thing that is wrong.
struct Diagnostic {
    Place place;          ///< Where.
    std::string message;  ///< What, and where possible how to mend it.
};

/// All that is wrong with a file. Past the first hundred of a kind, it notes only that more exist.
class Diagnostics {
public:
    /// Notes `message` at `place` as a reason to refuse the file.
    void error(Place place, std::string_view message);

    /// Notes `message` at `place` as something that the file can be used in spite of.
    void warn(Place place, std::string_view message);

    /// Whether there is no error.
    bool ok() const { return errors_.empty(); }

    /// The errors, in the order that they were found.
    const std::vector<Diagnostic>& errors() const { return errors_; }

    /// The warnings, in the order that they were found.
    const std::vector<Diagnostic>& warnings() const { return warnings_; }

    /// A line such as "FILE:3:7: error: ..." for each error, then each warning, about `file`.
    std::vector<std::string> lines(std::string_view file) const;

private:
    std::vector<Diagnostic> errors_;    ///< Reasons to refuse the file.
    std::vector<Diagnostic> warnings_;  ///< All else.
};

}  // namespace hollowgate
