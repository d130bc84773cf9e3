// What the three programs' command lines have in common: --help, --version and the exit statuses.
// It is all inline, so that only the files with a main() pay for compiling CLI11.
#pragma once

#include <charconv>
#include <cstdio>
#include <functional>
#include <limits>

#include <CLI/CLI.hpp>

#include "common/core/names.hpp"
#include "common/core/release.hpp"
#include "common/core/result.hpp"

namespace hollowgate {

/// What a program does once its command line is understood.
using Job = std::function<Result<>()>;

/// Adds the subcommand `name`, described as `about`, to `parent` and returns it. Giving it on the
/// command line makes `work` the `job`.
inline CLI::App& add_job(CLI::App& parent, const std::string& name, const std::string& about,
                         Job& job, Job work) {
    return *parent.add_subcommand(name, about)->callback([&job, work = std::move(work)] {
        job = work;
    });
}

/// A check that an option is a decimal whole number from `least` to `most`.
inline CLI::Validator whole_number(std::uint64_t least, std::uint64_t most) {
    const auto check = [=](const std::string& text) {
        std::uint64_t value = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        // CLI11 would read a leading zero as octal.
        const bool plain = error == std::errc() && *end == '\0' && (text[0] != '0' || text == "0");
        if (plain && value >= least && value <= most) return std::string();
        return fmt::format("{} is not a whole number from {} to {}", in_quotes(text), least, most);
    };
    return {check, ""};
}

/// A check that an option can be a seed.
inline CLI::Validator any_seed() {
    return whole_number(0, std::numeric_limits<std::uint64_t>::max());
}

/// Runs the program `name`, described as `about`, whose options `define` adds, on `argc` and
/// `argv`. Returns 0 when its job is done, 1 when that failed, and 2 for a wrong command line.
inline int run_program(const char* name, const char* about, void (*define)(CLI::App&, Job&),
                       int argc, char** argv) noexcept {
    try {
        CLI::App program(about, name);
        program.set_version_flag("--version", fmt::format("{} {}", name, this_release().name));
        Job job;
        define(program, job);
        try {
            program.parse(argc, argv);
        } catch (const CLI::ExtrasError&) {
            // CLI11 would list them backwards, and raw.
            std::string words;
            for (const std::string& word : program.remaining(true)) words += " " + printable(word);
            fmt::print(stderr, "Not expected:{}\nRun with --help for more information.\n", words);
            return 2;
        } catch (const CLI::ParseError& error) {
            return program.exit(error) == 0 ? 0 : 2;
        }
        const Result<> done = job();
        if (!done) fmt::print(stderr, "{}: {}\n", name, done.error());
        return done ? 0 : 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s: %s\n", name, error.what());
        return 1;
    }
}

}  // namespace hollowgate
