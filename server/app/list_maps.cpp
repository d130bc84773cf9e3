// Reads the shipped maps as a server would, and prints what its lobby would say of them.
#include "server/app/list_maps.hpp"

#include <google/protobuf/util/json_util.h>

#include "server/app/logging.hpp"
#include "server/app/map_files.hpp"

namespace hollowgate::app {

Result<> list_maps(bool json) {
    start_logging("error", "text");
    const Result<Catalog> catalog = load_catalog(shipped_maps(), {});
    if (!catalog) return tl::unexpected(catalog.error());
    google::protobuf::util::JsonPrintOptions style;
    style.preserve_proto_field_names = true;
    for (const Offer& offer : *catalog) {
        pb::ModeSummary mode;
        summarise(offer, true, mode);
        std::string text;
        if (json && !google::protobuf::util::MessageToJsonString(mode, &text, style).ok())
            return fail("The maps of {} cannot be written as JSON.", mode.mode());
        if (json) fmt::print("{}\n", text);
        for (int i = 0; !json && i < mode.maps_size(); ++i)
            fmt::print("{:<36} {}\n", mode.mode() + "/" + mode.maps(i), mode.cards(i).title());
    }
    return {};
}

}  // namespace hollowgate::app
