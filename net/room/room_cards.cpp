// A room's settings, its packs and bans, and the packs that guests offer.

#include "engine/core/unicode.hpp"
#include "net/reasons.hpp"
#include "net/room/room.hpp"

namespace cardhall::net {

std::optional<Message> Room::furnish(const request::ChangeRoom& wish, bool has_password) {
    head_.shown.has_password = has_password;
    has_changed_ = true;
    Refusal refusal = change_settings(wish);
    if (refusal == message_for(Reason::cards_locked)) {
        next_cards_ = wish.cards;
        refusal = change_settings({wish.name, wish.settles_absences, head_.shown.cards()});
    }
    flush();
    return refusal;
}

Room::Refusal Room::grant(Member& member, const request::ChangeRoom& change) {
    return member.is_host ? change_settings(change) : message_for(Reason::not_host);
}

Room::Refusal Room::change_settings(const request::ChangeRoom& wish) {
    if (wish.cards.packs.size() >= max_room_packs || wish.cards.banned.size() > max_banned_cards) {
        return message_for(Reason::too_many_cards, {{"packs", std::to_string(max_room_packs - 1)},
                                                    {"bans", std::to_string(max_banned_cards)}});
    }
    RoomSettings next = head_.shown;
    if (const std::string name = clean_line(wish.name, max_room_name_length); !name.empty())
        next.name = name;
    next.settles_absences = wish.settles_absences;
    next.banned.clear();
    for (const std::string& id : std::set(wish.cards.banned.begin(), wish.cards.banned.end()))
        next.banned.push_back(clean_line(id, max_id_length));

    // A running tournament keeps even the game's own cards as they were, across an update.
    if (!is_tournament_running()) next.packs = shelf_.installed();
    std::erase_if(next.packs, [](const PackInfo& pack) { return !pack.is_required; });
    for (const Seal& hash : wish.cards.packs) {
        const std::optional<PackInfo> pack = shelf_.find(hash);
        if (!pack) return message_for(Reason::no_such_pack);
        if (std::ranges::count(next.packs, pack->id, &PackInfo::id) == 0)
            next.packs.push_back(*pack);
    }
    const bool has_other_cards = next.cards() != head_.shown.cards();
    if (has_other_cards && is_tournament_running()) return message_for(Reason::cards_locked);

    head_.shown = std::move(next);
    for (auto& [id, sitting] : tables_) {
        set_conduct(sitting);
        if (!has_other_cards) continue;
        // A game with fixed cards is not disturbed.
        const auto ruleset = ruleset_for(sitting.plan.game, sitting.plan.options);
        if (ruleset && !(*ruleset)->pool().empty())
            sitting.table.set_rules(*ruleset, head_.shown.cards());
    }
    return std::nullopt;
}

Room::Refusal Room::add_pack(const PackInfo& pack) {
    request::ChangeRoom wish{head_.shown.name, head_.shown.settles_absences, head_.shown.cards()};
    // Of two packs with one id, the first is kept.
    wish.cards.packs.insert(wish.cards.packs.begin(), pack.hash);
    return change_settings(wish);
}

Room::Refusal Room::grant(Member& member, const request::OfferPack& offer) {
    PackInfo pack = offer.pack;
    pack.id = clean_line(pack.id, max_id_length);
    pack.is_required = false;
    const auto forbids = [&](const PackInfo& own) {
        return own.hash == pack.hash || (own.is_required && own.id == pack.id);
    };
    const bool has_host = std::ranges::any_of(view_->people, &Person::is_host);
    if (!has_host || pack.bytes > max_bundle_bytes ||
        std::ranges::any_of(head_.shown.packs, forbids))
        return message_for(Reason::bad_offer);
    // Like talk, an offer asks for everyone's attention.
    if (awaited_pack(member.id) || !member.talk.allow(now_))
        return message_for(Reason::talking_too_fast);
    std::erase_if(head_.shown.offers, [&](const PackOffer& one) { return one.from == member.id; });
    if (std::ranges::none_of(head_.shown.offers,
                             [&](const PackOffer& one) { return one.pack.hash == pack.hash; }))
        head_.shown.offers.push_back({member.id, pack});
    return std::nullopt;
}

Room::Refusal Room::grant(Member& member, const request::AnswerOffer& answer) {
    if (!member.is_host) return message_for(Reason::not_host);
    std::vector<PackOffer>& offers = head_.shown.offers;
    const auto offer =
        std::ranges::find(offers, answer.hash, [](const PackOffer& one) { return one.pack.hash; });
    if (offer == offers.end()) return message_for(Reason::no_such_pack);
    if (answer.accepts && is_tournament_running()) return message_for(Reason::cards_locked);
    const std::optional<PackInfo> held = shelf_.find(answer.hash);
    if (!answer.accepts || held) {
        offers.erase(offer);
        return answer.accepts ? add_pack(*held) : std::nullopt;
    }
    offer->is_accepted = true;
    return std::nullopt;
}

std::optional<PackInfo> Room::awaited_pack(PersonId from) const {
    for (const PackOffer& offer : head_.shown.offers) {
        if (offer.from == from && offer.is_accepted) return offer.pack;
    }
    return std::nullopt;
}

void Room::take_pack(const Seal& hash, const Result<PackInfo>& stored) {
    std::vector<PackOffer>& offers = head_.shown.offers;
    const auto offer =
        std::ranges::find(offers, hash, [](const PackOffer& one) { return one.pack.hash; });
    if (offer == offers.end() || !offer->is_accepted) return;
    const PackOffer accepted = *offer;
    offers.erase(offer);
    // The host agreed to a pack of that name, and not to one that replaces some other.
    const Refusal refusal = !stored
                                ? message_for(Reason::pack_failed, {{"cause", stored.error().text}})
                            : stored->id != accepted.pack.id ? message_for(Reason::bad_offer)
                                                             : add_pack(*stored);
    if (refusal) {
        tell_host(*refusal);
        remark(members_.at(accepted.from), message_for(Reason::bad_offer));
    }
    has_changed_ = true;
    flush();
}

bool Room::shares_pack(const Seal& hash) const {
    return std::ranges::count(head_.shown.packs, hash, &PackInfo::hash) > 0 ||
           std::ranges::any_of(tables_, [&](const auto& entry) {
               return std::ranges::count(entry.second.saved.played.cards.packs, hash) > 0;
           });
}

}  // namespace cardhall::net
