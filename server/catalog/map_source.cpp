// Copies a map's files as its mode reads them, and serves those copies to the mode again. A mode
// reads only through Folders, so this takes one Folder of each kind.
#include "server/catalog/map_source.hpp"

#include <algorithm>

#include "common/core/crypto.hpp"
#include "common/core/messages.hpp"
#include "common/core/names.hpp"
#include "common/core/toml_file.hpp"
#include "proto/store.pb.h"
#include "server/game/map_names.hpp"

namespace hollowgate {
namespace {

using Files = google::protobuf::RepeatedPtrField<pb::MapFiles::File>;

/// The contents of the file `name` among `files`, or null.
const std::string* contents_in(const Files& files, std::string_view name) {
    const auto file = std::ranges::find(files, name, &pb::MapFiles::File::name);
    return file == files.end() ? nullptr : &file->contents();
}

/// Adds the file `name` with `contents` to `files`, unless it is there.
void add_once(Files& files, std::string_view name, std::string_view contents) {
    if (contents_in(files, name) != nullptr) return;
    pb::MapFiles::File& file = *files.Add();
    file.set_name(std::string(name));
    file.set_contents(std::string(contents));
}

/// What a recording may carry of `text`, the file `name`, which `redact` knows if it is not null.
std::string redacted(std::string_view name, const std::string& text, Redactor redact) {
    if (redact != nullptr) return redact(text);
    Diagnostics ignored;
    return is_toml(name) && parse_toml(text, "", ignored) ? without_toml_comments(text) : text;
}

/// A folder that notes each file that is read from it: as it is, and as recordings carry it.
class CopyingFolder final : public Folder {
public:
    /// Reads from `folder`, and adds to `originals` and `copies`.
    CopyingFolder(const Folder& folder, Files& originals, Files& copies)
        : folder_(folder), originals_(originals), copies_(copies) {}

    FileBytes read(std::string_view name, std::size_t limit) const override {
        FileBytes bytes = read_original(name, limit);
        if (bytes) add_once(copies_, name, *bytes);
        return bytes;
    }

    FileBytes read_text(std::string_view name, Redactor redact) const override {
        FileBytes text = read_original(name, max_text_size).and_then(map_text);
        if (text) add_once(copies_, name, redacted(name, *text, redact));
        return text;
    }

    FileBytes read_converted(std::string_view name, std::size_t limit,
                             const Converter& convert) const override {
        const std::string* known = contents_in(copies_, name);
        if (known != nullptr && !known->empty()) return *known;
        FileBytes result = read_original(name, limit).and_then(convert);
        if (result || result.error().kind != ReadError::Kind::missing)
            add_once(copies_, name, result.value_or(""));
        return result;
    }

    std::string path_of(std::string_view name) const override { return folder_.path_of(name); }

private:
    /// Reads the file `name` of at most `limit` bytes, and notes it among the originals.
    FileBytes read_original(std::string_view name, std::size_t limit) const {
        FileBytes bytes = folder_.read(name, limit);
        if (bytes) {
            // The originals are only digested, so a large one need not be held.
            add_once(originals_, name, bytes->size() > max_text_size ? digest_of(*bytes) : *bytes);
        }
        return bytes;
    }

    const Folder& folder_;  ///< The real one.
    Files& originals_;      ///< What it gave.
    Files& copies_;         ///< What is kept of that.
};

/// A folder of the files in a save or a recording.
class StoredFolder final : public Folder {
public:
    /// The folder of `files`, whose text is `decoded` already or else as its author saved it.
    StoredFolder(const Files& files, bool decoded) : files_(files), decoded_(decoded) {}

    FileBytes read(std::string_view name, std::size_t limit) const override {
        using enum ReadError::Kind;
        const std::string* contents = contents_in(files_, name);
        if (contents == nullptr) return tl::unexpected(ReadError{missing, "there is no such file"});
        if (contents->size() > limit)
            return tl::unexpected(ReadError{too_large, "it is too large"});
        return *contents;
    }

    FileBytes read_text(std::string_view name, Redactor redact) const override {
        return decoded_ ? read(name, max_text_size) : Folder::read_text(name, redact);
    }

    FileBytes read_converted(std::string_view name, std::size_t limit,
                             const Converter& /*convert*/) const override {
        return read(name, limit);
    }

    std::string path_of(std::string_view name) const override { return std::string(name); }

private:
    const Files& files_;  ///< Its files.
    bool decoded_;        ///< Whether they are copies, rather than the originals.
};

/// The map of `mode` in `source`. With `copy_originals`, files that are not yet copies are made so.
Result<SourcedMap> read_stored(const Mode& mode, const wire::MapSource& source,
                               bool copy_originals) {
    if (mode.built_in_map && !source.bytes) return built_in_map_of(mode);
    pb::MapFiles files;
    if (!source.bytes || digest_of(*source.bytes) != source.digest ||
        !parse_message(*source.bytes, files) || files.main().contents().size() > max_text_size) {
        return fail("its map is damaged");
    }
    const bool copies = !files.original_digest().empty();
    const StoredFolder beside(files.beside(), copies);
    const StoredFolder shipped(files.shipped(), copies);
    const MapFile file{files.main().name(), files.main().contents(), beside, shipped};
    SourcedMap sourced{.source = source};
    const MapReport report =
        copy_originals && !copies ? read_and_record(mode, file, sourced) : mode.read_map(file);
    if (!report.map) return fail("{}", report.diagnostics.lines(file.name).front());
    sourced.set_map(report.map);
    sourced.original_digest = copies ? files.original_digest() : source.digest;
    return sourced;
}

}  // namespace

MapReport read_and_record(const Mode& mode, const MapFile& file, SourcedMap& sourced) {
    pb::MapFiles originals;
    pb::MapFiles copies;
    const CopyingFolder beside(file.beside, *originals.mutable_beside(), *copies.mutable_beside());
    const CopyingFolder shipped(file.shipped, *originals.mutable_shipped(),
                                *copies.mutable_shipped());
    MapReport report = mode.read_map({file.name, file.text, beside, shipped});
    if (!report.map) return report;

    originals.mutable_main()->set_name(printable(file.name));
    originals.mutable_main()->set_contents(file.text);
    copies.mutable_main()->set_name(originals.main().name());
    copies.mutable_main()->set_contents(redacted(file.name, file.text, mode.redact));
    copies.set_original_digest(digest_of(originals.SerializeAsString()));
    const auto bytes = std::make_shared<const std::string>(copies.SerializeAsString());
    sourced = {.source = {digest_of(*bytes), bytes}, .original_digest = copies.original_digest()};
    sourced.set_map(report.map);
    return report;
}

Result<SourcedMap> read_as_recorded(const Mode& mode, const wire::MapSource& source) {
    return read_stored(mode, source, false);
}

Result<SourcedMap> read_again(const Mode& mode, const wire::MapSource& source) {
    return read_stored(mode, source, true);
}

}  // namespace hollowgate
