#include "engine/inspect/snapshot.hpp"

namespace cardhall {
namespace {

const CardRow* first_row(const Snapshot& snapshot, auto&& is_wanted) {
    for (const SeatList& seat : snapshot.seats) {
        for (const ZoneList& zone : seat.zones) {
            for (const CardRow& row : zone.cards) {
                if (is_wanted(row)) return &row;
            }
        }
    }
    return nullptr;
}

}  // namespace

const CardRow* Snapshot::find(CardKey key) const {
    return first_row(*this,
                     [&](const CardRow& row) { return key != CardKey::none && row.key == key; });
}

const CardRow* Snapshot::find(const CardPlace& place) const {
    return first_row(*this, [&](const CardRow& row) { return row.place == place; });
}

}  // namespace cardhall
