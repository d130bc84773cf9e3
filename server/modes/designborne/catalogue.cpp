// What a kind's effects say about it.
#include "server/modes/designborne/catalogue.hpp"

#include "server/modes/designborne/effects/list.hpp"

namespace hollowgate::designborne {

Percent ItemKind::heals() const {
    const auto* heal = first_of<effect::Heal>(effects);
    return heal != nullptr ? heal->share : 0;
}

}  // namespace hollowgate::designborne
