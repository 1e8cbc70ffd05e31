#include "engine/core/unicode.hpp"
#include "ui/tools/panes.hpp"

namespace cardhall::ui::inspect {
namespace {

void export_scenario(Bench& bench) {
    const Inspection& inspection = bench.inspection;
    const Result<std::string> text = inspection.study().scenario(inspection.resting_step());
    if (!text) return bench.tell(text.error().text, true);
    Sandbox* sandbox = inspection.subject().sandbox;
    if (bench.save("scenarios", ".json", *text) && sandbox != nullptr) sandbox->mark();
}

void draw_liberties(Bench& bench, Sandbox& sandbox) {
    const Kit& kit = bench.kit;
    Inspection& inspection = bench.inspection;
    Liberties liberties = sandbox.liberties();
    kit.check("sandbox.sees_all", liberties.sees_all);
    kit.check("sandbox.plays_all", liberties.plays_all);
    if (liberties != sandbox.liberties()) sandbox.take(liberties);
    ImGui::Dummy({0, 2});
    if (kit.button("sandbox.return", inspection.resting_step() < inspection.now().step)) {
        sandbox.return_to(inspection.resting_step());
        inspection.resume();
    }
    if (kit.button("sandbox.export")) export_scenario(bench);
    ImGui::Dummy({0, 2});
    kit.note(inspection.cursor() ? "sandbox.in_the_past" : "sandbox.hint");
}

/// The seat's own deck, or else the one that all seats draw from.
const ZoneList* deck_for(const Still& still, const SeatList& seat) {
    const auto own = std::ranges::find_if(seat.zones, &ZoneList::is_deck);
    if (own != seat.zones.end()) return &*own;
    for (const SeatList& other : still.seats) {
        const auto shared = std::ranges::find_if(other.zones, &ZoneList::is_deck);
        if (shared != other.zones.end()) return &*shared;
    }
    return nullptr;
}

void draw_deck(Bench& bench, const ZoneList& deck) {
    const Kit& kit = bench.kit;
    kit.text("sandbox.deck", kit.say("sandbox.deck", {{"deck", deck.title}}), inks::heading);
    if (!deck.is_in_order || deck.cards.size() != deck.count)
        return kit.note("sandbox.deck.hidden");
    Kit::column("cards", 0, [&] {
        Kit::rows(deck.cards.size(), [&](std::size_t i) {
            const CardRow& card = deck.cards[i];
            const auto offer = [&](std::string_view key, bool can_move, std::size_t place) {
                if (kit.small_button(key, card.name, can_move && bench.can_edit())) {
                    bench.edit({.kind = EditKind::reorder,
                                .place = card.place,
                                .number = static_cast<int>(place)});
                }
                ImGui::SameLine(0, 2);
            };
            ImGui::PushID(static_cast<int>(i));
            offer("deck.top", i > 0, 0);
            offer("deck.up", i > 0, i - 1);
            offer("deck.down", i + 1 < deck.count, i + 1);
            if (kit.row("deck.card", i, {.text = card.name, .indent = 4}).is_clicked)
                bench.inspection.pick(card);
            ImGui::PopID();
        });
    });
}

}  // namespace

void SandboxPane::find_offers(const Bench& bench) {
    const std::pair owner(bench.inspection.subject().ruleset, bench.kit.catalogue().language());
    if (std::exchange(offered_by_, owner) != owner) {
        offers_ = bench.inspection.study().cards();
        folded_.clear();
        searched_.reset();
    }
    if (std::exchange(searched_, search_) == search_) return;
    const std::string wanted = fold_name(search_);
    for (std::size_t i = folded_.size(); i < offers_.size() && !wanted.empty(); ++i)
        folded_.push_back(fold_name(offers_[i].name + offers_[i].id));
    found_.clear();
    for (std::size_t i = 0; i < offers_.size(); ++i) {
        if (offers_[i].name.find(search_) != std::string::npos ||
            (!wanted.empty() && folded_[i].find(wanted) != std::string::npos))
            found_.push_back(i);
    }
}

void SandboxPane::draw_offers(Bench& bench, const SeatList& seat) {
    const Kit& kit = bench.kit;
    if (seat.zones.empty()) return;
    std::vector<std::string> titles;
    std::ranges::transform(seat.zones, std::back_inserter(titles), &ZoneList::title);
    auto zone = static_cast<std::size_t>(std::ranges::find(seat.zones, zone_, &ZoneList::name) -
                                         seat.zones.begin());
    ImGui::SameLine();
    kit.choose("sandbox.zone", titles, zone, ImGui::GetContentRegionAvail().x);
    zone_ = seat.zones[zone].name;
    kit.search("sandbox.search", search_, -1);
    find_offers(bench);
    Kit::column("offers", 0, [&] {
        if (found_.empty()) kit.note("sandbox.no_card");
        Kit::rows(found_.size(), [&](std::size_t i) {
            const CardOffer& offer = offers_[found_[i]];
            ImGui::PushID(static_cast<int>(i));
            if (kit.small_button("sandbox.add", offer.name, bench.can_edit()))
                bench.edit({EditKind::add, {seat.seat, zone_}, offer.id});
            ImGui::SameLine();
            static_cast<void>(
                kit.row("sandbox.offer", i, {.text = offer.name, .aside = offer.brief}));
            Kit::tip(offer.id);
            ImGui::PopID();
        });
    });
}

void SandboxPane::draw(Bench& bench) {
    const Kit& kit = bench.kit;
    Sandbox* sandbox = bench.inspection.subject().sandbox;
    const Still& still = bench.inspection.still();
    if (sandbox == nullptr || still.seats.empty()) {
        kit.note("sandbox.only_in_practice");
        if (kit.button("sandbox.export")) export_scenario(bench);
        return;
    }
    Kit::column("liberties", 196, [&] { draw_liberties(bench, *sandbox); });
    seat_ = std::min(seat_, still.seats.size() - 1);
    const ZoneList* deck = deck_for(still, still.seats[seat_]);
    Kit::column("add", deck != nullptr ? 290 : 0, [&] {
        std::vector<std::string> titles;
        std::ranges::transform(still.seats, std::back_inserter(titles), &SeatList::title);
        kit.choose("sandbox.seat", titles, seat_, 140);
        draw_offers(bench, still.seats[seat_]);
    });
    if (deck != nullptr) Kit::column("deck", 0, [&] { draw_deck(bench, *deck); });
}

}  // namespace cardhall::ui::inspect
