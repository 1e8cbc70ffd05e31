#include "engine/core/unicode.hpp"
#include "ui/inspector/panes.hpp"

namespace cardhall::ui::inspect {
namespace {

void export_scenario(InspectorContext& context) {
    const Inspection& inspection = context.inspection;
    const Result<std::string> text = inspection.trace().scenario(inspection.resting_step());
    if (!text) return context.tell(context.widgets.catalogue().say(text.error()), true);
    Sandbox* sandbox = inspection.subject().sandbox;
    if (context.save("scenarios", ".json", *text) && sandbox != nullptr) sandbox->mark();
}

void draw_rights(InspectorContext& context, Sandbox& sandbox) {
    const InspectorWidgets& widgets = context.widgets;
    Inspection& inspection = context.inspection;
    SandboxRights rights = sandbox.rights();
    widgets.check("sandbox.sees_all", rights.sees_all);
    widgets.check("sandbox.plays_all", rights.plays_all);
    if (rights != sandbox.rights()) sandbox.take(rights);
    ImGui::Dummy({0, 2});
    if (widgets.button("sandbox.return", inspection.resting_step() < inspection.now().step)) {
        sandbox.return_to(inspection.resting_step());
        inspection.resume();
    }
    if (widgets.button("sandbox.export")) export_scenario(context);
    ImGui::Dummy({0, 2});
    widgets.note(inspection.cursor() ? "sandbox.in_the_past" : "sandbox.hint");
}

/// The seat's own deck, or else the one that all seats draw from.
const ZoneList* deck_for(const Snapshot& snapshot, const SeatList& seat) {
    const auto own = std::ranges::find_if(seat.zones, &ZoneList::is_deck);
    if (own != seat.zones.end()) return &*own;
    for (const SeatList& other : snapshot.seats) {
        const auto shared = std::ranges::find_if(other.zones, &ZoneList::is_deck);
        if (shared != other.zones.end()) return &*shared;
    }
    return nullptr;
}

void draw_deck(InspectorContext& context, const ZoneList& deck) {
    const InspectorWidgets& widgets = context.widgets;
    widgets.text("sandbox.deck", widgets.say("sandbox.deck", {{"deck", deck.title}}),
                 inks::heading);
    if (!deck.is_in_order || deck.cards.size() != deck.count)
        return widgets.note("sandbox.deck.hidden");
    context.widgets.column("cards", 0, [&] {
        InspectorWidgets::rows(deck.cards.size(), [&](std::size_t i) {
            const CardRow& card = deck.cards[i];
            const auto offer = [&](std::string_view key, bool can_move, std::size_t place) {
                if (widgets.small_button(key, card.name, can_move && context.can_edit())) {
                    context.edit({.kind = EditKind::reorder,
                                  .place = card.place,
                                  .number = static_cast<int>(place)});
                }
                ImGui::SameLine(0, 2);
            };
            ImGui::PushID(static_cast<int>(i));
            offer("deck.top", i > 0, 0);
            offer("deck.up", i > 0, i - 1);
            offer("deck.down", i + 1 < deck.count, i + 1);
            if (widgets.row("deck.card", i, {.text = card.name, .indent = 4}).is_clicked)
                context.inspection.pick(card);
            ImGui::PopID();
        });
    });
}

}  // namespace

void SandboxPane::find_offers(const InspectorContext& context) {
    const std::pair owner(context.inspection.subject().ruleset,
                          context.widgets.catalogue().language());
    if (std::exchange(offered_by_, owner) != owner) {
        offers_ = context.inspection.trace().cards();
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

void SandboxPane::draw_offers(InspectorContext& context, const SeatList& seat) {
    const InspectorWidgets& widgets = context.widgets;
    if (seat.zones.empty()) return;
    std::vector<std::string> titles;
    std::ranges::transform(seat.zones, std::back_inserter(titles), &ZoneList::title);
    auto zone = static_cast<std::size_t>(std::ranges::find(seat.zones, zone_, &ZoneList::name) -
                                         seat.zones.begin());
    ImGui::SameLine();
    widgets.choose("sandbox.zone", titles, zone, ImGui::GetContentRegionAvail().x);
    zone_ = seat.zones[zone].name;
    widgets.search("sandbox.search", search_, -1);
    find_offers(context);
    context.widgets.column("offers", 0, [&] {
        if (found_.empty()) widgets.note("sandbox.no_card");
        InspectorWidgets::rows(found_.size(), [&](std::size_t i) {
            const CardOffer& offer = offers_[found_[i]];
            ImGui::PushID(static_cast<int>(i));
            if (widgets.small_button("sandbox.add", offer.name, context.can_edit()))
                context.edit({EditKind::add, {seat.seat, zone_}, offer.id});
            ImGui::SameLine();
            static_cast<void>(
                widgets.row("sandbox.offer", i, {.text = offer.name, .aside = offer.brief}));
            InspectorWidgets::tip(offer.id);
            ImGui::PopID();
        });
    });
}

void SandboxPane::draw(InspectorContext& context) {
    const InspectorWidgets& widgets = context.widgets;
    Sandbox* sandbox = context.inspection.subject().sandbox;
    const Snapshot& snapshot = context.inspection.snapshot();
    if (sandbox == nullptr || snapshot.seats.empty()) {
        widgets.note("sandbox.only_in_practice");
        if (widgets.button("sandbox.export")) export_scenario(context);
        return;
    }
    context.widgets.column("liberties", 196, [&] { draw_rights(context, *sandbox); });
    seat_ = std::min(seat_, snapshot.seats.size() - 1);
    const ZoneList* deck = deck_for(snapshot, snapshot.seats[seat_]);
    context.widgets.column("add", deck != nullptr ? 290 : 0, [&] {
        std::vector<std::string> titles;
        std::ranges::transform(snapshot.seats, std::back_inserter(titles), &SeatList::title);
        widgets.choose("sandbox.seat", titles, seat_, 140);
        draw_offers(context, snapshot.seats[seat_]);
    });
    if (deck != nullptr) context.widgets.column("deck", 0, [&] { draw_deck(context, *deck); });
}

}  // namespace cardhall::ui::inspect
