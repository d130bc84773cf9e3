// The store is copied first. A recording only grows, and a server cuts back one that is ahead of
// its game's save, so the later copies of the recordings fit it.
#include "server/ops/backup.hpp"

#include "common/platform/files.hpp"

namespace hollowgate::ops {
namespace {

namespace fs = std::filesystem;

/// Runs `copy` towards `target`, and returns why it failed if it did.
Result<> try_copying(const fs::path& target, const std::function<void()>& copy) {
    try {
        copy();
        return {};
    } catch (const std::exception& error) {
        return fail("Cannot back up to {}: {}.", target.string(), error.what());
    }
}

/// Copies the certificate and the recordings in `data` to `target`. It may throw.
void copy_files(const fs::path& data, const fs::path& target) {
    if (fs::exists(data / "tls.pem")) fs::copy_file(data / "tls.pem", target / "tls.pem");
    if (!fs::is_directory(data / "replays")) return;
    fs::create_directory(target / "replays");
    for (const fs::directory_entry& file : fs::directory_iterator(data / "replays")) {
        std::error_code error;
        fs::copy_file(file, target / "replays" / file.path().filename(), error);
        // One that the budget has taken meanwhile is no loss.
        if (error && fs::exists(file)) throw fs::filesystem_error("cannot copy", file, error);
    }
}

}  // namespace

void back_up_folder(store::Store& store, const fs::path& data, const fs::path& target,
                    const Offload& worker, const Reply& reply) {
    const auto copy_store = [target](store::Archive& archive) {
        return try_copying(target, [&] {
            if (const std::error_code error = make_writable_folder(target))
                throw std::system_error(error);
            if (!fs::is_empty(target)) throw std::runtime_error("that folder is not empty");
            archive.copy_to(target);
        });
    };
    store.ask(copy_store, [=](const Result<>& stored, Instant) {
        const auto done = std::make_shared<Result<>>(stored);
        worker(
            [=] {
                if (*done) *done = try_copying(target, [&] { copy_files(data, target); });
            },
            [=](Instant) {
                reply(done->map([&] { return Lines{"backed up to " + target.string()}; }));
            });
    });
}

}  // namespace hollowgate::ops
