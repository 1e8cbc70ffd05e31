#include "net/host/depot.hpp"

namespace cardhall::net {

std::shared_ptr<const Cargo> Depot::fetch(PersonId person, const Want& want) {
    const auto journal =
        want.journal && !want.pack ? room_.journal_for(person, *want.journal) : nullptr;
    const bool is_shared_pack = want.pack && !want.journal && room_.shares_pack(*want.pack);
    if (!journal && !is_shared_pack) return empty_cargo();
    for (const auto& [wanted, cargo] : cargoes_) {
        if (wanted == want) return cargo;
    }
    const auto read = [&shelf = shelf_, journal, want] {
        return journal ? journal() : shelf.bundle(*want.pack);
    };
    return cargoes_.emplace_back(want, load_cargo(read)).second;
}

std::optional<PackInfo> Depot::awaited_from(PersonId person) const {
    const std::optional<PackInfo> pack = room_.awaited_pack(person);
    return pack && !storing_.contains(pack->hash) ? pack : std::nullopt;
}

void Depot::store(const Seal& hash, std::string bundle) {
    if (storing_.contains(hash)) return;
    storing_[hash] = std::async(
        std::launch::async,
        [&shelf = shelf_, hash, bytes = std::move(bundle)] { return shelf.store(hash, bytes); });
}

void Depot::tend() {
    // Letting go of one that is still being read would wait for it.
    std::erase_if(cargoes_, [](const auto& entry) {
        return entry.second.use_count() == 1 && is_done(*entry.second);
    });
    for (auto next = storing_.begin(); next != storing_.end();) {
        const auto entry = next++;
        if (!is_done(entry->second)) continue;
        room_.take_pack(entry->first, entry->second.get());
        storing_.erase(entry);
    }
}

}  // namespace cardhall::net
